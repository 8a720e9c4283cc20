import type { ReactElement } from 'react';
import { along, surdPoint, type SurdPoint } from '../../math/surdPoint';
import { add, type Vector } from '../../math/vector';
import { useViewport } from '../view/context';
import { Handle, type HandleLook } from './Handle';
import { snapWithPull } from './snapping';

interface Props<Point> extends HandleLook {
  readonly at: Point;
  readonly onMove: (to: Point) => void;
  /** Grid points that pull a little harder: those where the shapes just touch. */
  readonly prefers?: (point: Vector) => boolean;
}

/** A point that moves freely on the snap grid. */
export function PointHandle({ at, onMove, prefers, ...look }: Props<Vector>): ReactElement {
  const { scale } = useViewport();
  return (
    <Handle
      {...look}
      at={at}
      onDrag={(point, snap) => onMove(snapWithPull(point, snap, scale, prefers))}
      onNudge={(step) => onMove(add(at, step))}
    />
  );
}

/** The same for a point such as (1, √3). A drag puts it on the grid, and a key keeps its roots. */
export function SurdPointHandle({ at, onMove, prefers, ...look }: Props<SurdPoint>): ReactElement {
  const { scale } = useViewport();
  return (
    <Handle
      {...look}
      at={at}
      onDrag={(point, snap) => onMove(surdPoint(snapWithPull(point, snap, scale, prefers)))}
      onNudge={(step) => onMove(along(at, step))}
    />
  );
}
