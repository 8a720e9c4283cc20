import type { Expression } from '../../algebra/expression';
import type { Mistake } from '../../derivation/ask';
import { dropPerpendicular, lineAcross, type Line, type RealCircle, type RealLine } from '../../geometry';
import { verdictOf, type Verdict } from '../../geometry/verdict';
import type { Text } from '../../i18n/language';
import type { FractionLike } from '../../math/fraction';
import type { Real } from '../../math/real';
import { squareRoot } from '../../math/root';
import {
  along,
  offsetTo,
  perpendicular,
  squaredLength,
  type PointOver,
  type RealPoint,
} from '../../math/surdPoint';
import { D, R } from '../../notation/symbols';
import { tex } from '../../notation/tex';

/** A method works on any numbers, and with some a slip does no harm. */
export const whereWrong = <Value>(mistakes: readonly Mistake<Value>[]): Mistake<Value>[] =>
  mistakes.map((mistake) => ({ ...mistake, mayBeRight: true }));

/** The slips in the distance from a point to a line. Each gives a wrong d². */
export function distanceToLineMistakes<N extends Real>(
  point: PointOver<N | FractionLike>,
  line: Line<N>,
  what: Text = { en: 'the center', zh: '圆心' },
): Mistake<N>[] {
  const { value, normalSquared } = dropPerpendicular(point, line);
  return [
    {
      name: 'not-divided',
      gives: value.square() as N,
      mayBeRight: true,
      says: {
        en: tex`Putting ${what.en} into the line is only the top of the distance formula. Divide by $\sqrt{A^2 + B^2}$.`,
        zh: tex`把${what.zh}代入直线方程，得到的只是距离公式的分子，还要除以 $\sqrt{A^2 + B^2}$。`,
      },
    },
    {
      name: 'root-left-out',
      gives: value.div(normalSquared).square() as N,
      mayBeRight: true,
      says: {
        en: tex`Did you divide by $A^2 + B^2$? The distance formula divides by its square root.`,
        zh: tex`是不是除以 $A^2 + B^2$ 了？距离公式的分母是它的算术平方根。`,
      },
    },
    {
      name: 'constant-sign',
      gives: dropPerpendicular(point, { ...line, c: line.c.neg() as N }).distanceSquared,
      mayBeRight: true,
      says: {
        en: `Check the signs where ${what.en} goes into $Ax + By + C$: ${what.en}’s own, and that of $C$.`,
        zh: `把${what.zh}代入 $Ax + By + C$ 时，检查一下符号：${what.zh}坐标的符号，还有 $C$ 的符号。`,
      },
    },
  ];
}

/** The chord whose half has this square. */
export const chordFrom = (halfSquared: Real): Real | undefined =>
  halfSquared.sign() > 0 ? squareRoot(halfSquared).mul(2) : undefined;

export function chordMistakes(radiusSquared: Real, distanceSquared: Real): Mistake<Real>[] {
  return [
    {
      name: 'half-the-chord',
      gives: chordFrom(radiusSquared.sub(distanceSquared))?.div(2),
      says: {
        en: 'That is half the chord: the right triangle reaches only to its middle. Double it.',
        zh: '这是弦长的一半，直角三角形只到弦的中点。还要乘 2。',
      },
    },
    {
      name: 'squares-added',
      gives: chordFrom(radiusSquared.add(distanceSquared)),
      says: {
        en: tex`The radius is the triangle’s long side, so subtract: $${R}^2 - ${D}^2$.`,
        zh: tex`半径是直角三角形的斜边，应该相减：$${R}^2 - ${D}^2$。`,
      },
    },
  ];
}

/** For the slope at right angles to one that is not 0. */
export function perpendicularSlopeMistakes(slope: Real): Mistake<Real>[] {
  return whereWrong([
    {
      name: 'same-slope',
      gives: slope,
      says: {
        en: 'With the same slope the two run side by side. At right angles, the slopes multiply to $-1$.',
        zh: '斜率相等是平行。垂直时，两个斜率之积是 $-1$。',
      },
    },
    {
      name: 'sign-kept',
      gives: slope.div(slope.square()),
      says: {
        en: 'You turned the slope upside down. Change its sign as well.',
        zh: '斜率取了倒数，还要再变号，也就是取负倒数。',
      },
    },
    {
      name: 'not-inverted',
      gives: slope.neg(),
      says: {
        en: 'You changed the slope’s sign. Turn it upside down as well.',
        zh: '斜率变了号，还要再取倒数，也就是取负倒数。',
      },
    },
  ]);
}

