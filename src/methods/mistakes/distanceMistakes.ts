import type { Collision, Verdict } from '../../geometry';
import { verdictOf } from '../../geometry/verdict';
import type { Real, RealLike } from '../../math/real';
import { realOf, squareRoot } from '../../math/root';
import { realPoint, type RealPointLike } from '../../math/surdPoint';
import { add, lengthSquared, subtract } from '../../math/vector';
import { D, R } from '../../notation/symbols';
import { tex } from '../../notation/tex';
import type { Mistake } from '../../derivation/ask';

// The slips that go with measuring from one point to another.

export function gapsAdded({ x, y }: RealPointLike): Mistake<Real> {
  return {
    name: 'gaps-added',
    gives: realOf(x).abs().add(realOf(y).abs()).square(),
    mayBeRight: true,
    says: {
      en: 'Did you add the two gaps first? That walks around the corner. Square each gap, then add.',
      zh: '是不是先把两段间距加起来了？那是绕着直角走的路程。应该先分别平方，再相加。',
    },
  };
}

/** Each gives a wrong d². */
export function squaringMistakes(from: RealPointLike, to: RealPointLike): Mistake<Real>[] {
  const gap = subtract(realPoint(to), realPoint(from));
  const keepingSign = (part: Real): Real => part.mul(part.abs());
  return [
    gapsAdded(gap),
    {
      name: 'coordinates-added',
      gives: lengthSquared(add(realPoint(from), realPoint(to))),
      mayBeRight: true,
      says: {
        en: 'Did you add the coordinates? A gap is a difference: subtract one point’s from the other’s.',
        zh: '是不是把坐标相加了？间距是坐标之差，要用减法。',
      },
    },
    {
      name: 'negative-square',
      gives: keepingSign(gap.x).add(keepingSign(gap.y)),
      mayBeRight: true,
      says: {
        en: 'Did a minus sign outlive the squaring? A square is never negative: $(-3)^2 = 9$.',
        zh: '平方之后是不是还留着负号？平方不会是负数，例如 $(-3)^2 = 9$。',
      },
    },
  ];
}

/** For a question that asks for d². */
export function rootTaken(distanceSquared: RealLike): Mistake<Real> {
  return {
    name: 'root-taken',
    gives: lengthFrom(distanceSquared),
    says: {
      en: tex`That is $${D}$ itself. The question asks for $${D}^2$, so no root is needed.`,
      zh: tex`这是 $${D}$。题目要的是 $${D}^2$，不必开方。`,
    },
  };
}

/** Testing each gap by itself, against a point or an upright rectangle. */
export function boxForCircle({ gap, radiusSquared }: Collision<RealLike>): Mistake<Verdict> {
  const beyond = (part: RealLike): number => realOf(part).square().compare(radiusSquared);
  return {
    name: 'bounding-box',
    gives: verdictOf(Math.max(beyond(gap.x), beyond(gap.y))),
    says: {
      en: tex`Did you compare each gap with $${R}$ by itself? That tests the square around the circle, whose corners stick out.`,
      zh: tex`是不是把两段间距分别和 $${R}$ 比了？那样判断的是圆的外切正方形，它的四个角在圆外。`,
    },
  };
}

/** The length that a wrong square leads to, where it has one. */
export const lengthFrom = (squared: RealLike): Real | undefined =>
  realOf(squared).sign() > 0 ? squareRoot(squared) : undefined;
