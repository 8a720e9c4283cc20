import { isZero, ONE, ZERO, type Fraction } from '../math/fraction';
import { add, dot, lengthSquared, scale, subtract, type Vector } from '../math/vector';
import { circlePoint, type Collision } from './circlePoint';
import { clamp, sideOf, type Side } from './clamp';
import type { Circle, Segment } from './shapes';

export interface SegmentCollision extends Collision {
  readonly direction: Vector;
  readonly toCenter: Vector;
  readonly dotProduct: Fraction;
  readonly lengthSquared: Fraction;
  /** Where the perpendicular from the center meets the endless line: 0 at `from`, 1 at `to`. */
  readonly unclampedT: Fraction;
  readonly foot: Vector;
  readonly t: Fraction;
  /** Before the start, beside the segment, or past the end. */
  readonly region: Side;
}

/**
 * The line is from + t · direction. Its closest point is where the way to the center is at right
 * angles to it: t = (toCenter · direction) / |direction|². A segment of no length is its start, t = 0.
 */
export function circleSegment(circle: Circle, { from, to }: Segment): SegmentCollision {
  const direction = subtract(to, from);
  const toCenter = subtract(circle.center, from);
  const dotProduct = dot(toCenter, direction);
  const span = lengthSquared(direction);
  const unclampedT = isZero(span) ? ZERO : dotProduct.div(span);
  const t = clamp(unclampedT, ZERO, ONE);
  return {
    ...circlePoint(circle, add(from, scale(direction, t))),
    direction,
    toCenter,
    dotProduct,
    lengthSquared: span,
    unclampedT,
    foot: add(from, scale(direction, unclampedT)),
    t,
    region: sideOf(unclampedT, ZERO, ONE),
  };
}
