import { linePolynomial } from '../algebra';
import type { Expression } from '../algebra/expression';
import type { Polynomial } from '../algebra/polynomial';
import { askEquation, type Ask, type Mistake } from '../derivation/ask';
import { lineMark } from '../derivation/marks';
import type { Named, Step, Worked } from '../derivation/step';
import {
  circleCircle,
  dropPerpendicular,
  equationsSubtracted,
  linearPart,
  normalOf,
  tidyLine,
  type Circle,
  type CirclePosition,
} from '../geometry';
import type { RealLine } from '../geometry/line';
import type { Text } from '../i18n/language';
import type { Real } from '../math/real';
import { isExact } from '../math/surd';
import { along, perpendicular } from '../math/surdPoint';
import { distinct, sumOf } from '../notation/arithmetic';
import { lineForm } from '../notation/line';
import { inStyle, math } from '../notation/math';
import type { Style } from '../notation/style';

const NO_CHORD: Text = {
  en: 'But this line misses both circles: they have no common point, and so no common chord.',
  zh: '但这条直线与两圆都不相交：两圆没有公共点，也就没有公共弦。',
};
const NO_LINE: Text = {
  en: 'No point makes that true. The circles are concentric, and have no common point.',
  zh: '这个等式不可能成立。两圆是同心圆，没有公共点。',
};
const TANGENT: Text = {
  en: 'The circles only touch, so this line is their tangent at that point, not a chord.',
  zh: '两圆相切，所以这条直线是切点处的公切线，而不是公共弦。',
};

/** Subtracting gives a line wherever the centers differ, but only circles that cross have a chord on it. */
const FINDINGS: Readonly<Record<CirclePosition, Text>> = {
  separate: NO_CHORD,
  contained: NO_CHORD,
  externallyTangent: TANGENT,
  internallyTangent: TANGENT,
  intersecting: { en: 'The common chord lies on this line.', zh: '这就是公共弦所在的直线。' },
  identical: { en: 'Nothing is left: the two are the same circle.', zh: '各项全部抵消：两圆重合。' },
};

export const CHORD_HINT: Text = {
  en: 'A common point satisfies both equations, and so it satisfies their difference.',
  zh: '公共点同时满足两个方程，也就满足两式相减得到的方程。',
};

const polynomialFor = ({ a, b, c }: RealLine): Polynomial | undefined =>
  isExact(a) && isExact(b) && isExact(c) ? linePolynomial(a, b, c) : undefined;

export function constantSignKept(first: Circle<Real>, second: Circle<Real>): Mistake<Polynomial> {
  return {
    name: 'constant-sign',
    gives: polynomialFor({
      ...equationsSubtracted(first, second),
      c: linearPart(first).c.add(linearPart(second).c),
    }),
    says: {
      en: 'The slope is right. Subtracting changes the sign of every term of the second equation, its constant too.',
      zh: '斜率对了。两式相减时，第二个方程的每一项都要变号，常数项也不例外。',
    },
  };
}

/** The line that holds whatever two circles share. Circles with one center have none. */
export function commonChord(
  first: Named<Circle<Real>>,
  second: Named<Circle<Real>>,
  { tex, numbers }: Style,
): Worked<RealLine | undefined, readonly [Step]> {
  const { position, distanceSquared } = circleCircle<Real>(first, second);
  const difference = equationsSubtracted(first, second);
  const line = distanceSquared.equals(0) ? undefined : tidyLine(difference);
  const general = (circle: Circle<Real>): Expression => {
    const { a, b, c } = linearPart(circle);
    return inStyle(numbers, math`${sumOf([[1, 'x^2'], [1, 'y^2'], [a, 'x'], [b, 'y'], [c]])} = 0`);
  };
  const [one, two] = [general(first), general(second)];
  const foot = line && dropPerpendicular<Real>(first.center, line).foot;
  const answer = line && polynomialFor(line);
  const step: Step = {
    name: 'chord',
    title: { en: 'Subtract the equations', zh: '两式相减' },
    why: {
      en: tex`Take the general form of $${second.name}$ from that of $${first.name}$. The squares cancel, and any common point still satisfies what is left.`,
      zh: tex`用圆 $${first.name}$ 的一般方程减去圆 $${second.name}$ 的，二次项抵消，而公共点仍然满足所得的方程。`,
    },
    numbers: [
      one,
      two,
      ...distinct([difference, line ?? difference].map((form) => inStyle(numbers, lineForm(form)))),
    ],
    conclusion: { text: line || position === 'identical' ? FINDINGS[position] : NO_LINE },
    marks: line &&
      foot && [
        lineMark(foot, along(foot, perpendicular(normalOf(line))), { dashed: position !== 'intersecting' }),
      ],
    ask:
      answer &&
      ((): Ask =>
        askEquation({
          prompt: {
            en: tex`Combine $${one}$ and $${two}$ into one equation with no squares in it.`,
            zh: tex`由 $${one}$ 和 $${two}$ 消去二次项，得到什么方程？`,
          },
          answer,
          mistakes: [{ ...constantSignKept(first, second), mayBeRight: true }],
          hint: CHORD_HINT,
          why: {
            en: 'With no squares it is a line, and every common point is on it.',
            zh: '没有二次项，它就是一条直线，而每个公共点都在这条直线上。',
          },
        })),
  };
  return { result: line, steps: [step] };
}
