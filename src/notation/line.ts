import type { Expression } from '../algebra/expression';
import { solveLine, type Line } from '../geometry';
import { sumOf } from './arithmetic';
import { math } from './math';

export const LINE_FORM = math`Ax + By + C = 0`;

/** 3x − y − 5 = 0 */
export const lineForm = ({ a, b, c }: Line): Expression => math`${sumOf([[a, 'x'], [b, 'y'], [c]])} = 0`;

/** y = 3x − 5, or x = 2 for a vertical line. */
export function solvedForm(line: Line): Expression {
  const { free, bound, slope, intercept } = solveLine(line);
  return math`${bound} = ${sumOf([[slope, free], [intercept]])}`;
}
