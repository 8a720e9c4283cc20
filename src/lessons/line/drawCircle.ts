import { circlePolynomial, linePolynomial } from '../../algebra';
import type { Expression } from '../../algebra/expression';
import type { Polynomial } from '../../algebra/polynomial';
import type { Circle, Line, SurdCircle } from '../../geometry';
import type { Fraction } from '../../math/fraction';
import type { Random } from '../../math/random';
import { Surd } from '../../math/surd';
import { surdPoint } from '../../math/surdPoint';
import { ORIGIN, type Vector } from '../../math/vector';
import { standardForm } from '../../notation/circle';
import { zeroForm } from '../../notation/arithmetic';
import { inStyle } from '../../notation/math';
import type { Level } from '../../practice/seed';
import { discMarks, type Mark } from '../../derivation/marks';
import { tidyPoint } from '../../practice/tidyNumbers';

/** A circle as a practice question states it. */
export interface Stated extends Circle {
  readonly exact: SurdCircle;
  readonly equation: Expression;
  readonly marks: readonly Mark[];
}

export const drawCenter = (random: Random, level: Level): Vector =>
  level === 1 ? ORIGIN : tidyPoint(random, 2, 4);

/** In standard form, until level 3 leaves the squares to be completed. */
export function stateCircle(level: Level, center: Vector, radiusSquared: Fraction): Stated {
  return {
    center,
    radiusSquared,
    exact: { center: surdPoint(center), radiusSquared: Surd.of(radiusSquared) },
    equation:
      level === 3
        ? inStyle('fraction', zeroForm(circlePolynomial(center, radiusSquared)))
        : standardForm(center, radiusSquared),
    marks: discMarks(center, Surd.sqrt(radiusSquared)),
  };
}

export const polynomialOf = ({ a, b, c }: Line): Polynomial => linePolynomial(a, b, c);
