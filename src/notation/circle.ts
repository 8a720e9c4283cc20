import type { Expression } from '../algebra/expression';
import type { Circle } from '../geometry';
import type { Real, RealLike } from '../math/real';
import { realOf } from '../math/root';
import { Surd } from '../math/surd';
import { squaredLength, type RealPointLike } from '../math/surdPoint';
import { sumOf } from './arithmetic';
import { mark, math } from './math';
import { shortened } from './rounding';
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

/** The two forms as a result or a badge shows them: rounded, where the exact numbers are too long to read. */
export function shortForms(
  { center, radiusSquared }: Circle<Real>,
  shorten = shortened,
): Record<'standard' | 'general', Expression> {
  const { x, y } = center;
  const [d, e, f] = [x.mul(-2), y.mul(-2), squaredLength(center).sub(radiusSquared)];
  return {
    standard: standardForm({ x: shorten(x), y: shorten(y) }, shorten(radiusSquared)),
    general: math`${sumOf([[1, 'x^2'], [1, 'y^2'], [shorten(d), 'x'], [shorten(e), 'y'], [shorten(f)]])} = 0`,
  };
}
