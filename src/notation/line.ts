import type { Expression } from '../algebra/expression';
import { solveLine, type RealLine } from '../geometry';
import type { Real, RealLike } from '../math/real';
import type { RealPoint } from '../math/surdPoint';
import { sumOf, type Summand } from './arithmetic';
import { shifted } from './circle';
import { math, type Piece } from './math';
import { areHandy, shortened } from './rounding';

export const LINE_FORM = math`Ax + By + C = 0`;

/** The distance from the point (x, y) to that line. */
export const lineDistance = (x: Piece, y: Piece): Expression =>
  math`\frac{|A${x} + B${y} + C|}{\sqrt{A^2 + B^2}}`;

/** 3x − y − 5 = 0 */
export const lineForm = ({ a, b, c }: RealLine): Expression => math`${sumOf([[a, 'x'], [b, 'y'], [c]])} = 0`;

/** y = 3x − 5, or x = 2 for a vertical line. */
export function solvedForm(line: RealLine, shown = (value: Real): RealLike => value): Expression {
  const { free, bound, slope, intercept } = solveLine(line);
  return math`${bound} = ${sumOf([[shown(slope), free], [shown(intercept)]])}`;
}

/** `sumOf`, with any coefficient that is too long rounded. */
export const handySum = (summands: readonly Summand[]): Expression =>
  sumOf(summands.map(([coefficient, ...rest]) => [shortened(coefficient), ...rest]));

/** As an answer: in whole numbers where the slope is a fraction, and otherwise solved for y. */
export function handyLine(line: RealLine): Expression {
  const coefficients = [line.a, line.b, line.c];
  const isSlanted = !line.a.equals(0) && !line.b.equals(0);
  return isSlanted && areHandy(coefficients) && coefficients.every(({ rational }) => rational)
    ? lineForm(line)
    : solvedForm(line, shortened);
}

/** y − 1 = 2(x − 3), with a number or a letter for the slope. */
export function pointSlopeForm({ x, y }: RealPoint, slope: Real | Expression): Expression {
  const run = shifted('x', shortened(x));
  return math`${shifted('y', shortened(y))} = ${'kind' in slope ? math`${slope}${run}` : handySum([[slope, run]])}`;
}
