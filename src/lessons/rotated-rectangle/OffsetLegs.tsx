import type { ReactElement } from 'react';
import { placed, type PointLike, type Vector } from '../../math/vector';
import { Label } from '../../stage/labels/Label';
import { Path } from '../../stage/marks/marks';

interface Props {
  readonly from: PointLike;
  readonly offset: Vector;
  /** How far the world is turned. */
  readonly radians?: number;
}

/** The way from the crate's middle to the ball: along the world's x-axis, then along its y-axis. */
export function OffsetLegs({ from, offset, radians = 0 }: Props): ReactElement {
  const [elbow, to] = [placed({ x: offset.x, y: 0 }, from, radians), placed(offset, from, radians)];
  return (
    <>
      <Path points={[from, elbow, to]} term="along" />
      <Label at={[from, elbow]} awayFrom={to} math="o_x" term="along" />
      <Label at={[elbow, to]} awayFrom={from} math="o_y" term="along" />
    </>
  );
}
