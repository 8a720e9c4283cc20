import { circlePolynomial } from '../../algebra';
import type { Expression } from '../../algebra/expression';
import { monomial, times, type Polynomial } from '../../algebra/polynomial';
import type { Circle } from '../../geometry';
import { exact, isWhole, isZero, type Fraction } from '../../math/fraction';
import type { Random } from '../../math/random';
import { lengthSquared } from '../../math/vector';
import { plain } from '../../notation/plain';
import { zeroForm } from '../../notation/arithmetic';
import type { QuestionWorking } from '../../practice/question';
import type { Level } from '../../practice/seed';
import { tidyPoint, tidyRadiusSquared } from '../../practice/tidyNumbers';
import { equationRow } from '../../scene/solveLink';
import type { Scene } from './solve';

interface Drawn extends Circle {
  readonly leading: Fraction;
  /** F, once the equation is divided through. */
  readonly constant: Fraction;
  readonly polynomial: Polynomial;
  readonly equation: Expression;
}

/** Whole numbers throughout. Level 2 brings roots, and level 3 a leading coefficient and halves. */
export function drawCircle(
  random: Random,
  level: Level,
  radiusSquared = tidyRadiusSquared(random, level === 1 ? 1 : random.pick([2, 3])),
): Drawn | undefined {
  const center = tidyPoint(random, level === 3 ? 3 : 2, level === 1 ? 4 : 5);
  const leading = exact(level < 3 ? 1 : isWhole(center.x) ? random.whole(2, 3) : 4);
  const constant = lengthSquared(center).sub(radiusSquared);
  // Without a constant term, half of the mistakes could not be made.
  if (isZero(constant)) return undefined;
  const polynomial = times(circlePolynomial(center, radiusSquared), monomial(leading));
  return { center, radiusSquared, leading, constant, polynomial, equation: zeroForm(polynomial) };
}

/** `sought` is what the question asks of the circle c, as Solve writes it. */
export const workingOf = (equation: Expression, sought: string, until = 'read'): QuestionWorking<Scene> => ({
  scene: { eq: plain(equation) },
  until,
  problem: [equationRow('c', equation), `find ${sought}`],
});
