import type { Expression, NumberNode } from '../algebra/expression';
import type { Polynomial } from '../algebra/polynomial';
import { valueOf } from '../algebra/valueOf';
import type { Real, RealLike } from '../math/real';
import { realOf, squareRoot } from '../math/root';
import { Surd } from '../math/surd';
import { chainOf, isRounded, mark, math, treeOf, type Piece } from './math';
import { plain } from './plain';
import {
  about,
  isHandy,
  MOST_PLACES,
  placesToSee,
  readable,
  rounded,
  usualPlaces,
  type Printable,
  type PrintablePoint,
} from './rounding';
import type { Term } from './terms';

type PointOf<Part> = { readonly x: Part; readonly y: Part };

export function coordinates({ x, y }: PointOf<Piece>, term?: Term): Expression {
  return { kind: 'tuple', parts: [mark(term, x), mark(term, y)] };
}

/** Exact where both coordinates are readable, and else both in decimals. */
export function readableCoordinates({ x, y }: PrintablePoint, term?: Term): Expression {
  const point = { x: readable(x), y: readable(y) };
  const decimal = (part: NumberNode): NumberNode => (part.isRounded ? part : about(part.value));
  const isMixed = point.x.isRounded || point.y.isRounded;
  return coordinates(isMixed ? { x: decimal(point.x), y: decimal(point.y) } : point, term);
}

/** For a figure: Q(2, 1), or Q ≈ (4.23, 3.87). */
export function pointLabel(name: Piece, point: PrintablePoint, term?: Term): Expression {
  const place = readableCoordinates(point, term);
  return isRounded(place) ? math`${name} = ${place}` : math`${name}${place}`;
}

/** A calculation and its result. What `show` has to round keeps the digits from which that result follows by hand. */
export function calculated(
  calculation: (show: (value: Printable) => NumberNode) => Expression,
  result: Printable,
  term?: Term,
): Expression {
  const end = readable(result);
  const follows = (left: Expression): boolean => {
    const [redone, places] = [valueOf(left), end.places ?? placesToSee(end.value)];
    return !redone || rounded(redone, places).equals(rounded(end.value, places));
  };
  // Beside a rounded number, an exact root is of no use.
  const inDecimals = (value: Printable, places: number): NumberNode => {
    const least = Math.max(places, readable(value).places ?? 0);
    const number = readable(value, least);
    return realOf(number.value).rational
      ? number
      : about(number.value, Math.max(least, usualPlaces(number.value)));
  };
  let left = calculation(readable);
  for (let places = 2; isRounded(left) && places <= MOST_PLACES; places++) {
    left = calculation((value) => inDecimals(value, places));
    if (follows(left)) break;
  }
  return math`${left} = ${mark(term, end)}`;
}

/** `<`, `=` or `>`, whichever is true. */
export function relation(left: RealLike, right: RealLike): '<' | '=' | '>' {
  const sign = realOf(left).compare(right);
  return sign === 0 ? '=' : sign < 0 ? '<' : '>';
}

/** Without any that only repeats the one before. */
export function distinct(pieces: readonly (Piece | undefined | false)[]): Expression[] {
  const trees = pieces.flatMap((piece) => (piece === undefined || piece === false ? [] : treeOf(piece)));
  const texts = trees.map((tree) => plain(tree));
  return trees.filter((_, index) => texts[index] !== texts[index - 1]);
}

/** Joins equal things with `=`, leaving out repeats. With '' first, it continues the line above. */
export function chain(...pieces: readonly (Piece | undefined | false)[]): Expression {
  const parts = distinct(pieces);
  return chainOf(
    parts,
    parts.slice(1).map(() => '='),
  );
}

/** Statements side by side on one line. */
export const row = (...parts: readonly Expression[]): Expression => ({
  kind: 'row',
  parts,
  signs: parts.slice(1).map(() => 'gap'),
});

/** k = 1 or k = 3 */
export const eitherOf = (parts: readonly Expression[]): Expression =>
  parts.length === 1
    ? (parts[0] as Expression)
    : { kind: 'row', parts, signs: parts.slice(1).map(() => 'or') };

/** 2√6 ≈ 4.9; but just 5/2, and just ≈ 1.19 where the exact form is too long or there is none. For the end of a `chain`. */
export function withDecimal(value: RealLike, term?: Term, places?: number): Expression[] {
  if (!isHandy(value)) return [mark(term, about(value, places))];
  return realOf(value).rational ? [mark(term, value)] : [mark(term, value), about(value, places)];
}

/** For a number with no = before it, in a label or a sentence: ≈ 6.61, but just 12. */
export const standingAlone = (number: Expression): Expression =>
  isRounded(number) ? math`\approx ${number}` : number;

/** r = √24 = 2√6, or just r = √13. */
export const rootLine = (name: Piece, square: RealLike, term?: Term): Expression =>
  chain(name, math`\sqrt{${square}}`, mark(term, squareRoot(square)));

/** a + b + c */
export function total(pieces: readonly Piece[]): Expression {
  const [first = treeOf(0), ...rest] = pieces.map(treeOf);
  return rest.reduce((left, right) => ({ kind: 'sum', left, right }), first);
}

/** A coefficient, what it multiplies if anything, and its color. */
export type Summand = readonly [coefficient: RealLike, factor?: Piece, term?: Term];

const leadsWithMinus = (value: Real): boolean =>
  value instanceof Surd ? value.terms[0]?.coefficient.lt(0) === true : value.sign() < 0;

/** As a teacher writes it: 2D − E + 3/2, never 1D, 0D or + −E. The terms stay in the order given. */
export function sumOf(summands: readonly Summand[]): Expression {
  // A coefficient such as 1 − √2 goes in brackets, and a constant one is split.
  const split = summands.flatMap(
    ([coefficient, factor, term]): [Real, Piece | undefined, Term | undefined][] => {
      const value = realOf(coefficient);
      const parts = !factor && !term && value instanceof Surd ? value.summands() : [value];
      return parts.filter((part) => !part.equals(0)).map((part) => [part, factor || undefined, term]);
    },
  );
  const sum = split.reduce<Expression | undefined>((left, [value, factor, term]) => {
    const isNegative = leadsWithMinus(value);
    const size = mark(term, isNegative ? value.neg() : value);
    const times =
      factor && (value.abs().rational?.equals(1) ? treeOf(factor) : math`${size}${treeOf(factor)}`);
    const right = times || size;
    if (!left) return isNegative ? { kind: 'negation', inner: right } : right;
    return { kind: isNegative ? 'difference' : 'sum', left, right };
  }, undefined);
  return sum ?? treeOf(0);
}

const powerOf = (name: string, power: number): string =>
  power === 0 ? '' : power === 1 ? name : `${name}^${power}`;

export const polynomialOf = (polynomial: Polynomial): Expression =>
  sumOf(
    polynomial.map(({ coefficient, xPower, yPower }) => [
      coefficient,
      powerOf('x', xPower) + powerOf('y', yPower),
    ]),
  );

export const zeroForm = (polynomial: Polynomial): Expression => math`${polynomialOf(polynomial)} = 0`;

type Colored = readonly [PointOf<Piece>, Term];

/** A dot product in numbers, before it is added up: 7 × 6 + 4 × (−2). */
export function dotProduct([a, aTerm]: Colored, [b, bTerm]: Colored): Expression {
  return total(
    (['x', 'y'] as const).map((axis) => math`${mark(aTerm, a[axis])} \times ${mark(bTerm, b[axis])}`),
  );
}
