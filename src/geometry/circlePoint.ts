import type { Fraction } from '../math/fraction';
import { lengthSquared, subtract, type Vector } from '../math/vector';
import { requireCircle, type Circle } from './shapes';
import { verdictOf, type Verdict } from './verdict';

/** What every test returns. Each adds the values that led to its closest point. */
export interface Collision {
  readonly closest: Vector;
  /** From the closest point to the circle's center: (dx, dy). */
  readonly gap: Vector;
  readonly distanceSquared: Fraction;
  readonly radiusSquared: Fraction;
  readonly verdict: Verdict;
}

/** The test that all the others reduce to: d² against r². */
export function circlePoint(circle: Circle, point: Vector): Collision {
  requireCircle(circle);
  const { radiusSquared } = circle;
  const gap = subtract(circle.center, point);
  const distanceSquared = lengthSquared(gap);
  const verdict = verdictOf(distanceSquared.compare(radiusSquared));
  return { closest: point, gap, distanceSquared, radiusSquared, verdict };
}
