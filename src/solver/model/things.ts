import type { Expression, Relation } from '../../algebra/expression';
import { Beyond } from '../../algebra/letters/budget';
import { derivative, partsIn } from '../../algebra/letters/poly';
import { atomsIn, Quantity } from '../../algebra/letters/quantity';
import { Approximate } from '../../math/real';
import type { Cause } from '../statement/faults';
import type { Word } from '../statement/vocabulary';

// Every number here is a Quantity, so that one construction serves both a figure in numbers and a problem in letters.

export interface Point {
  readonly kind: 'point';
  readonly x: Quantity;
  readonly y: Quantity;
}

/** ax + by + c = 0 */
export interface Line {
  readonly kind: 'line';
  readonly a: Quantity;
  readonly b: Quantity;
  readonly c: Quantity;
}

export interface Circle {
  readonly kind: 'circle';
  readonly center: Point;
  readonly squared: Quantity;
  readonly radius: Quantity;
  /** An arc, such as a semicircle, is the part where this line's ax + by + c is not negative. */
  readonly side?: Line;
}

/** Where `equation`, which holds x and y, is 0, or for a region where it compares so with 0. */
export type Curve =
  | { readonly kind: 'curve'; readonly equation: Quantity }
  | { readonly kind: 'region'; readonly equation: Quantity; readonly sign: Relation };

/** How a thing came about, which is what its working follows. */
export interface Origin {
  readonly name?: string;
  readonly tree?: Expression;
  /** A command; or `equation`, `arithmetic` or `unknown`. */
  readonly word?: string;
  readonly from?: readonly Thing[];
  /** All that its command gave, of which it is one. */
  readonly among?: readonly Thing[];
  /** As it was typed, with everything on the left. */
  readonly typed?: Quantity;
}

export type Thing = Origin &
  (
    | Point
    | Line
    | Circle
    | Curve
    | { readonly kind: 'number'; readonly value: Quantity }
    | { readonly kind: 'segment'; readonly ends: readonly [Point, Point] }
    | { readonly kind: 'word'; readonly says: Word }
  );

export type Path = Line | Circle | Curve;

/** What a construction or a condition asks of the unknowns: that `value` compares so with 0. */
export interface Fact {
  readonly value: Quantity;
  /** With `?`, only that something may change where the value passes 0. */
  readonly sign: Relation | '?';
  readonly row: number;
  /** For what a construction needs: how it fails otherwise. */
  readonly cause?: Cause;
}

/** What constructions are carried out in. */
export interface Setting {
  /** In numbers this is checked, and a fault if it fails. In letters it is noted. */
  need(value: Quantity, sign: Relation, cause: Cause): void;
  /** In numbers, whether it holds. In letters it is noted, and taken to. */
  test(value: Quantity, sign: Relation): boolean;
  /** Notes a value whose sign matters in some way. */
  watch(value: Quantity): void;
  /** Whether the value is 0. In letters, each answer is a case of its own. */
  isZero(value: Quantity): boolean;
  /** Whether an equation already noted makes it 0. */
  isKnownZero(value: Quantity): boolean;
  /** Either of two alternatives, each a case of its own. */
  either(): boolean;
}

export const [X, Y] = [Quantity.letter('x'), Quantity.letter('y')];
export const [ZERO, ONE] = [Quantity.of(0), Quantity.of(1)];

/** Floats that should cancel leave less than this. */
const ROUNDING = 1e-8;

/** Undefined while it holds an unknown. */
export function signOf(value: Quantity): number | undefined {
  const { real } = value;
  return real instanceof Approximate && Math.abs(Number(real)) < ROUNDING ? 0 : real?.sign();
}

/** A double root that was found in floats is good to only half their digits. */
export const isNearlyZero = ({ real }: Quantity): boolean =>
  real instanceof Approximate && Math.abs(Number(real)) < 1000 * ROUNDING;

const ALLOWED: Partial<Record<Relation, readonly number[]>> = {
  '=': [0],
  '≠': [-1, 1],
  '<': [-1],
  '≤': [-1, 0],
  '>': [1],
  '≥': [0, 1],
};
export const satisfies = (sign: number, relation: Relation): boolean =>
  ALLOWED[relation]?.includes(sign) ?? false;

export const point = (x: Quantity, y: Quantity): Point => ({ kind: 'point', x, y });
export const line = (a: Quantity, b: Quantity, c: Quantity): Line => ({ kind: 'line', a, b, c });
export const circle = (center: Point, squared: Quantity, radius = squared.sqrt()): Circle => ({
  kind: 'circle',
  center: point(center.x, center.y),
  squared,
  radius,
});
export const number = (value: Quantity): Thing => ({ kind: 'number', value });

