import { Surd, type SurdLike } from '../../math/surd';
import { operand, squared } from './arithmetic';
import { numberTex, type NumberStyle } from './number';
import { A, B, R } from '../symbols';
import { mark } from '../math';
import { tex } from '../tex';

export const STANDARD_FORM = tex`(x - ${A})^2 + (y - ${B})^2 = ${R}^2`;
export const GENERAL_FORM = tex`x^2 + y^2 + Dx + Ey + F = 0`;

/** (x − 3)², (x + 2)², or just x² for a center at 0. */
export function shiftedSquare(variable: string, center: SurdLike, style?: NumberStyle): string {
  const value = Surd.of(center);
  if (value.equals(0)) return `${variable}^2`;
  const adds = value.terms.length === 1 && value.sign() < 0;
  const amount = mark('center', numberTex(adds ? value.neg() : value, style));
  return squared(tex`${variable} ${adds ? '+' : '-'} ${operand(amount)}`);
}

export function standardForm(
  center: { readonly x: SurdLike; readonly y: SurdLike },
  radiusSquared: SurdLike,
  style?: NumberStyle,
): string {
  const right = mark('radius', numberTex(radiusSquared, style));
  return tex`${shiftedSquare('x', center.x, style)} + ${shiftedSquare('y', center.y, style)} = ${right}`;
}
