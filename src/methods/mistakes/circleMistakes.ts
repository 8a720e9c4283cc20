import { circlePolynomial } from '../../algebra';
import { minus, monomial, plus, times, type Polynomial } from '../../algebra/polynomial';
import type { Circle, Collision, Verdict } from '../../geometry';
import type { Real, RealLike } from '../../math/real';
import { realOf, squareRoot } from '../../math/root';
import { isExact } from '../../math/surd';
import { realPoint, type RealPoint, type RealPointLike } from '../../math/surdPoint';
import { ORIGIN } from '../../math/vector';
import { A, D, R } from '../../notation/symbols';
import { tex } from '../../notation/tex';
import type { Mistake } from '../../derivation/ask';

// The slips that go with reading or writing any circle's equation.

export function centerMistakes(center: RealPointLike): Mistake<RealPoint>[] {
  const { x, y } = realPoint(center);
  const oneSign = {
    en: tex`One coordinate is right, and the other has its sign flipped. Each bracket is $0$ at the center: check both.`,
    zh: tex`有一个坐标对了，另一个的符号反了。把圆心代入，每个括号都应该等于 $0$，两个都检验一下。`,
  };
  // With a 0 in the center, flipping one sign is either no change or the same as flipping both.
  const hasTwoSigns = !x.equals(0) && !y.equals(0);
  return [
    {
      name: 'both-signs',
      gives: { x: x.neg(), y: y.neg() },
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

export function squareForRadius(radiusSquared: RealLike): Mistake<Real> {
  return {
    name: 'square-for-radius',
    gives: realOf(radiusSquared),
    says: {
      en: tex`That is $${R}^2$. One more step: take its square root.`,
      zh: tex`这是 $${R}^2$。还差一步：开平方才是半径。`,
    },
  };
}

export function diameterForRadius(radiusSquared: RealLike): Mistake<Real> {
  return {
    name: 'diameter',
    gives: squareRoot(radiusSquared).mul(2),
    says: {
      en: 'That is the diameter. The radius goes only from the center to the circle, so it is half as long.',
      zh: '这是直径。半径是从圆心到圆周的距离，只有它的一半。',
    },
  };
}

export function radiusMistakes({ radiusSquared }: Circle<RealLike>): Mistake<Real>[] {
  return [
    squareForRadius(radiusSquared),
    diameterForRadius(radiusSquared),
    {
      name: 'halved-for-root',
      gives: realOf(radiusSquared).div(2),
      givesWay: true,
      says: {
        en: tex`Did you halve $${R}^2$? A square is a number times itself, so take the square root.`,
        zh: tex`是不是把 $${R}^2$ 除以 $2$ 了？平方是一个数乘它自己，所以要开平方。`,
      },
    },
  ];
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

/** A circle's equation, where its numbers are exact and so can be typed. */
export function equationOf({ x, y }: RealPointLike, radiusSquared: RealLike): Polynomial | undefined {
  return isExact(x) && isExact(y) && isExact(radiusSquared)
    ? circlePolynomial({ x, y }, radiusSquared)
    : undefined;
}

/** For reading an equation into a picture. */
export function drawingMistakes(circle: Circle<RealLike>): Mistake<Polynomial>[] {
  const { center, radiusSquared } = circle;
  return [
    ...leadingTo(centerMistakes(center), (wrong) => equationOf(wrong, radiusSquared)),
    ...leadingTo(radiusMistakes(circle), (wrong) => equationOf(center, wrong.square())),
  ];
}

/** The right numbers, in the wrong shape of equation. */
function shapeMistakes({ center: { x, y }, radiusSquared }: Circle<RealLike>): Mistake<Polynomial>[] {
  if (!isExact(x) || !isExact(y) || !isExact(radiusSquared)) return [];
  const [across, up] = [minus(monomial(1, 1, 0), monomial(x)), minus(monomial(1, 0, 1), monomial(y))];
  const [radius, right] = [squareRoot(radiusSquared), monomial(radiusSquared)];
  const squaresLeftOff = {
    name: 'squares-left-off',
    says: {
      en: tex`The squares are missing, so that is a straight line. By Pythagoras both brackets are squared, and so is $${R}$.`,
      zh: tex`漏了平方，这样得到的是一条直线。根据勾股定理，两个括号和 $${R}$ 都要平方。`,
    },
  };
  const oneSquareLeftOff = {
    name: 'one-square-left-off',
    says: { en: 'One bracket has lost its square. Both need one.', zh: '有一个括号漏了平方，两个都要平方。' },
  };
  return [
    { ...squaresLeftOff, gives: minus(plus(across, up), right) },
    { ...squaresLeftOff, gives: isExact(radius) ? minus(plus(across, up), monomial(radius)) : undefined },
    { ...oneSquareLeftOff, gives: minus(plus(times(across, across), up), right) },
    { ...oneSquareLeftOff, gives: minus(plus(across, times(up, up)), right) },
    {
      name: 'squares-subtracted',
      gives: minus(minus(times(across, across), times(up, up)), right),
      says: {
        en: 'The two squares are added, as in Pythagoras. A minus goes only inside a bracket.',
        zh: '两个平方要相加，就像勾股定理那样。减号只出现在括号里。',
      },
    },
    {
      name: 'center-left-out',
      gives: equationOf(ORIGIN, radiusSquared),
      says: {
        en: 'That circle is about the origin. Take the center’s coordinates away from $x$ and $y$ before squaring.',
        zh: '这个圆的圆心在原点。$x$ 和 $y$ 要先分别减去圆心的坐标，再平方。',
      },
    },
    {
      name: 'signs-and-radius',
      gives: equationOf({ x: realOf(x).neg(), y: realOf(y).neg() }, radius),
      says: {
        en: tex`Two slips: the signs in the brackets are flipped, and the right side should hold $${R}^2$.`,
        zh: tex`有两处错了：括号里的符号反了；等号右边应该是 $${R}^2$。`,
      },
    },
    {
      name: 'doubled-for-squared',
      gives: equationOf({ x, y }, radius.mul(2)),
      says: {
        en: tex`Did you double $${R}$? $${R}^2$ is $${R}$ times itself.`,
        zh: tex`是不是把 $${R}$ 乘 $2$ 了？$${R}^2$ 是 $${R}$ 乘它自己。`,
      },
    },
  ].map((mistake) => ({ ...mistake, givesWay: true }));
}

/** For writing a circle's equation. */
export function equationMistakes(circle: Circle<RealLike>): Mistake<Polynomial>[] {
  return [
    ...drawingMistakes(circle).filter(
      ({ name }) => name !== 'square-for-radius' && name !== 'halved-for-root',
    ),
    {
      name: 'radius-not-squared',
      gives: equationOf(circle.center, squareRoot(circle.radiusSquared)),
      says: {
        en: tex`The center is right, but the other side holds $${R}$. It should hold $${R}^2$.`,
        zh: tex`圆心对了，但等号另一边写成了 $${R}$，应该是 $${R}^2$。`,
      },
    },
    ...shapeMistakes(circle),
  ];
}

/** Comparing d² with r, which calls nearly everything apart. */
export function unsquaredRadius({
  verdict,
  distanceSquared,
  radiusSquared,
}: Omit<Collision<RealLike>, 'closest' | 'gap'>): Mistake<Verdict> {
  const misleads = verdict !== 'apart' && realOf(distanceSquared).square().compare(radiusSquared) > 0;
  const says = {
    en: tex`Did you compare $${D}^2$ with $${R}$? Compare like with like: $${D}^2$ with $${R}^2$.`,
    zh: tex`是不是拿 $${D}^2$ 和 $${R}$ 比了？两边都要平方：比较 $${D}^2$ 与 $${R}^2$。`,
  };
  return { name: 'radius-not-squared', gives: misleads ? 'apart' : undefined, says };
}
