import { circlePolynomial } from '../../algebra';
import type { Polynomial } from '../../algebra/polynomial';
import type { Circle } from '../../geometry';
import { exact, ONE, type Fraction } from '../../math/fraction';
import type { RealLike } from '../../math/real';
import type { RealPointLike } from '../../math/surdPoint';
import { lengthSquared, scale } from '../../math/vector';
import { tex } from '../../notation/tex';
import {
  centerMistakes,
  equationMistakes,
  leadingTo,
  radiusMistakes,
} from './circleMistakes';
import { lengthFrom } from './distanceMistakes';
import type { Mistake } from '../../derivation/ask';

// The slips of completing the squares in leading · (x² + y² + Dx + Ey + F) = 0.

/** What each slip makes of the center and r². */
export function completingMistakes({ center, radiusSquared }: Circle, leading = ONE): Mistake<Circle>[] {
  const corners = lengthSquared(center);
  const constant = corners.sub(radiusSquared);
  const sized = (wrong: Fraction): Circle => ({ center, radiusSquared: wrong });
  const stretched = (factor: Fraction, wrongConstant: Fraction): Circle => ({
    center: scale(center, factor),
    radiusSquared: corners.mul(factor.pow(2)).sub(wrongConstant),
  });
  return [
    {
      name: 'leading-ignored',
      gives: leading.equals(1) ? undefined : stretched(leading, constant.mul(leading)),
      says: {
        en: tex`Did you start without dividing? Completing the square needs a plain $x^2$, so first divide every term by $${leading}$.`,
        zh: tex`是不是没有先除以二次项的系数？配方要求 $x^2$ 的系数是 1，先把每一项都除以 $${leading}$。`,
      },
    },
    {
      name: 'not-halved',
      gives: stretched(exact(2), constant),
      says: {
        en: 'Did you use the whole coefficients of $x$ and $y$? Each bracket takes half: $x^2 - 6x + 9 = (x - 3)^2$.',
        zh: '是不是直接用了一次项的系数？括号里的数是它的一半，例如 $x^2 - 6x + 9 = (x - 3)^2$。',
      },
    },
    {
      name: 'one-side-only',
      gives: sized(constant.neg()),
      says: {
        en: 'The two numbers that complete the squares went to the left side only. Add them to the right side too.',
        zh: '配方时补上的两个数只加在了左边。右边也要加上它们。',
      },
    },
    {
      name: 'constant-sign',
      gives: sized(corners.add(constant)),
      says: {
        en: 'Look at the constant term: it changes its sign when it moves to the other side.',
        zh: '看看常数项：移到等号另一边时要变号。',
      },
    },
    {
      name: 'constant-dropped',
      gives: sized(corners),
      says: {
        en: 'The constant term got lost. Move it to the right side, and add the two squares to it.',
        zh: '常数项漏掉了。把它移到右边，再加上配方补的两个数。',
      },
    },
  ];
}

export function readCenterMistakes(circle: Circle, leading = ONE): Mistake<RealPointLike>[] {
  const slips = leadingTo(completingMistakes(circle, leading), ({ center }) =>
    center === circle.center ? undefined : center,
  );
  return [...centerMistakes(circle.center), ...slips];
}

export function readRadiusMistakes(circle: Circle, leading = ONE): Mistake<RealLike>[] {
  return [
    ...radiusMistakes(circle),
    ...leadingTo(completingMistakes(circle, leading), ({ radiusSquared }) => lengthFrom(radiusSquared)),
  ];
}

export function standardFormMistakes(circle: Circle, leading = ONE): Mistake<Polynomial>[] {
  return [
    ...equationMistakes(circle),
    ...leadingTo(completingMistakes(circle, leading), ({ center, radiusSquared }) =>
      radiusSquared.gt(0) ? circlePolynomial(center, radiusSquared) : undefined,
    ),
  ];
}
