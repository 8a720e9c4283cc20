import type { Expression } from '../algebra/expression';
import { askChoice } from '../derivation/ask';
import { centerMark, circleMark, dotMark, pathMark } from '../derivation/marks';
import type { Named, Step, Worked } from '../derivation/step';
import { circlePoint, type Circle, type Collision, type Verdict } from '../geometry';
import type { Text } from '../i18n/language';
import type { Real } from '../math/real';
import { squareRoot } from '../math/root';
import type { RealPoint } from '../math/surdPoint';
import { chain, coordinates } from '../notation/arithmetic';
import { standardForm } from '../notation/circle';
import { comparedNumbers, comparison, POINT_VERDICTS, verdictSign } from '../notation/comparison';
import { inStyle, isRounded, mark } from '../notation/math';
import { readable } from '../notation/rounding';
import type { Style } from '../notation/style';
import { D, R } from '../notation/symbols';
import type { Term } from '../notation/terms';
import { squaredLegs } from './distance';
import { unsquaredRadius } from './mistakes/circleMistakes';
import { boxForCircle } from './mistakes/distanceMistakes';
import { verdictMistakes } from './mistakes/verdictMistakes';

const PLACES: Readonly<Record<Verdict, Text>> = {
  apart: { en: 'outside', zh: '外' },
  touching: { en: 'on', zh: '上' },
  overlapping: { en: 'inside', zh: '内' },
};

export const POSITION_HINT: Text = {
  en: 'Put the point’s $x$ and $y$ into the left side, and compare the result with the right side.',
  zh: '把点的坐标代入方程左边，再把结果与右边比较。',
};

/** Whether a point is inside, on or outside a circle: d² against r². `term` is the point's color. */
export function pointPosition(
  point: Named<RealPoint>,
  circle: Named<Circle<Real>>,
  { math, tex, numbers }: Style,
  term: Term = 'point',
): Worked<Collision<Real>, readonly [Step]> {
  const { center, radiusSquared } = circle;
  const found = circlePoint(circle, point);
  const place = PLACES[found.verdict];
  const leg = (axis: 'x' | 'y'): Expression =>
    math`${mark(term, readable(point[axis]))} - ${mark('center', readable(center[axis]))}`;
  const legs = squaredLegs({ x: readable(found.gap.x.neg()), y: readable(found.gap.y.neg()) });
  const [squared] = comparedNumbers(found);
  const reach = pathMark([center, point], { term: 'distance', label: D });
  const step: Step = {
    name: 'position',
    title: {
      en: tex`Test $${point.name}$ against $${circle.name}$`,
      zh: tex`判断点 $${point.name}$ 与圆 $${circle.name}$ 的位置关系`,
    },
    why: {
      en: tex`Put the coordinates of $${point.name}$ into the left side of the standard form. That gives its squared distance from the center, to compare with $${R}^2$.`,
      zh: tex`把点 $${point.name}$ 的坐标代入标准方程的左边，得到它到圆心的距离的平方，再和 $${R}^2$ 比较。`,
    },
    numbers: [
      math`${D}^2 = ${leg('x')}^2 + ${leg('y')}^2`, // Rounded legs would not give these digits.
      chain('', !isRounded(legs) && inStyle(numbers, legs), inStyle(numbers, mark('distance', squared))),
    ],
    conclusion: {
      lines: [inStyle(numbers, comparison(found))],
      text: {
        en: tex`So $${point.name}$ is ${place.en} $${circle.name}$.`,
        zh: tex`所以点 $${point.name}$ 在圆 $${circle.name}$ ${place.zh}。`,
      },
    },
    marks: [reach],
    ask: () => {
      const [at, equation] = [coordinates(point, term), standardForm(center, radiusSquared)];
      const finding = math`${D}^2 ${verdictSign(found)} ${R}^2`;
      return askChoice({
        prompt: {
          en: tex`Is $${at}$ inside, on or outside the circle $${equation}$?`,
          zh: tex`点 $${at}$ 在圆 $${equation}$ 的内部、圆上，还是外部？`,
        },
        options: POINT_VERDICTS,
        answer: found.verdict,
        mistakes: [unsquaredRadius(found), boxForCircle(found), ...verdictMistakes(found.verdict)],
        hint: POSITION_HINT,
        why: {
          en: tex`The left side is the squared distance from the center, and here $${finding}$.`,
          zh: tex`方程左边是点到圆心的距离的平方，这里 $${finding}$。`,
        },
        givens: [centerMark(center), dotMark(point, { term, label: point.name })],
        reveals: [circleMark(center, squareRoot(radiusSquared)), reach],
      });
    },
  };
  return { result: found, steps: [step] };
}