export const plus = (p: Point, q: Point): Point => point(p.x.add(q.x), p.y.add(q.y));
export const minus = (p: Point, q: Point): Point => point(p.x.sub(q.x), p.y.sub(q.y));
export const scaled = (p: Point, by: Quantity): Point => point(p.x.mul(by), p.y.mul(by));
export const dot = (p: Point, q: Point): Quantity => p.x.mul(q.x).add(p.y.mul(q.y));
export const cross = (p: Point, q: Point): Quantity => p.x.mul(q.y).sub(p.y.mul(q.x));
export const norm = (p: Point): Quantity => dot(p, p);
export const turned = (p: Point): Point => point(p.y.neg(), p.x);
export const normal = ({ a, b }: Line): Point => point(a, b);
export const across = (direction: Point, through: Point): Line =>
  line(direction.x, direction.y, dot(direction, through).neg());

/** The left side of the path's equation, at a point. For a circle that is d² − r². */
export function valueAt(path: Path, p: Point): Quantity | undefined;
export function valueAt(path: Line | Circle, p: Point): Quantity;
export function valueAt(path: Path, p: Point): Quantity | undefined {
  if (path.kind === 'line') return dot(normal(path), p).add(path.c);
  return path.kind === 'circle'
    ? norm(minus(p, path.center)).sub(path.squared)
    : path.equation.at({ x: p.x, y: p.y });
}

export const lineValue = (l: Line | Circle, p: Point): Quantity => valueAt(l, p) as Quantity;

export const equationOf = (path: Path): Quantity =>
  'equation' in path ? path.equation : lineValue(path, point(X, Y));

/** At right angles to a path, at a point of it. */
export function normalAt(path: Path, p: Point): Point {
  if (path.kind === 'line') return normal(path);
  if (path.kind === 'circle') return minus(p, path.center);
  if (hidingAtoms(path.equation).length > 0) throw new Beyond('methods');
  const rate = (letter: string): Quantity =>
    path.equation.with(derivative(path.equation.top, letter)).at({ x: p.x, y: p.y }) ?? ZERO;
  return point(rate('x'), rate('y'));
}

/** The atoms in which x or y hides, as in √(9 − x²). */
export const hidingAtoms = (equation: Quantity): string[] =>
  atomsIn([equation.top], equation.atoms).filter((name) =>
    equation.with(Quantity.letter(name).top).letters.some((letter) => letter === 'x' || letter === 'y'),
  );

/** The coefficients of a polynomial equation: `[i][j]` is that of xⁱyʲ. */
export const tableOf = (equation: Quantity): Quantity[][] =>
  partsIn(equation.top, 'x').map((part) => partsIn(part, 'y').map((entry) => equation.with(entry)));

/** The numbers that make a thing what it is. A line's are fixed only up to a factor. */
export function numbersIn(thing: Thing): Quantity[] {
  if (thing.kind === 'number') return [thing.value];
  if (thing.kind === 'point') return [thing.x, thing.y];
  if (thing.kind === 'line') return [thing.a, thing.b, thing.c];
  if (thing.kind === 'circle') return [thing.center.x, thing.center.y, thing.squared];
  if (thing.kind === 'segment') return thing.ends.flatMap(numbersIn);
  return thing.kind === 'word'
    ? []
    : hidingAtoms(thing.equation).length > 0
      ? [thing.equation]
      : tableOf(thing.equation).flat();
}

/** With these in place of its letters. Undefined where a number of it has no value then. */
export function thingAt(thing: Thing, values: Parameters<Quantity['at']>[0]): Thing | undefined {
  const numbers = numbersIn(thing).map((value) => value.at(values));
  const [first = ZERO, second = ZERO, third = ZERO] = numbers;
  if (numbers.includes(undefined)) return undefined;
  if (thing.kind === 'number') return number(first);
  if (thing.kind === 'point') return point(first, second);
  if (thing.kind === 'line') return line(first, second, third);
  return thing.kind === 'circle' && !thing.side ? circle(point(first, second), third) : undefined;
}

export const lettersIn = (thing: Thing): string[] =>
  [...new Set(numbersIn(thing).flatMap(({ letters }) => letters))].filter(
    (letter) => letter !== 'x' && letter !== 'y',
  );
export const isFixed = (thing: Thing): boolean => lettersIn(thing).length === 0;
