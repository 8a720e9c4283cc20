import type { Polynomial } from '../../algebra/polynomial';
import type { Mistake } from '../../derivation/ask';
import type { Circle } from '../../geometry';
import type { Real, RealLike } from '../../math/real';
import { realOf } from '../../math/root';
import { along, realPoint, squaredLength, type RealPoint, type RealPointLike } from '../../math/surdPoint';
import { ORIGIN } from '../../math/vector';
import { R } from '../../notation/symbols';
import { tex } from '../../notation/tex';
import { centerMistakes, equationMistakes, equationOf, leadingTo, radiusMistakes } from './circleMistakes';
import { lengthFrom } from './distanceMistakes';

// The slips of completing the squares in leading · (x² + y² + Dx + Ey + F) = 0.

interface Misread {
  readonly center: RealPointLike;
  readonly radiusSquared: Real;
}

const scaled = (point: RealPointLike, factor: RealLike): RealPoint => along(ORIGIN, point, factor);

/** What each slip makes of the center and r². */
export function completingMistakes(
  { center, radiusSquared }: Circle<RealLike>,
  leading: RealLike = 1,
): Mistake<Misread>[] {
  const corners = squaredLength(realPoint(center));
  const constant = corners.sub(radiusSquared);
  const sized = (wrong: Real): Misread => ({ center, radiusSquared: wrong });
  const stretched = (factor: RealLike, wrongConstant: Real): Misread => ({
    center: scaled(center, factor),
    radiusSquared: corners.mul(realOf(factor).square()).sub(wrongConstant),
  });
  return [
    {
      name: 'leading-ignored',
      gives: realOf(leading).equals(1) ? undefined : stretched(leading, constant.mul(leading)),
      says: {
        en: tex`Did you start without dividing? Completing the square needs a plain $x^2$, so first divide every term by $${leading}$.`,
        zh: tex`是不是没有先除以二次项的系数？配方要求 $x^2$ 的系数是 1，先把每一项都除以 $${leading}$。`,
      },
    },
    {
      name: 'not-halved',
      gives: stretched(2, constant),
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

export function readCenterMistakes(
  circle: Circle<RealLike>,
  leading: RealLike = 1,
): Mistake<RealPointLike>[] {
  const slips = leadingTo(completingMistakes(circle, leading), ({ center }) =>
    center === circle.center ? undefined : center,
  );
  return [...centerMistakes(circle.center), ...slips];
}

export function readRadiusMistakes(circle: Circle<RealLike>, leading: RealLike = 1): Mistake<RealLike>[] {
  return [
    ...radiusMistakes(circle),
    ...leadingTo(completingMistakes(circle, leading), ({ radiusSquared }) => lengthFrom(radiusSquared)),
  ];
}

export function standardFormMistakes(circle: Circle<RealLike>, leading: RealLike = 1): Mistake<Polynomial>[] {
  return [
    ...equationMistakes(circle),
    ...leadingTo(completingMistakes(circle, leading), ({ center, radiusSquared }) =>
      radiusSquared.sign() > 0 ? equationOf(center, radiusSquared) : undefined,
    ),
  ];
}

/** For the other way: multiplying the standard form out. */
export function expandingMistakes({ center, radiusSquared }: Circle<RealLike>): Mistake<Polynomial>[] {
  const corners = squaredLength(realPoint(center));
  const withConstant = (at: RealPointLike, constant: Real): Polynomial | undefined =>
    equationOf(at, squaredLength(realPoint(at)).sub(constant));
  return [
    {
      name: 'middle-not-doubled',
      gives: withConstant(scaled(center, 0.5), corners.sub(radiusSquared)),
      says: {
        en: 'The middle term of a square is doubled: $(x - 3)^2 = x^2 - 6x + 9$.',
        zh: '完全平方展开后，中间一项要乘 2，例如 $(x - 3)^2 = x^2 - 6x + 9$。',
      },
    },
    {
      name: 'constant-sign',
      gives: withConstant(center, corners.add(radiusSquared)),
      says: {
        en: tex`$${R}^2$ changes its sign when it moves to the left side.`,
        zh: tex`$${R}^2$ 移到左边时要变号。`,
      },
    },
    {
      name: 'corners-dropped',
      gives: withConstant(center, realOf(radiusSquared).neg()),
      says: {
        en: 'Each square also gives a number of its own. Collect those two into the constant term.',
        zh: '每个完全平方展开后还有一个常数，要把这两个数也并入常数项。',
      },
    },
  ];
}
