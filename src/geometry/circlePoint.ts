import type { Fraction } from '../math/fraction';
import type { Scalar } from '../math/real';
import { lengthSquared, subtract, type Vector } from '../math/vector';
import { requireCircle, type Circle } from './shapes';
import { verdictOf, type Verdict } from './verdict';

/** What every test returns. Each adds the values that led to its closest point. */
export interface Collision<N = Fraction> {
  readonly closest: Vector<N>;
  /** From the closest point to the circle's center: (dx, dy). */
  readonly gap: Vector<N>;
  readonly distanceSquared: N;
  readonly radiusSquared: N;
  readonly verdict: Verdict;
}

/** The test that all the others reduce to: d² against r². */
export function circlePoint<N extends Scalar<N>>(circle: Circle<N>, point: Vector<N>): Collision<N> {
  requireCircle(circle);
  const { radiusSquared } = circle;
  const gap = subtract(circle.center, point);
  const distanceSquared = lengthSquared(gap);
  const verdict = verdictOf(distanceSquared.compare(radiusSquared));
  return { closest: point, gap, distanceSquared, radiusSquared, verdict };
}
