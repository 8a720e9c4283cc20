import { decimalPlaces, exact, Fraction } from '../../math/fraction';
import { Surd, isExact, type SurdTerm } from '../../math/surd';
import type { RealLike } from '../../math/real';

/** Enough for the square of any number with four decimals. Longer ones read better as fractions. */
const MOST_DECIMALS = 8;

/** Sandboxes count in decimals (1.5); algebra is written in fractions (3/2). */
export type NumberStyle = 'decimal' | 'fraction';

/** `\num` marks digits that can change without typesetting the formula again. */
const slot = (digits: string | bigint): string => `\\num{${digits}}`;

function decimalDigits(value: Fraction, places: number): string {
  const digits = String((value.n * 10n ** BigInt(places)) / value.d).padStart(places + 1, '0');
  const unsigned = places === 0 ? digits : `${digits.slice(0, -places)}.${digits.slice(-places)}`;
  return value.lt(0) ? `-${unsigned}` : unsigned;
}

function termTex({ coefficient, radicand }: SurdTerm, style: NumberStyle): string {
  const places = decimalPlaces(coefficient);
  if (radicand === 1n && places <= (style === 'decimal' ? MOST_DECIMALS : 0)) {
    return slot(decimalDigits(coefficient, places));
  }
  const root = radicand === 1n ? '' : `\\sqrt{${slot(radicand)}}`;
  const top = (root && coefficient.n === 1n ? '' : slot(coefficient.n)) + root;
  const unsigned = coefficient.d === 1n ? top : `\\frac{${top}}{${slot(coefficient.d)}}`;
  return coefficient.lt(0) ? `{-}${unsigned}` : unsigned;
}

/** An exact number as a teacher writes it: 2.5, 1/3, 2√6, 1 − √3. */
export function numberTex(value: RealLike, style: NumberStyle = 'decimal'): string {
  const [first, ...rest] =
    value instanceof Fraction
      ? [{ coefficient: value, radicand: 1n }]
      : Surd.of(isExact(value) ? value : Number(value)).terms;
  if (!first) return slot('0');
  const following = rest.map(
    (term) =>
      ` ${term.coefficient.lt(0) ? '-' : '+'} ${termTex({ ...term, coefficient: term.coefficient.abs() }, style)}`,
  );
  return termTex(first, style) + following.join('');
}

/** A float with every digit that a program would print, such as 2.8899999999999997. */
export function floatTex(value: number): string {
  return slot(decimalDigits(exact(value), decimalPlaces(exact(value))));
}
