import type { Expression, NumberNode } from '../algebra/expression';
import { decimalPlaces, exact, fromDecimal, type Fraction } from '../math/fraction';
import { Approximate, type Real, type RealLike } from '../math/real';
import { realOf } from '../math/root';
import { Surd } from '../math/surd';
import type { RealPointLike } from '../math/surdPoint';

// The one place where a number is rounded for a reader. A rounded number knows that it is one, and brings its own ≈.

export const MOST_PLACES = 10;

/** How far from a typed decimal, in its last place, the value may be: within half if rounded, up to one more if cut off. */
export const ROUNDED_FROM = [-0.5, 1] as const;
/** More digits than this in an exact number are no help to a reader. */
const MOST_DIGITS = 8;

const units: Fraction[] = [];

/** To the nearest, and a half away from zero, as at school. */
export function rounded(value: RealLike, places = 2): Fraction {
  const unit = (units[places] ??= fromDecimal(`1e${-places}`));
  const { s, n, d } = (realOf(value).rational ?? exact(Number(value))).div(unit);
  return unit.mul(s * ((2n * n + d) / (2n * d)));
}

/** Two decimals, or as many as give a small number three digits. */
export function usualPlaces(value: RealLike): number {
  return Math.max(2, 2 - Math.floor(Math.log10(Math.abs(Number(value)) || 1)));
}

/** A decimal. Unless that is the exact value, the = beside it turns into ≈. */
export function about(value: RealLike, places = usualPlaces(value)): NumberNode {
  const shown = rounded(value, places);
  const isRounded = value instanceof Approximate || !realOf(value).equals(shown);
  return { kind: 'number', value: shown, form: 'decimal', places, isRounded };
}

/** The fewest decimals, from two, at which `value` still compares with each of the others as it does exactly. */
export function placesToCompare(value: RealLike, ...others: readonly RealLike[]): number {
  // Two decimals move a number by 0.005 at most, so floats settle the usual case.
  const float = Number(value);
  if (others.every((other) => Math.abs(float - Number(other)) > 0.02 + Math.abs(float) * 1e-9)) return 2;
  const keepsOrder = (places: number): boolean =>
    others.every(
      (other) => rounded(value, places).compare(rounded(other, places)) === realOf(value).compare(other),
    );
  let places = 2;
  while (places < MOST_PLACES && !keepsOrder(places)) places++;
  return places;
}

/** So many decimals, or as many more as it takes for a small number not to read as 0. */
export function placesToSee(value: RealLike, least = 2): number {
  const places = Math.max(least, placesToCompare(value, 0));
  return rounded(value, places).equals(0) ? Math.max(places, usualPlaces(value)) : places;
}

/** The fewest decimals in a formula's numbers at which working it by hand gives the result that is printed. */
export function placesToReproduce(formula: (round: (value: Fraction) => Fraction) => Fraction): number {
  const result = formula((value) => value);
  const shown = (value: Fraction): Fraction => rounded(value, usualPlaces(result));
  let places = 2;
  while (places < MOST_PLACES && !shown(formula((value) => rounded(value, places))).equals(shown(result)))
    places++;
  return places;
}

const digitsIn = ({ terms }: Surd): number =>
  terms
    .flatMap(({ coefficient, radicand }) => [coefficient.n, coefficient.d, radicand])
    .filter((part) => part > 1n)
    .join('').length;

/** Whether a teacher would write it exactly: 2.25, 65/9 and 1 + 2√3, but not 1541/300 + 193√77/75. */
export function isHandy(value: RealLike): boolean {
  const real = realOf(value);
  if (!(real instanceof Surd)) return false;
  if (real.rational && decimalPlaces(real.rational) <= 4) return true;
  return real.terms.length <= 3 && digitsIn(real) <= MOST_DIGITS - (real.rational ? 2 : 0);
}

/** Exact where that is short enough to be of use, and rounded otherwise. */
export const handy = (value: RealLike, places?: number): NumberNode =>
  isHandy(value) ? { kind: 'number', value } : about(value, places);

/** A number, or one that has been rounded already and is to stay so. */
export type Printable = RealLike | NumberNode;
export type PrintablePoint = Readonly<Record<'x' | 'y', Printable>>;

/** Like `handy`, for working that is redone by hand: the square of a typed decimal, such as 2.147², stays whole. */
export function readable(value: Printable, places?: number): NumberNode {
  if (typeof value === 'object' && 'kind' in value) return value;
  const { rational } = realOf(value);
  return rational && decimalPlaces(rational) <= MOST_DIGITS
    ? { kind: 'number', value }
    : handy(value, places);
}

/** Two decimals, unless they would read as 0. */
export const briefly = (value: RealLike): NumberNode => about(value, placesToSee(value));

/** The `digits` that working by hand from rounded numbers gives for `value`. */
export function standingFor(value: Fraction, digits: Fraction): NumberNode {
  return value.equals(digits)
    ? readable(value)
    : { ...about(digits, decimalPlaces(digits)), isRounded: true };
}

/** For a formula that is built from values: one that is too long to read becomes one that prints rounded. */
export const shortened = (value: RealLike): Real =>
  readable(value).isRounded ? new Approximate(Number(value)) : realOf(value);

/** The same for a result, which is worth having exactly for longer: 21025/242 stays. */
export function writable(value: RealLike): Real {
  const real = realOf(value);
  return real instanceof Surd && digitsIn(real) <= 2 * MOST_DIGITS ? real : shortened(real);
}

/** Whether an equation's coefficients are short enough to print, once its fractions have been cleared. */
export const areHandy = (coefficients: readonly Real[]): boolean =>
  coefficients.every((value) => isHandy(value) && Math.abs(Number(value)) < 10 ** MOST_DIGITS);

/** Both coordinates exact, or else both in decimals: never (193/75, 5.14). */
export function handyPoint(
  { x, y }: RealPointLike,
  places?: number,
): { readonly x: Expression; readonly y: Expression } {
  return isHandy(x) && isHandy(y) ? { x: handy(x), y: handy(y) } : aboutPoint({ x, y }, places);
}

const aboutPoint = (
  { x, y }: RealPointLike,
  places?: number,
): { readonly x: Expression; readonly y: Expression } => ({
  x: about(x, places),
  y: about(y, places),
});

/** A place to find on the grid: short fractions stay, and roots turn into decimals. */
export function readablePoint({ x, y }: RealPointLike): { readonly x: Expression; readonly y: Expression } {
  const isPlain = [x, y].every((value) => realOf(value).rational && !readable(value).isRounded);
  const shown = (value: RealLike): Expression =>
    isPlain ? readable(value) : about(value, placesToSee(value));
  return { x: shown(x), y: shown(y) };
}

/** With its last zeros, for a clock or a readout that must keep its width. */
export const paddedDigits = (value: RealLike, places: number): string =>
  Number(rounded(value, places)).toFixed(places);

/** A float with every digit that a program would print, such as 2.8899999999999997. */
export function allDigits(float: number): NumberNode {
  return { kind: 'number', value: exact(float), form: 'decimal', places: decimalPlaces(exact(float)) };
}
