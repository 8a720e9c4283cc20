import type { Polynomial } from '../../algebra/polynomial';
import type { RealLike } from '../../math/real';
import { isExact, Surd } from '../../math/surd';
import { operand } from './arithmetic';
import { numberTex, type NumberStyle } from './number';

const powerTex = (name: string, power: number): string =>
  power === 0 ? '' : power === 1 ? name : `${name}^${power}`;

/** One term with its sign apart. A coefficient such as 1 − √2 goes in brackets, and a constant one is split. */
function signedTerms(coefficient: Surd, letters: string, style: NumberStyle): string {
  const isNegative = coefficient.terms[0]?.coefficient.lt(0);
  const size = isNegative ? coefficient.neg() : coefficient;
  const sign = isNegative ? '-' : '+';
  if (letters && size.equals(1)) return `${sign} ${letters}`;
  if (letters) return `${sign} ${operand(numberTex(size, style))}${letters}`;
  return `${sign} ${numberTex(coefficient, style).replace(/^\{-\}|^(\\num\{)-/, '$1')}`;
}

/** As a teacher writes it: 2D − E + 3/2, never 1D, 0D or + −E. The terms stay in the order given. */
export function sumTex(
  terms: readonly (readonly [coefficient: RealLike, letters: string])[],
  style: NumberStyle = 'fraction',
): string {
  const signed = terms
    .filter(([coefficient]) => !Surd.of(isExact(coefficient) ? coefficient : Number(coefficient)).equals(0))
    .map(([coefficient, letters]) =>
      signedTerms(Surd.of(isExact(coefficient) ? coefficient : Number(coefficient)), letters, style),
    );
  return signed.join(' ').replace(/^\+ /, '').replace(/^- /, '{-}') || numberTex(0);
}

export function polynomialTex(polynomial: Polynomial, style?: NumberStyle): string {
  return sumTex(
    polynomial.map(({ coefficient, xPower, yPower }) => [
      coefficient,
      powerTex('x', xPower) + powerTex('y', yPower),
    ]),
    style,
  );
}

export function zeroForm(polynomial: Polynomial, style?: NumberStyle): string {
  return `${polynomialTex(polynomial, style)} = 0`;
}
