import type { Expression } from '../algebra/expression';
import type { RealLike } from '../math/real';
import { realOf } from '../math/root';
import { Surd } from '../math/surd';
import type { RealPointLike } from '../math/surdPoint';
import { mark, math } from './math';
import { A, B, R } from './symbols';
import type { Term } from './terms';

export const STANDARD_FORM = math`(x - ${A})^2 + (y - ${B})^2 = ${R}^2`;
export const GENERAL_FORM = math`x^2 + y^2 + Dx + Ey + F = 0`;

/** x − 3, x + 2, or just x for a shift of 0. */
export function shifted(variable: string, by: RealLike, term?: Term): Expression {
  const value = realOf(by);
  if (value.equals(0)) return math`${variable}`;
  const adds = value.sign() < 0 && !(value instanceof Surd && value.terms.length > 1);
  return adds ? math`${variable} + ${mark(term, value.neg())}` : math`${variable} - ${mark(term, value)}`;
}

/** (x − 3)² + (y + 2)² */
export function shiftedSquares({ x, y }: RealPointLike, term: Term = 'center'): Expression {
  return math`${shifted('x', x, term)}^2 + ${shifted('y', y, term)}^2`;
}

export function standardForm(center: RealPointLike, radiusSquared: RealLike): Expression {
  return math`${shiftedSquares(center)} = ${mark('radius', radiusSquared)}`;
}
