import type { ReactElement } from 'react';
import { exact, snapTo, wrap, type Fraction } from '../math/fraction';
import { bearing, type PointLike } from '../math/vector';
import { useStage } from './context';
import { Handle, type HandleLook } from './Handle';

interface Props extends HandleLook {
  readonly at: PointLike;
  /** The point that it turns about. */
  readonly center: PointLike;
  readonly degrees: Fraction;
  readonly onTurn: (degrees: Fraction) => void;
}

/** A point that goes around a center, by 5° or on a fine grid by 1°, so that it stops at every special angle. */
export function TurnHandle({ center, degrees, onTurn, ...look }: Props): ReactElement {
  const snap = useStage().snap ?? exact(1);
  const step = exact(snap.gte(0.5) ? 5 : 1);
  const turnTo = (angle: number): void => onTurn(wrap(snapTo(angle, step), 360));
  return (
    <Handle
      {...look}
      onDrag={(point) => turnTo((bearing(center, point) * 180) / Math.PI)}
      onNudge={({ x, y }) => turnTo(Number(degrees.add(x.add(y).div(snap).mul(step))))}
    />
  );
}
