import type { Expression } from '../algebra/expression';
import { solveLine, type RealLine } from '../geometry';
import { sumOf } from './arithmetic';
import { math, type Piece } from './math';

export const LINE_FORM = math`Ax + By + C = 0`;

/** The distance from the point (x, y) to that line. */
export const lineDistance = (x: Piece, y: Piece): Expression =>
  math`\frac{|A${x} + B${y} + C|}{\sqrt{A^2 + B^2}}`;

/** 3x − y − 5 = 0 */
export const lineForm = ({ a, b, c }: RealLine): Expression => math`${sumOf([[a, 'x'], [b, 'y'], [c]])} = 0`;

/** y = 3x − 5, or x = 2 for a vertical line. */
export function solvedForm(line: RealLine): Expression {
  const { free, bound, slope, intercept } = solveLine(line);
  return math`${bound} = ${sumOf([[slope, free], [intercept]])}`;
}
