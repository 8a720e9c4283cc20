import { circlePolynomial } from '../../algebra';
import type { Polynomial } from '../../algebra/polynomial';
import type { Circle, Collision, Verdict } from '../../geometry';
import { exact, isZero, type Fraction } from '../../math/fraction';
import { Surd, type SurdLike } from '../../math/surd';
import { scale, type Vector } from '../../math/vector';
import { A, D, R } from '../../notation/symbols';
import { tex } from '../../notation/tex';
import type { Mistake } from '../../derivation/ask';

// The slips that go with reading or writing any circle's equation.

export function centerMistakes({ x, y }: Vector): Mistake<Vector>[] {
  const oneSign = {
    en: tex`One coordinate is right, and the other has its sign flipped. Each bracket is $0$ at the center: check both.`,
    zh: tex`有一个坐标对了，另一个的符号反了。把圆心代入，每个括号都应该等于 $0$，两个都检验一下。`,
  };
  // With a 0 in the center, flipping one sign is either no change or the same as flipping both.
  const hasTwoSigns = !isZero(x) && !isZero(y);
  return [
    {
      name: 'both-signs',
      gives: scale({ x, y }, exact(-1)),
      says: {
        en: tex`The signs are flipped. The bracket is $x - ${A}$, so the number in it has the opposite sign to the center’s.`,
        zh: tex`符号弄反了。括号里是 $x - ${A}$，所以括号里的数与圆心坐标的符号相反。`,
      },
    },
    { name: 'x-sign', gives: hasTwoSigns ? { x: x.neg(), y } : undefined, says: oneSign },
    { name: 'y-sign', gives: hasTwoSigns ? { x, y: y.neg() } : undefined, says: oneSign },
    {
      name: 'swapped',
      gives: { x: y, y: x },
      says: {
        en: 'The two coordinates have changed places. The number that goes with $x$ comes first.',
        zh: '两个坐标写反了。和 $x$ 在一起的那个数是横坐标，写在前面。',
      },
    },
  ];
}

export function squareForRadius(radiusSquared: Fraction): Mistake<SurdLike> {
  return {
    name: 'square-for-radius',
    gives: radiusSquared,
    says: {
      en: tex`That is $${R}^2$. One more step: take its square root.`,
      zh: tex`这是 $${R}^2$。还差一步：开平方才是半径。`,
    },
  };
}

export function diameterForRadius(radiusSquared: Fraction): Mistake<SurdLike> {
  return {
    name: 'diameter',
    gives: Surd.sqrt(radiusSquared).mul(2),
    says: {
      en: 'That is the diameter. The radius goes only from the center to the circle, so it is half as long.',
      zh: '这是直径。半径是从圆心到圆周的距离，只有它的一半。',
    },
  };
}

export function radiusMistakes({ radiusSquared }: Circle): Mistake<SurdLike>[] {
  return [squareForRadius(radiusSquared), diameterForRadius(radiusSquared)];
}

/** Carries mistakes in one kind of answer over to another that is worked out from it. */
export function leadingTo<From, To>(
  mistakes: readonly Mistake<From>[],
  follow: (wrong: From) => To | undefined,
): Mistake<To>[] {
  return mistakes.map(({ gives, ...mistake }) => ({
    ...mistake,
    gives: gives === undefined ? undefined : follow(gives),
  }));
}

/** For reading an equation into a picture. */
export function drawingMistakes(circle: Circle): Mistake<Polynomial>[] {
  const { center, radiusSquared } = circle;
  return [
    ...leadingTo(centerMistakes(center), (wrong) => circlePolynomial(wrong, radiusSquared)),
    ...leadingTo(radiusMistakes(circle), (wrong) => circlePolynomial(center, Surd.of(wrong).square())),
  ];
}

/** For writing a circle's equation. */
export function equationMistakes(circle: Circle): Mistake<Polynomial>[] {
  return [
    ...drawingMistakes(circle).filter(({ name }) => name !== 'square-for-radius'),
    {
      name: 'radius-not-squared',
      gives: circlePolynomial(circle.center, Surd.sqrt(circle.radiusSquared)),
      says: {
        en: tex`The center is right, but the other side holds $${R}$. It should hold $${R}^2$.`,
        zh: tex`圆心对了，但等号另一边写成了 $${R}$，应该是 $${R}^2$。`,
      },
    },
  ];
}

/** Comparing d² with r, which calls nearly everything apart. */
export function unsquaredRadius({ verdict, distanceSquared, radiusSquared }: Collision): Mistake<Verdict> {
  const misleads = verdict !== 'apart' && distanceSquared.pow(2).gt(radiusSquared);
  const says = {
    en: tex`Did you compare $${D}^2$ with $${R}$? Compare like with like: $${D}^2$ with $${R}^2$.`,
    zh: tex`是不是拿 $${D}^2$ 和 $${R}$ 比了？两边都要平方：比较 $${D}^2$ 与 $${R}^2$。`,
  };
  return { name: 'radius-not-squared', gives: misleads ? 'apart' : undefined, says };
}
