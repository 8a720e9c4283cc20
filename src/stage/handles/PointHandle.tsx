import type { ReactElement } from 'react';
import { add, type Vector } from '../../math/vector';
import { useViewport } from '../view/context';
import { Handle, type HandleLook } from './Handle';
import { snapWithPull } from './snapping';

interface Props extends HandleLook {
  readonly at: Vector;
  readonly onMove: (to: Vector) => void;
  /** Grid points that pull a little harder: those where the shapes just touch. */
  readonly prefers?: (point: Vector) => boolean;
}

/** A point that moves freely on the snap grid. */
export function PointHandle({ at, onMove, prefers, ...look }: Props): ReactElement {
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