export function tangentAtMistakes(
  center: RealPoint,
  point: RealPoint,
  name: Expression,
): Mistake<RealLine>[] {
  const normal = offsetTo(center, point);
  return [
    {
      name: 'radius-slope',
      gives: lineAcross(perpendicular(normal), point),
      says: {
        en: 'That line has the radius’s slope, so it runs through the center. The tangent is at right angles to it: the slopes multiply to $-1$.',
        zh: '这是用了半径的斜率，所得直线经过圆心。切线与半径垂直，两个斜率之积是 $-1$。',
      },
    },
    {
      name: 'sign-kept',
      gives: lineAcross({ x: normal.x, y: normal.y.neg() }, point),
      says: {
        en: 'You turned the radius’s slope upside down. Change its sign as well.',
        zh: '半径的斜率取了倒数，还要再变号，也就是取负倒数。',
      },
    },
    {
      name: 'not-inverted',
      gives: lineAcross({ x: normal.y, y: normal.x }, point),
      says: {
        en: 'You changed the sign of the radius’s slope. Turn it upside down as well.',
        zh: '半径的斜率变了号，还要再取倒数，也就是取负倒数。',
      },
    },
    {
      name: 'through-the-center',
      gives: lineAcross(normal, center),
      says: {
        en: tex`The slope is right, but that line passes through the center. It must pass through $${name}$.`,
        zh: tex`斜率对了，但这条直线经过的是圆心。切线应该经过 $${name}$。`,
      },
    },
  ];
}

/** For a tangent through a point outside. */
export function tangentFromMistakes(
  { center, radiusSquared }: RealCircle,
  point: RealPoint,
  name: Expression,
): Mistake<RealLine>[] {
  const gap = offsetTo(center, point);
  return [
    {
      name: 'as-if-on-the-circle',
      gives: lineAcross(gap, point),
      says: {
        en: tex`That would work for a point on the circle. $${name}$ is outside, so the right angle is not at $${name}$.`,
        zh: tex`这是点在圆上时的做法。$${name}$ 在圆外，直角并不在 $${name}$ 处。`,
      },
    },
    {
      name: 'chord-of-contact',
      gives: lineAcross(gap, along(center, gap, radiusSquared.div(squaredLength(gap)))),
      says: {
        en: 'That formula gives a tangent only for a point on the circle. From outside, it gives the line through the two points of contact.',
        zh: '这个公式只有点在圆上时才给出切线。点在圆外时，它给出的是过两个切点的直线。',
      },
    },
  ];
}

/** For the length from the point `from` to where its tangent touches, `to`. */
export function tangentLengthMistakes(
  radiusSquared: Real,
  distanceSquared: Real,
  from: Expression,
  to: Expression,
): Mistake<Real>[] {
  const d = squareRoot(distanceSquared);
  return [
    {
      name: 'to-the-center',
      gives: d,
      says: {
        en: tex`That is the distance to the center, the long side of the right triangle. $${from}${to}$ is one of its legs.`,
        zh: tex`这是 $${from}$ 到圆心的距离，是直角三角形的斜边。$${from}${to}$ 是一条直角边。`,
      },
    },
    {
      name: 'squares-added',
      gives: squareRoot(distanceSquared.add(radiusSquared)),
      says: {
        en: tex`The right angle is at $${to}$, so $${D}$ is the long side. Subtract: $${D}^2 - ${R}^2$.`,
        zh: tex`直角在切点 $${to}$ 处，$${D}$ 是斜边，应该相减：$${D}^2 - ${R}^2$。`,
      },
    },
    {
      name: 'lengths-subtracted',
      gives: d.sub(squareRoot(radiusSquared)),
      says: {
        en: 'That is the shortest way to the circle, straight toward its center. Subtract the squares, not the lengths.',
        zh: tex`这是 $${from}$ 到圆的最短距离。求切线长要用平方相减，不是长度相减。`,
      },
    },
    {
      name: 'root-left-out',
      gives: distanceSquared.sub(radiusSquared),
      says: {
        en: tex`That is $${from}${to}^2$. Take its square root.`,
        zh: tex`这是 $${from}${to}^2$，还要开平方。`,
      },
    },
  ];
}

export function comparedWithSquare(radiusSquared: Real, distanceSquared: Real): Mistake<Verdict> {
  return {
    name: 'square-for-radius',
    gives: verdictOf(distanceSquared.compare(radiusSquared.square())),
    says: {
      en: tex`Did you compare $${D}$ with $${R}^2$? Compare like with like: $${D}$ with $${R}$.`,
      zh: tex`是不是拿 $${D}$ 和 $${R}^2$ 比了？应该比较 $${D}$ 与 $${R}$。`,
    },
  };
}

export function slopeSignMistake(slope: Real): Mistake<Real> {
  return {
    name: 'sign-not-moved',
    gives: slope.neg(),
    mayBeRight: true,
    says: {
      en: 'Check the sign. The term in $x$ changes sign when it moves to the other side.',
      zh: '检查一下符号：含 $x$ 的项移到等号另一边要变号。',
    },
  };
}

/** For the blank in “distance from the center = ▢”, which makes a line a tangent. */
export function touchingAsk(radiusSquared: Real): { mistakes: Mistake<Real[]>[]; hint: Text; why: Text } {
  return {
    mistakes: whereWrong([
      {
        name: 'square-for-radius',
        gives: [radiusSquared],
        says: {
          en: tex`That is $${R}^2$. The left side is a distance, not its square.`,
          zh: tex`这是 $${R}^2$。等号左边是距离，不是距离的平方。`,
        },
      },
    ]),
    hint: {
      en: 'Any closer, and the line would cut the circle. Any farther, and it would miss.',
      zh: '再近一点，直线就与圆相交；再远一点，就相离。',
    },
    why: { en: tex`A tangent is a line with $${D} = ${R}$.`, zh: tex`切线就是满足 $${D} = ${R}$ 的直线。` },
  };
}
