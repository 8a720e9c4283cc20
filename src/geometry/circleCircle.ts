import type { Fraction } from '../math/fraction';
import type { Real, Scalar } from '../math/real';
import { squareRoot } from '../math/root';
import { lengthSquared, subtract } from '../math/vector';
import { circlePoint, type Collision } from './circlePoint';
import { requireCircle, type Circle } from './shapes';
import { verdictOf } from './verdict';

/** The textbook's positions of two curves. As discs, all but `separate` are hits. */
export type CirclePosition =
  'separate' | 'externallyTangent' | 'intersecting' | 'internallyTangent' | 'contained' | 'identical';

export interface CircleCollision<N = Fraction> extends Collision<N> {
  readonly position: CirclePosition;
}

/**
 * Grow one circle by the other's radius, and the other shrinks to its center, which is `closest`.
 *
 * d² against (r₁ ± r₂)² is s = d² − r₁² − r₂² against ±2r₁r₂. The sign of s says which of the two
 * matters, and s² against 4r₁²r₂² settles it without a square root.
 */
export function circleCircle<N extends Scalar<N>>(circle: Circle<N>, other: Circle<N>): CircleCollision<N> {
  requireCircle(other);
  const centers = circlePoint(circle, other.center);
  const s = centers.distanceSquared.sub(circle.radiusSquared).sub(other.radiusSquared);
  const beyond = s.mul(s).compare(circle.radiusSquared.mul(other.radiusSquared).mul(4));
  if (s.compare(0) >= 0) {
    const position = beyond < 0 ? 'intersecting' : beyond > 0 ? 'separate' : 'externallyTangent';
    return { ...centers, verdict: verdictOf(beyond), position };
  }
  const tangent = centers.distanceSquared.compare(0) === 0 ? 'identical' : 'internallyTangent';
  const position = beyond < 0 ? 'intersecting' : beyond > 0 ? 'contained' : tangent;
  return { ...centers, verdict: 'overlapping', position };
}

/** The three lengths that a textbook compares. */
export interface Spacing {
  readonly distance: Real;
  /** r₁ + r₂, the distance at which the circles touch from outside. */
  readonly reach: Real;
  /** |r₁ − r₂|, the distance at which they touch from inside. */
  readonly slack: Real;
}

export function spacingOf(circle: Circle<Real>, other: Circle<Real>): Spacing {
  const [r1, r2] = [squareRoot(circle.radiusSquared), squareRoot(other.radiusSquared)];
  return {
    distance: squareRoot(lengthSquared(subtract(other.center, circle.center))),
    reach: r1.add(r2),
    slack: r1.sub(r2).abs(),
  };
}
