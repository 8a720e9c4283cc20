import type { ReactElement } from 'react';
import { floatDistance, type PointLike } from '../../math/vector';
import type { Piece } from '../../notation/math';
import { Label } from '../labels/Label';
import { useRecedes } from '../view/context';
import { Line, RightAngle } from './marks';

interface Props {
  /** The horizontal leg leaves `from`, and the vertical leg arrives at `to`. */
  readonly from: PointLike;
  readonly to: PointLike;
  readonly dx?: Piece;
  readonly dy?: Piece;
}

/** The two legs of the right triangle between two points, each with its label if it is given one. */
export function GapTriangle({ from, to, dx, dy }: Props): ReactElement {
  const corner = { x: to.x, y: from.y };
  const [wide, tall] = [floatDistance(from, corner) > 1e-9, floatDistance(corner, to) > 1e-9];
  return (
    <>
      <g className={useRecedes('dx') ? 'past' : undefined}>
        <RightAngle corner={corner} arms={[from, to]} />
      </g>
      {wide && <Line from={from} to={corner} term="dx" weight="bold" />}
      {tall && <Line from={corner} to={to} term="dy" weight="bold" />}
      {dx !== undefined && (
        <Label
          at={wide ? [from, corner] : from}
          awayFrom={tall ? to : undefined}
          side="below"
          math={dx}
          term="dx"
        />
      )}
      {dy !== undefined && (
        <Label
          at={tall ? [corner, to] : to}
          awayFrom={wide ? from : undefined}
          side="left"
          math={dy}
          term="dy"
        />
      )}
    </>
  );
}
