import type { Expression } from '../algebra/expression';
import { tidyLine, type Line } from '../geometry';
import { exact } from '../math/fraction';
import type { Random } from '../math/random';
import { Surd } from '../math/surd';
import { dot, lengthSquared, vector, type Vector } from '../math/vector';
import { lineForm, solvedForm } from '../notation/line';
import { inStyle } from '../notation/math';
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
export const statedLine = (line: Line): Expression =>
  line.a.equals(0) || line.b.equals(0) ? inStyle('fraction', solvedForm(line)) : lineForm(line);
