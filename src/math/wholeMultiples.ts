import { Fraction } from './fraction';
import { gcd } from './integer';
import type { Real } from './real';
import { Surd } from './surd';

/**
 * An equation's coefficients, scaled as by hand: no fractions, no common factor, and the first that is
 * not 0 positive. So −1/2, 3/4, 0 becomes 2, −3, 0. Approximate ones only have their sign put right.
 */
export function wholeMultiples<const Values extends readonly Real[]>(values: Values): Values;
export function wholeMultiples(values: readonly Real[]): readonly Real[] {
  const sign = values.find((value) => !value.equals(0))?.sign();
  if (!sign) return values;
  if (!values.every((value) => value instanceof Surd)) return values.map((value) => value.mul(sign));
  const parts = values.flatMap((value) => value.terms.map((term) => term.coefficient));
  const denominator = parts.reduce((multiple, { d }) => (multiple * d) / gcd(multiple, d), 1n);
  const factor = new Fraction(BigInt(sign) * denominator, parts.map(({ n }) => n).reduce(gcd));
  return values.map((value) => value.mul(factor));
}
