import { exact } from '../math/fraction';
import type { Surd } from '../math/surd';
import { offsetTo, type SurdPoint } from '../math/surdPoint';
import { add, samePoint, scale, type Vector } from '../math/vector';
import { wholeMultiples } from '../math/wholeMultiples';
import { lineAcross, type Line } from './line';

/** The points equally far from both ends. Where the ends coincide, its equation is 0 = 0. */
export interface Bisector {
  readonly ends: readonly [Vector, Vector];
  readonly midpoint: Vector;
  readonly line: Line;
}

/** The two bisectors' equations, multiplied and added so that one letter drops out. */
export interface Elimination {
  readonly multipliers: readonly [Surd, Surd];
  readonly sum: Line;
}

export interface CircleThrough {
  readonly bisectors: readonly [Bisector, Bisector];
  readonly withoutY: Elimination;
  readonly withoutX: Elimination;
  /** Missing where there is no single circle, and then `fault` says why. */
  readonly center?: SurdPoint;
  readonly fault?: 'coinciding' | 'collinear';
}

export function bisectorOf(from: Vector, to: Vector): Bisector {
  const midpoint = scale(add(from, to), exact(0.5));
  return { ends: [from, to], midpoint, line: lineAcross(offsetTo(from, to), midpoint) };
}

function eliminate(first: Line, second: Line, coefficient: 'a' | 'b'): Elimination {
  const [m, n] = wholeMultiples([second[coefficient], first[coefficient].neg()]);
  const combined = (part: keyof Line): Surd => first[part].mul(m).add(second[part].mul(n));
  return { multipliers: [m, n], sum: { a: combined('a'), b: combined('b'), c: combined('c') } };
}

/** The center is equally far from all three points, so it is where two perpendicular bisectors meet. */
export function circleThrough(p: Vector, q: Vector, r: Vector): CircleThrough {
  const bisectors = [bisectorOf(p, q), bisectorOf(q, r)] as const;
  const [first, second] = [bisectors[0].line, bisectors[1].line];
  const [withoutY, withoutX] = [eliminate(first, second, 'b'), eliminate(first, second, 'a')];
  const working = { bisectors, withoutY, withoutX };
  if (samePoint(p, q) || samePoint(q, r) || samePoint(p, r)) return { ...working, fault: 'coinciding' };
  if (withoutY.sum.a.equals(0)) return { ...working, fault: 'collinear' };
  const center = {
    x: withoutY.sum.c.div(withoutY.sum.a).neg(),
    y: withoutX.sum.c.div(withoutX.sum.b).neg(),
  };
  return { ...working, center };
}
