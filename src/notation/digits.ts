import type { Expression, NumberNode } from '../algebra/expression';
import { decimalPlaces, Fraction } from '../math/fraction';
import { realOf } from '../math/root';
import { Surd, type SurdTerm } from '../math/surd';
import { about } from './rounding';

/** Enough for the square of any number with four decimals. Longer ones read better as fractions. */
const MOST_DECIMALS = 8;

function decimalDigits(value: Fraction): string {
  const places = decimalPlaces(value);
  const digits = String((value.n * 10n ** BigInt(places)) / value.d).padStart(places + 1, '0');
  const unsigned = places === 0 ? digits : `${digits.slice(0, -places)}.${digits.slice(-places)}`;
  return value.lt(0) ? `-${unsigned}` : unsigned;
}

function isOneRun(value: Fraction, { form, places = 0 }: NumberNode): boolean {
  return decimalPlaces(value) <= (form === 'fraction' ? 0 : Math.max(MOST_DECIMALS, places));
}

const whole = (value: bigint): Expression => ({ kind: 'number', value: new Fraction(value, 1n) });

function sizeOf({ coefficient, radicand }: SurdTerm, number: NumberNode): Expression {
  if (radicand === 1n && isOneRun(coefficient, number)) return { ...number, value: coefficient.abs() };
  const root: Expression = { kind: 'root', inner: whole(radicand) };
  const times: Expression =
    coefficient.n === 1n ? root : { kind: 'product', left: whole(coefficient.n), right: root, implied: true };
  const top = radicand === 1n ? whole(coefficient.n) : times;
  return coefficient.d === 1n ? top : { kind: 'quotient', left: top, right: whole(coefficient.d) };
}

/** A number as a teacher writes it: one run of digits such as −2.5, or else the tree of 1/3, 2√6 or 1 − √3. */
export function spelled(number: NumberNode): string | Expression {
  const value = number.value instanceof Fraction ? number.value : realOf(number.value).rational;
  if (value && isOneRun(value, number)) return decimalDigits(value);
  const real = realOf(number.value);
  if (!(real instanceof Surd)) return about(real);
  return real.terms.reduce<Expression>(
    (left, term, index) => {
      const [right, isNegative] = [sizeOf(term, number), term.coefficient.lt(0)];
      if (index === 0) return isNegative ? { kind: 'negation', inner: right } : right;
      return { kind: isNegative ? 'difference' : 'sum', left, right };
    },
    { kind: 'nothing' },
  );
}
