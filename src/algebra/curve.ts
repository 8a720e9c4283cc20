import type { Surd, SurdLike } from '../math/surd';
import type { SurdPoint } from '../math/surdPoint';
import { completeSquares } from './completeSquares';
import { coefficientOf, degreeOf, minus, monomial, plus, times, type Polynomial } from './polynomial';

export type { SurdPoint };

/** Why an equation is neither a circle nor a line. */
export type OtherReason =
  'alwaysTrue' | 'highDegree' | 'crossTerm' | 'oneSquare' | 'oppositeSquares' | 'unequalSquares';

/** What `polynomial = 0` draws. */
export type Curve =
  | { readonly kind: 'circle' | 'point'; readonly center: SurdPoint; readonly radiusSquared: Surd }
  // 0 = 1 has no squares to complete, and so no center.
  | { readonly kind: 'empty'; readonly center?: SurdPoint; readonly radiusSquared?: Surd }
  // ax + by + c = 0
  | { readonly kind: 'line'; readonly a: Surd; readonly b: Surd; readonly c: Surd }
  | { readonly kind: 'other'; readonly reason: OtherReason };

function whyNotRound(xx: Surd, xy: Surd, yy: Surd): OtherReason | undefined {
  if (!xy.equals(0)) return 'crossTerm';
  if (xx.equals(0) || yy.equals(0)) return 'oneSquare';
  if (xx.sign() !== yy.sign()) return 'oppositeSquares';
  return xx.equals(yy) ? undefined : 'unequalSquares';
}

export function curveOf(polynomial: Polynomial): Curve {
  const of = (xPower: number, yPower: number): Surd => coefficientOf(polynomial, xPower, yPower);
  const degree = degreeOf(polynomial);
  if (degree === 0)
    return polynomial.length > 0 ? { kind: 'empty' } : { kind: 'other', reason: 'alwaysTrue' };
  if (degree === 1) return { kind: 'line', a: of(1, 0), b: of(0, 1), c: of(0, 0) };
  const reason = degree > 2 ? 'highDegree' : whyNotRound(of(2, 0), of(1, 1), of(0, 2));
  if (reason) return { kind: 'other', reason };

  const { center, radiusSquared } = completeSquares(polynomial);
  const sign = radiusSquared.sign();
  return { kind: sign > 0 ? 'circle' : sign === 0 ? 'point' : 'empty', center, radiusSquared };
}

/** The left side of x² + y² + Dx + Ey + F = 0. */
export function circlePolynomial(
  center: { readonly x: SurdLike; readonly y: SurdLike },
  radiusSquared: SurdLike,
): Polynomial {
  const dx = minus(monomial(1, 1, 0), monomial(center.x));
  const dy = minus(monomial(1, 0, 1), monomial(center.y));
  return minus(plus(times(dx, dx), times(dy, dy)), monomial(radiusSquared));
}

/** The left side of ax + by + c = 0. */
export function linePolynomial(a: SurdLike, b: SurdLike, c: SurdLike): Polynomial {
  return plus(monomial(a, 1, 0), monomial(b, 0, 1), monomial(c));
}
