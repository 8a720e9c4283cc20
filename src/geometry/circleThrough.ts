import type { Real, RealLike, Scalar } from '../math/real';
import { offsetTo, realPoint, type RealPoint } from '../math/surdPoint';
import { samePoint, type Vector } from '../math/vector';
import { wholeMultiples } from '../math/wholeMultiples';
import { crossingOf, lineAcross, type RealLine } from './line';

/** The points equally far from both ends. Where the ends coincide, its equation is 0 = 0. */
export interface Bisector<Point = RealPoint> {
  readonly ends: readonly [Point, Point];
  readonly midpoint: Point;
  readonly line: RealLine;
}

/** The two bisectors' equations, multiplied and added so that one letter drops out. */
export interface Elimination {
  readonly multipliers: readonly [Real, Real];
  readonly sum: RealLine;
}

export interface CircleThrough<Point = RealPoint> {
  readonly bisectors: readonly [Bisector<Point>, Bisector<Point>];
  readonly withoutY: Elimination;
  readonly withoutX: Elimination;
  /** Missing where there is no single circle, and then `fault` says why. */
  readonly center?: RealPoint;
  readonly fault?: 'coinciding' | 'collinear';
}

/** Fractions give fractions, and roots give roots. */
export function midpointOf<N extends Scalar<N>>(from: Vector<N>, to: Vector<N>): Vector<N> {
  return { x: from.x.add(to.x).div(2), y: from.y.add(to.y).div(2) };
}

export function bisectorOf<N extends Scalar<N> & RealLike>(
  from: Vector<N>,
  to: Vector<N>,
): Bisector<Vector<N>> {
  const midpoint = midpointOf(from, to);
  return { ends: [from, to], midpoint, line: lineAcross(offsetTo(from, to), realPoint(midpoint)) };
}

function eliminate(first: RealLine, second: RealLine, coefficient: 'a' | 'b'): Elimination {
  const [m, n] = wholeMultiples([second[coefficient], first[coefficient].neg()]);
  const combined = (part: keyof RealLine): Real => first[part].mul(m).add(second[part].mul(n));
  return { multipliers: [m, n], sum: { a: combined('a'), b: combined('b'), c: combined('c') } };
}

/** The center is equally far from all three points, so it is where two perpendicular bisectors meet. */
export function circleThrough<N extends Scalar<N> & RealLike>(
  p: Vector<N>,
  q: Vector<N>,
  r: Vector<N>,
): CircleThrough<Vector<N>> {
  const bisectors = [bisectorOf(p, q), bisectorOf(q, r)] as const;
  const [first, second] = [bisectors[0].line, bisectors[1].line];
  const working = {
    bisectors,
    withoutY: eliminate(first, second, 'b'),
    withoutX: eliminate(first, second, 'a'),
  };
  const [u, v, w] = [realPoint(p), realPoint(q), realPoint(r)];
  if (samePoint(u, v) || samePoint(v, w) || samePoint(u, w)) return { ...working, fault: 'coinciding' };
  const center = crossingOf(first, second);
  return typeof center === 'string' ? { ...working, fault: 'collinear' } : { ...working, center };
}
