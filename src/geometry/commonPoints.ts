import { isZero, square, type Fraction } from '../math/fraction';
import { Surd } from '../math/surd';
import { add, lengthSquared, scale, subtract, type Vector } from '../math/vector';
import type { Circle } from './shapes';

export interface CommonPoints {
  /** Where the common chord meets the line through the centers. It exists even where the chord does not. */
  readonly foot: Vector;
  /** How far along the foot is: 0 at the first center, 1 at the second. */
  readonly share: Fraction;
  /** Negative where the curves do not meet. */
  readonly halfChordSquared: Fraction;
  /** None, one or two. Looking from the first center to the second, the left one comes first. */
  readonly points: readonly { readonly x: Surd; readonly y: Surd }[];
}

/**
 * Where two circles meet as curves. A common point lies m along the line of centers and h off it, so
 * h² = r₁² − m² = r₂² − (d − m)², and m = (d² + r₁² − r₂²) / 2d. Working with m / d keeps all but the
 * last step in fractions. Circles with one center have no such line, and give undefined.
 */
export function commonPoints(circle: Circle, other: Circle): CommonPoints | undefined {
  const offset = subtract(other.center, circle.center);
  const distanceSquared = lengthSquared(offset);
  if (isZero(distanceSquared)) return undefined;

  const share = distanceSquared
    .add(circle.radiusSquared)
    .sub(other.radiusSquared)
    .div(distanceSquared.mul(2));
  const foot = add(circle.center, scale(offset, share));
  const halfChordSquared = circle.radiusSquared.sub(square(share).mul(distanceSquared));
  if (halfChordSquared.lt(0)) return { foot, share, halfChordSquared, points: [] };

  const aside = Surd.sqrt(halfChordSquared.div(distanceSquared));
  const points = (isZero(halfChordSquared) ? [aside] : [aside, aside.neg()]).map((amount) => ({
    x: amount.mul(offset.y.neg()).add(foot.x),
    y: amount.mul(offset.x).add(foot.y),
  }));
  return { foot, share, halfChordSquared, points };
}
