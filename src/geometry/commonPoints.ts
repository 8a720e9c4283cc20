import type { Fraction } from '../math/fraction';
import type { Real, RealLike, Scalar } from '../math/real';
import { realOf } from '../math/root';
import { perpendicular, realPoint, type RealPoint } from '../math/surdPoint';
import { add, dot, lengthSquared, scale, subtract, type Vector } from '../math/vector';
import { circleLine } from './circleLine';
import type { RealLine } from './line';
import type { Circle } from './shapes';

export interface CommonPoints<N = Fraction> {
  /** Where the common chord meets the line through the centers. It exists even where the chord does not. */
  readonly foot: Vector<N>;
  /** How far along the foot is: 0 at the first center, 1 at the second. */
  readonly share: N;
  /** Negative where the curves do not meet. */
  readonly halfChordSquared: N;
  /** None, one or two. Looking from the first center to the second, the left one comes first. */
  readonly points: readonly RealPoint[];
}

/** The Dx + Ey + F of a circle's general form. */
export function linearPart({ center, radiusSquared }: Circle<Real>): RealLine {
  return { a: center.x.mul(-2), b: center.y.mul(-2), c: lengthSquared(center).sub(radiusSquared) };
}

/** One general form less the other, which holds every common point. With one center, its a and b are both 0. */
export function equationsSubtracted(circle: Circle<Real>, other: Circle<Real>): RealLine {
  const [one, two] = [linearPart(circle), linearPart(other)];
  return { a: one.a.sub(two.a), b: one.b.sub(two.b), c: one.c.sub(two.c) };
}

const realCircle = ({ center, radiusSquared }: Circle<RealLike>): Circle<Real> => ({
  center: realPoint(center),
  radiusSquared: realOf(radiusSquared),
});

/**
 * Where two circles meet as curves: where the first meets the line that subtracting leaves. A common point lies
 * m along the line of centers and h off it, so h² = r₁² − m² = r₂² − (d − m)², and m = (d² + r₁² − r₂²) / 2d.
 * Working with m / d takes no root. Circles with one center have no such line, and give undefined.
 */
export function commonPoints<N extends Scalar<N> & RealLike>(
  circle: Circle<N>,
  other: Circle<N>,
): CommonPoints<N> | undefined {
  const offset = subtract(other.center, circle.center);
  const distanceSquared = lengthSquared(offset);
  if (distanceSquared.compare(0) === 0) return undefined;

  const share = distanceSquared
    .add(circle.radiusSquared)
    .sub(other.radiusSquared)
    .div(distanceSquared.mul(2));
  const [first, second] = [realCircle(circle), realCircle(other)];
  const left = perpendicular(realPoint(offset));
  const { points } = circleLine(first, equationsSubtracted(first, second));
  return {
    foot: add(circle.center, scale(offset, share)),
    share,
    halfChordSquared: circle.radiusSquared.sub(share.mul(share).mul(distanceSquared)),
    points: [...points].sort((a, b) => dot(subtract(b, a), left).sign()),
  };
}
