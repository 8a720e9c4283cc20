import { rootOf, type Root } from '../math/root';
import type { Surd } from '../math/surd';
import { along, squaredLength, type ExactPoint, type SurdPoint } from '../math/surdPoint';
import { wholeMultiples } from '../math/wholeMultiples';

/** ax + by + c = 0. The direction (a, b) is at right angles to it. */
export interface Line {
  readonly a: Surd;
  readonly b: Surd;
  readonly c: Surd;
}

export const normalOf = ({ a, b }: Line): SurdPoint => ({ x: a, y: b });
export const valueAt = ({ a, b, c }: Line, { x, y }: ExactPoint): Surd => a.mul(x).add(b.mul(y)).add(c);

export function tidyLine(line: Line): Line {
  const [a, b, c] = wholeMultiples([line.a, line.b, line.c]);
  return { a, b, c };
}

/** The line through a point, at right angles to `normal`. */
export function lineAcross({ x: a, y: b }: SurdPoint, through: ExactPoint): Line {
  return tidyLine({ a, b, c: a.mul(through.x).add(b.mul(through.y)).neg() });
}

/** y = slope · x + intercept. A vertical line has the letters swapped: x = 0y + intercept. */
export interface SolvedLine {
  readonly free: 'x' | 'y';
  readonly bound: 'x' | 'y';
  readonly slope: Surd;
  readonly intercept: Surd;
}

export function solveLine({ a, b, c }: Line): SolvedLine {
  return b.equals(0)
    ? { free: 'y', bound: 'x', slope: b, intercept: c.div(a).neg() }
    : { free: 'x', bound: 'y', slope: a.div(b).neg(), intercept: c.div(b).neg() };
}

export function pointOn({ free, slope, intercept }: SolvedLine, value: Surd): SurdPoint {
  const other = slope.mul(value).add(intercept);
  return free === 'x' ? { x: value, y: other } : { x: other, y: value };
}

export interface Perpendicular {
  /** The left side of the line's equation, at the point. */
  readonly value: Surd;
  readonly normalSquared: Surd;
  /** How many times (a, b) lead from the point to the foot. */
  readonly t: Surd;
  readonly foot: SurdPoint;
  readonly distanceSquared: Surd;
  readonly distance: Root;
}

/** Each step of (a, b) adds a² + b² to the left side, so t = −value / (a² + b²) steps bring it to 0. */
export function dropPerpendicular(point: ExactPoint, line: Line): Perpendicular {
  const value = valueAt(line, point);
  const normalSquared = squaredLength(normalOf(line));
  const t = value.div(normalSquared).neg();
  const length = rootOf(normalSquared);
  return {
    value,
    normalSquared,
    t,
    foot: along(point, normalOf(line), t),
    distanceSquared: t.square().mul(normalSquared),
    distance: { value: t.abs().mul(length.value), isExact: length.isExact || t.equals(0) },
  };
}
