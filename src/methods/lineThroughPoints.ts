import { askNumber } from '../derivation/ask';
import { pathMark } from '../derivation/marks';
import type { Named, Step, Worked } from '../derivation/step';
import { lineThrough, solveLine, type RealLine } from '../geometry';
import { offsetTo, type RealPoint } from '../math/surdPoint';
import { mark } from '../notation/math';
import { handy, shortened } from '../notation/rounding';
import type { Style } from '../notation/style';
import { SLOPE } from '../notation/symbols';
import { whereWrong } from './mistakes/lineMistakes';
import { pointSlope } from './pointSlope';

/** The line through two points: its slope, then the point-slope form. Points that coincide give none. */
export function lineThroughPoints(
  from: Named<RealPoint>,
  to: Named<RealPoint>,
  style: Style,
): Worked<RealLine | undefined> {
  const { math, tex } = style;
  const line = lineThrough(from, to);
  const head = {
    name: 'slope',
    title: {
      en: tex`Find the slope from $${from.name}$ to $${to.name}$`,
      zh: tex`求过 $${from.name}$、$${to.name}$ 的直线的斜率`,
    },
  };
  if (!line) {
    const why = {
      en: 'The two are the same point, and endlessly many lines pass through it.',
      zh: '这两个点重合，过它的直线有无数条。',
    };
    return { result: undefined, steps: [{ ...head, why }] };
  }
  const last = pointSlope(from, line, style);
  if (line.b.equals(0)) {
    const why = {
      en: 'Both points have the same $x$, so the line is vertical, and its slope is not defined.',
      zh: '两点的横坐标相同，直线是竖直的，斜率不存在。',
    };
    return { result: line, steps: [{ ...head, why }, last] };
  }

  const [{ slope }, gap, corner] = [solveLine(line), offsetTo(from, to), { x: to.x, y: from.y }];
  const legs = [pathMark([from, corner], { term: 'dx' }), pathMark([corner, to], { term: 'dy' })];
  const step: Step = {
    ...head,
    why: {
      en: 'A slope is how far the line rises for each unit that it goes across.',
      zh: '斜率是纵坐标的变化量与横坐标的变化量之比。',
    },
    letters: [math`${SLOPE} = \frac{y_2 - y_1}{x_2 - x_1}`],
    numbers: [
      math`${SLOPE} = \frac{${handy(to.y)} - ${handy(from.y)}}{${handy(to.x)} - ${handy(from.x)}} = ${mark('along', handy(slope))}`,
    ],
    marks: legs,
    ask: () =>
      askNumber({
        prompt: {
          en: tex`What is the slope of the line through $${from.name}$ and $${to.name}$?`,
          zh: tex`过 $${from.name}$、$${to.name}$ 的直线的斜率是多少？`,
        },
        answer: shortened(slope),
        asks: ['k', 'm'],
        mistakes: whereWrong([
          {
            name: 'run-over-rise',
            gives: gap.y.equals(0) ? undefined : gap.x.div(gap.y),
            says: {
              en: 'That is upside down. The change in $y$ goes on top.',
              zh: '分子、分母颠倒了，纵坐标之差是分子。',
            },
          },
          {
            name: 'orders-mixed',
            gives: slope.neg(),
            says: {
              en: 'Check the sign. Subtract in the same order above and below.',
              zh: '检查一下符号：分子、分母相减的顺序要一致。',
            },
          },
        ]),
        hint: { en: 'Divide the change in $y$ by the change in $x$.', zh: '用纵坐标之差除以横坐标之差。' },
        why: {
          en: 'Any two points of the line give the same slope.',
          zh: '在直线上任取两点，算出的斜率都相同。',
        },
        givens: legs,
      }),
  };
  return { result: line, steps: [step, last] };
}
