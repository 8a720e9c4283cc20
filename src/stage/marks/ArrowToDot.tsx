import type { ReactElement } from 'react';
import { bearing, floatDistance, polar, type PointLike } from '../../math/vector';
import type { Term } from '../../notation/terms';
import { useViewport } from '../view/context';
import { Arrow } from './marks';

const DOT_RADIUS_PX = 8;

interface Props {
  readonly from: PointLike;
  readonly to: PointLike;
  readonly term: Term;
  readonly weight?: 'thin' | 'bold';
}

/** An arrow to a handle or a dot. It stops at the rim, where its head can still be seen. */
export function ArrowToDot({ from, to, ...look }: Props): ReactElement {
  const short = Math.min(DOT_RADIUS_PX / useViewport().scale, floatDistance(from, to));
  return <Arrow from={from} to={polar(to, short, bearing(to, from))} {...look} />;
}
