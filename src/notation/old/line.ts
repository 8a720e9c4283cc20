import { solveLine, type RealLine as Line, type Perpendicular } from '../../geometry';
import type { Real } from '../../math/real';
import type { RealPointLike } from '../../math/surdPoint';
import { operand, product, squared } from './arithmetic';
import type { NumberStyle } from './number';
import { sumTex } from './polynomial';
import type { Writer } from './styled';
import { A, B, D } from '../symbols';
import { tex } from '../tex';

export const LINE_FORM = tex`Ax + By + C = 0`;
export const LINE_DISTANCE = tex`\frac{|A${A} + B${B} + C|}{\sqrt{A^2 + B^2}}`;

/** 3x − y − 5 = 0 */
export function lineTex({ a, b, c }: Line): string {
  return `${sumTex([
    [a, 'x'],
    [b, 'y'],
    [c, ''],
  ])} = 0`;
}

/** y = 3x − 5, or x = 2 for a vertical line. */
export function solvedLineTex(line: Line, style: NumberStyle): string {
  const { free, bound, slope, intercept } = solveLine(line);
  return `${bound} = ${sumTex(
    [
      [slope, free],
      [intercept, ''],
    ],
    style,
  )}`;
}

/** The distance from a circle's center to a line: the formula with the numbers put in, and its value. */
export function lineDistanceLines(
  write: Writer,
  center: RealPointLike,
  line: Line,
  found: Perpendicular<Real>,
): string[] {
  const [a, b, c] = [write.number(line.a), write.number(line.b), write.number(line.c)];
  const [x, y] = [write.number(center.x, 'center'), write.number(center.y, 'center')];
  const top = tex`${product(a, x)} + ${product(b, y)} + ${operand(c)}`;
  const reduced = tex`= \frac{${write.number(found.value.abs())}}{\sqrt{${write.number(found.normalSquared)}}}`;
  const result = write.equals(found.distance, 'distance');
  return [
    tex`${D} = \frac{|${top}|}{\sqrt{${squared(a)} + ${squared(b)}}}`,
    found.normalSquared.equals(1) ? result : `${reduced} ${result}`,
  ];
}
