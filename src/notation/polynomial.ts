import type { Monomial, Polynomial } from '../algebra/polynomial';
import { operand } from './arithmetic';
import { numberTex, type NumberStyle } from './number';

const powerTex = (name: string, power: number): string =>
  power === 0 ? '' : power === 1 ? name : `${name}^${power}`;

/** One term with its sign apart. A coefficient such as 1 − √2 goes in brackets, and a constant one is split. */
function signedTerms({ coefficient, xPower, yPower }: Monomial, style: NumberStyle): string {
  const letters = powerTex('x', xPower) + powerTex('y', yPower);
  const isNegative = coefficient.terms[0]?.coefficient.lt(0);
  const size = isNegative ? coefficient.neg() : coefficient;
  const sign = isNegative ? '-' : '+';
  if (letters && size.equals(1)) return `${sign} ${letters}`;
  if (letters) return `${sign} ${operand(numberTex(size, style))}${letters}`;
  return `${sign} ${numberTex(coefficient, style).replace(/^\{-\}|(?<=^\\num\{)-/, '')}`;
}

/** As a teacher writes it: x² − 6x + 3/2, never 1x or + −6x. The terms stay in the order given. */
export function polynomialTex(polynomial: Polynomial, style: NumberStyle = 'fraction'): string {
  const terms = polynomial.map((term) => signedTerms(term, style)).join(' ');
  return terms.replace(/^\+ /, '').replace(/^- /, '{-}') || numberTex(0);
}

export function zeroForm(polynomial: Polynomial, style?: NumberStyle): string {
  return `${polynomialTex(polynomial, style)} = 0`;
}
