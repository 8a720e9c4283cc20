import { square } from '../math/fraction';
import { circlePoint, type Collision } from './circlePoint';
import { requireCircle, type Circle } from './shapes';
import { verdictOf } from './verdict';

/** The textbook's positions of two curves. As discs, all but `separate` are hits. */
export type CirclePosition =
  'separate' | 'externallyTangent' | 'intersecting' | 'internallyTangent' | 'contained' | 'identical';

export interface CircleCollision extends Collision {
  readonly position: CirclePosition;
}

/**
 * Grow one circle by the other's radius, and the other shrinks to its center, which is `closest`.
 *
 * d² against (r₁ ± r₂)² is s = d² − r₁² − r₂² against ±2r₁r₂. The sign of s says which of the two
 * matters, and s² against 4r₁²r₂² settles it without a square root.
 */
export function circleCircle(circle: Circle, other: Circle): CircleCollision {
  requireCircle(other);
  const centers = circlePoint(circle, other.center);
  const s = centers.distanceSquared.sub(circle.radiusSquared).sub(other.radiusSquared);
  const beyond = square(s).compare(circle.radiusSquared.mul(other.radiusSquared).mul(4));
  if (s.gte(0)) {
    const position = beyond < 0 ? 'intersecting' : beyond > 0 ? 'separate' : 'externallyTangent';
    return { ...centers, verdict: verdictOf(beyond), position };
  }
  const tangent = centers.distanceSquared.equals(0) ? 'identical' : 'internallyTangent';
  const position = beyond < 0 ? 'intersecting' : beyond > 0 ? 'contained' : tangent;
  return { ...centers, verdict: 'overlapping', position };
}
