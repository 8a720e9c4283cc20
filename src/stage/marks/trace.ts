import type { Polynomial } from '../../algebra/polynomial';
import type { FloatPoint } from '../../math/vector';
import type { Box } from '../view/viewport';

export type Stroke = readonly [FloatPoint, FloatPoint];

/** The left side of an equation whose right side is 0. It is NaN where it has no value. */
export type Height = (x: number, y: number) => number;

interface Sample extends FloatPoint {
  readonly value: number;
}

/** Where the sign changes along the edges of one triangle: at two places, or at none. */
function strokeAcross(corners: readonly Sample[]): Stroke[] {
  const [from, to] = corners.flatMap((a, index) => {
    const b = corners[(index + 1) % corners.length] ?? a;
    if (a.value < 0 === b.value < 0 || Number.isNaN(a.value + b.value)) return [];
    const share = a.value / (a.value - b.value);
    return { x: a.x + share * (b.x - a.x), y: a.y + share * (b.y - a.y) };
  });
  return from && to ? [[from, to]] : [];
}

export function heightOf(polynomial: Polynomial): Height {
  const terms = polynomial.map((term) => ({ ...term, factor: Number(term.coefficient) }));
  return (x, y) => terms.reduce((sum, term) => sum + term.factor * x ** term.xPower * y ** term.yPower, 0);
}

/** Short strokes along where the height is 0, found from its signs on a grid of `cells` by `cells`. */
export function trace(height: Height, { minX, minY, maxX, maxY }: Box, cells: number): Stroke[] {
  const sampleRow = (row: number): Sample[] =>
    Array.from({ length: cells + 1 }, (_, column) => {
      const [x, y] = [minX + ((maxX - minX) * column) / cells, minY + ((maxY - minY) * row) / cells];
      return { x, y, value: height(x, y) };
    });

  const strokes: Stroke[] = [];
  for (let row = 0, below = sampleRow(0); row < cells; row++) {
    const above = sampleRow(row + 1);
    for (let column = 0; column < cells; column++) {
      const [a, b, c, d] = [below[column], below[column + 1], above[column + 1], above[column]];
      if (!a || !b || !c || !d || [b, c, d].every(({ value }) => value < 0 === a.value < 0)) continue;
      strokes.push(...strokeAcross([a, b, c]), ...strokeAcross([a, c, d]));
    }
    below = above;
  }
  return strokes;
}
