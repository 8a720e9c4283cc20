import { dropPerpendicular, tidyLine, type Line } from '../geometry';
import { exact } from '../math/fraction';
import type { Random } from '../math/random';
import { Surd } from '../math/surd';
import { dot, lengthSquared, vector, type Vector } from '../math/vector';
import { lineTex, solvedLineTex } from '../notation/old/line';
import { tex } from '../notation/tex';
import type { Mistake } from '../derivation/ask';
import type { Level } from './seed';
import { gridSymmetry } from './tidyNumbers';

/**
 * A line at a tidy distance from a point. It runs along the grid at level 1. At level 2 its coefficients are
 * 3 and 4, so the distance is whole, and at level 3 the distance is a root.
 */
export function drawLineNear(random: Random, level: Level, point: Vector): Line {
  const slanted = random.pick([vector(1, 1), vector(1, 2), vector(1, 3)]);
  const normal = gridSymmetry(random)(level === 1 ? vector(1, 0) : level === 2 ? vector(3, 4) : slanted);
  const size = Number(lengthSquared(normal));
  const value =
    level === 3
      ? size * random.whole(1, size === 2 ? 3 : size === 5 ? 2 : 1)
      : Math.sqrt(size) * random.whole(2, 5);
  return tidyLine({
    a: Surd.of(normal.x),
    b: Surd.of(normal.y),
    c: Surd.of(exact(value).sub(dot(normal, point))),
  });
}

/** 3x − 4y + 5 = 0, but y = 3. */
export const statedLine = (line: Line): string =>
  line.a.equals(0) || line.b.equals(0) ? solvedLineTex(line, 'fraction') : lineTex(line);

/** The slips in the distance from a point to a line. Each gives a wrong d². */
export function distanceToLineMistakes(point: Vector, line: Line): Mistake<Surd>[] {
  const { value, normalSquared } = dropPerpendicular(point, line);
  return [
    {
      name: 'not-divided',
      gives: value.square(),
      mayBeRight: true,
      says: {
        en: tex`Putting the center into the line is only the top of the distance formula. Divide by $\sqrt{A^2 + B^2}$.`,
        zh: tex`把圆心代入直线方程，得到的只是距离公式的分子，还要除以 $\sqrt{A^2 + B^2}$。`,
      },
    },
    {
      name: 'root-left-out',
      gives: value.div(normalSquared).square(),
      mayBeRight: true,
      says: {
        en: tex`Did you divide by $A^2 + B^2$? The distance formula divides by its square root.`,
        zh: tex`是不是除以 $A^2 + B^2$ 了？距离公式的分母是它的算术平方根。`,
      },
    },
    {
      name: 'constant-sign',
      gives: dropPerpendicular(point, { ...line, c: line.c.neg() }).distanceSquared,
      mayBeRight: true,
      says: {
        en: 'Check the signs where the center goes into $Ax + By + C$: the center’s own, and that of $C$.',
        zh: '把圆心代入 $Ax + By + C$ 时，检查一下符号：圆心坐标的符号，还有 $C$ 的符号。',
      },
    },
  ];
}
