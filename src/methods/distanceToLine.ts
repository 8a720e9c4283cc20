import type { Expression } from '../algebra/expression';
import { askNumber } from '../derivation/ask';
import { circleMark, pathMark, rightAngleMark } from '../derivation/marks';
import type { Named, Step, Worked } from '../derivation/step';
import { dropPerpendicular, normalOf, type Perpendicular, type RealLine } from '../geometry';
import type { Real } from '../math/real';
import { squareRoot } from '../math/root';
import { along, perpendicular, type RealPoint } from '../math/surdPoint';
import { chain, withDecimal } from '../notation/arithmetic';
import { LINE_FORM, lineDistance } from '../notation/line';
import { mark } from '../notation/math';
import { handy, handyPoint, shortened } from '../notation/rounding';
import type { Style } from '../notation/style';
import { D } from '../notation/symbols';
import { leadingTo } from './mistakes/circleMistakes';
import { distanceToLineMistakes } from './mistakes/lineMistakes';

/** The distance from a point to a line, by the formula. It is called d, unless it is given a `symbol` such as r. */
export function distanceToLine(
  point: Named<RealPoint>,
  line: Named<RealLine>,
  { math, tex }: Style,
  symbol: Expression = D,
): Worked<Perpendicular<Real>, readonly [Step]> {
  const result = dropPerpendicular<Real>(point, line);
  const { value, normalSquared, foot, distance } = result;
  const [a, b, c] = [handy(line.a), handy(line.b), handy(line.c)];
  const { x, y } = handyPoint(point);
  const top = math`${a} \times ${mark('center', x)} + ${b} \times ${mark('center', y)} + ${c}`;
  const reduced = math`\frac{${handy(value.abs())}}{\sqrt{${handy(normalSquared)}}}`;
  const step: Step = {
    name: 'distance-to-line',
    title: {
      en: tex`Measure from $${point.name}$ to the line $${line.name}$`,
      zh: tex`求点 $${point.name}$ 到直线 $${line.name}$ 的距离`,
    },
    why: {
      en: tex`The shortest way meets the line at a right angle. Write the line as $${LINE_FORM}$, and put the point $(x_0, y_0)$ into the distance formula.`,
      zh: tex`垂线段最短。把直线写成 $${LINE_FORM}$，再把点 $(x_0, y_0)$ 代入点到直线的距离公式。`,
    },
    letters: [math`${symbol} = ${lineDistance('x_0', 'y_0')}`],
    numbers: [
      math`${symbol} = \frac{|${top}|}{\sqrt{${a}^2 + ${b}^2}}`,
      math`${chain('', !normalSquared.equals(1) && reduced, ...withDecimal(distance.value, 'distance'))}`,
    ],
    marks: value.equals(0)
      ? []
      : [
          pathMark([point, foot], { term: 'distance', label: symbol }),
          rightAngleMark(foot, point, along(foot, perpendicular(normalOf(line)))),
        ],
    ask: () =>
      askNumber({
        prompt: {
          en: tex`How far is $${point.name}$ from the line $${line.name}$?`,
          zh: tex`点 $${point.name}$ 到直线 $${line.name}$ 的距离是多少？`,
        },
        answer: shortened(distance.value),
        isLength: true,
        asks: ['d', 'r'],
        mistakes: leadingTo(
          distanceToLineMistakes<Real>(point, line, { en: 'the point', zh: '点' }),
          squareRoot,
        ),
        hint: {
          en: tex`For the line $${LINE_FORM}$ and the point $(x_0, y_0)$, it is $${lineDistance('x_0', 'y_0')}$.`,
          zh: tex`点 $(x_0, y_0)$ 到直线 $${LINE_FORM}$ 的距离是 $${lineDistance('x_0', 'y_0')}$。`,
        },
        why: {
          en: 'A circle of that radius around the point just touches the line.',
          zh: '以这个点为圆心、这个距离为半径的圆，恰好与直线相切。',
        },
        draw: (length) => [circleMark(point, Math.abs(length))],
      }),
  };
  return { result, steps: [step] };
}
