import type { FractionLike } from '../math/fraction';
import type { Real } from '../math/real';
import { asRoot, squareRoot, type Root } from '../math/root';
import type { Surd } from '../math/surd';
import {
  along,
  offsetTo,
  perpendicular,
  squaredLength,
  type PointOver,
  type RealPoint,
  type RealPointLike,
} from '../math/surdPoint';
import { wholeMultiples } from '../math/wholeMultiples';

// N is `Surd` or `Real`. What takes no root stays exact when it is given exact numbers.

/** ax + by + c = 0. The direction (a, b) is at right angles to it. */
export interface Line<N extends Real = Surd> {
  readonly a: N;
  readonly b: N;
  readonly c: N;
}

export type RealLine = Line<Real>;

type Given<N> = PointOver<N | FractionLike>;

export const normalOf = <N extends Real>({ a, b }: Line<N>): PointOver<N> => ({ x: a, y: b });

export const valueAt = <N extends Real>({ a, b, c }: Line<N>, { x, y }: Given<N>): N =>
  a.mul(x).add(b.mul(y)).add(c) as N;

export function tidyLine<N extends Real>(line: Line<N>): Line<N> {
  const [a, b, c] = wholeMultiples([line.a, line.b, line.c]);
  return { a, b, c };
}

/** The line through a point, at right angles to `normal`. */
export function lineAcross<N extends Real>({ x: a, y: b }: PointOver<N>, through: Given<N>): Line<N> {
  return tidyLine({ a, b, c: a.mul(through.x).add(b.mul(through.y)).neg() as N });
}

/** Two points that coincide fix no line. */
export function lineThrough(from: RealPoint, to: RealPoint): RealLine | undefined {
  const gap = offsetTo(from, to);
  return gap.x.equals(0) && gap.y.equals(0) ? undefined : lineAcross(perpendicular(gap), from);
}

/** y = slope · x + intercept. A vertical line has the letters swapped: x = 0y + intercept. */
export interface SolvedLine<N extends Real = Surd> {
  readonly free: 'x' | 'y';
  readonly bound: 'x' | 'y';
  readonly slope: N;
  readonly intercept: N;
}

export function solveLine<N extends Real>(line: Line<N>): SolvedLine<N>;
export function solveLine({ a, b, c }: RealLine): SolvedLine<Real> {
  return b.equals(0)
    ? { free: 'y', bound: 'x', slope: b, intercept: c.div(a).neg() }
    : { free: 'x', bound: 'y', slope: a.div(b).neg(), intercept: c.div(b).neg() };
}

export function pointOn<N extends Real>({ free, slope, intercept }: SolvedLine<N>, value: N): PointOver<N> {
  const other = slope.mul(value).add(intercept) as N;
  return free === 'x' ? { x: value, y: other } : { x: other, y: value };
}

/** The one point of both lines, unless they run the same way. */
export function crossingOf(first: RealLine, second: RealLine): RealPoint | 'parallel' | 'same' {
  const minor = (one: keyof Line, other: keyof Line): Real =>
    first[one].mul(second[other]).sub(first[other].mul(second[one]));
  const [x, y, divisor] = [minor('b', 'c'), minor('c', 'a'), minor('a', 'b')];
  if (divisor.equals(0)) return x.equals(0) && y.equals(0) ? 'same' : 'parallel';
  return { x: x.div(divisor), y: y.div(divisor) };
}

export interface Perpendicular<N extends Real = Surd> {
  /** The left side of the line's equation, at the point. */
  readonly value: N;
  readonly normalSquared: N;
  /** How many times (a, b) lead from the point to the foot. */
  readonly t: N;
  readonly foot: PointOver<N>;
  readonly distanceSquared: N;
  readonly distance: Root;
}

/** Each step of (a, b) adds a² + b² to the left side, so t = −value / (a² + b²) steps bring it to 0. */
export function dropPerpendicular<N extends Real>(point: Given<N>, line: Line<N>): Perpendicular<N>;
export function dropPerpendicular(point: RealPointLike, line: RealLine): Perpendicular<Real> {
  const value = valueAt(line, point);
  const normalSquared = squaredLength(normalOf(line));
  const t = value.div(normalSquared).neg();
  return {
    value,
    normalSquared,
    t,
    foot: along(point, normalOf(line), t),
    distanceSquared: t.square().mul(normalSquared),
    distance: asRoot(t.abs().mul(squareRoot(normalSquared))),
  };
}
