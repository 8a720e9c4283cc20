import { exact } from '../math/fraction';
import { scale, subtract, type Vector } from '../math/vector';
import type { Collision } from './circlePoint';
import { circleRect, type RectCollision } from './circleRect';
import { reverse, rotate, rotationBy, type Rotation } from './rotation';
import type { Circle, RotatedRect } from './shapes';

/** The core's only tolerance: sines and cosines are not fractions, so d within this of r is touching. */
const TURNED_TOLERANCE = 1e-9;

export interface RotatedRectCollision extends Collision {
  readonly rotation: Rotation;
  /** The circle's center, measured from the rectangle's. */
  readonly offset: Vector;
  /** The circle's center in the rectangle's own frame, and the plain test made there. */
  readonly localCenter: Vector;
  readonly local: RectCollision;
}

/** Turning keeps distances, so turn the world until the rectangle is upright, clamp, and turn back. */
export function circleRotatedRect(
  circle: Circle,
  { center, size, degrees }: RotatedRect,
): RotatedRectCollision {
  const rotation = rotationBy(degrees);
  const offset = subtract(circle.center, center);
  const localCenter = rotate(offset, reverse(rotation));
  const local = circleRect({ ...circle, center: localCenter }, { corner: scale(size, exact(-0.5)), size });
  const { distanceSquared, radiusSquared } = local;
  const gap = rotate(local.gap, rotation);
  const clearance = Math.sqrt(Number(distanceSquared)) - Math.sqrt(Number(radiusSquared));
  const grazes = !rotation.isExact && Math.abs(clearance) <= TURNED_TOLERANCE;
  return {
    // Measured from the circle, so that a center inside is exactly its own closest point.
    closest: subtract(circle.center, gap),
    gap,
    distanceSquared,
    radiusSquared,
    verdict: grazes ? 'touching' : local.verdict,
    rotation,
    offset,
    localCenter,
    local,
  };
}
