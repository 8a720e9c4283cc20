import { askNumber } from '../derivation/ask';
import { straightMark } from '../derivation/marks';
import type { Named, Step, Worked } from '../derivation/step';
import { solveLine, type RealLine } from '../geometry';
import type { Real } from '../math/real';
import { solvedForm } from '../notation/line';
import { mark } from '../notation/math';
import { handy, shortened } from '../notation/rounding';
import type { Style } from '../notation/style';
import { SLOPE } from '../notation/symbols';
import { whereWrong } from './mistakes/lineMistakes';

/** The slope of a line that is known by its equation. A vertical line has none. */
export function slope(
  line: Named<RealLine>,
  { math, tex }: Style,
): Worked<Real | undefined, readonly [Step]> {
  const head = {
    name: 'slope',
    title: { en: 'Read off the slope', zh: '求斜率' },
    why: {
      en: 'Solve the equation for $y$. The slope is the number in front of $x$.',
      zh: '把方程化为斜截式，$x$ 的系数就是斜率。',
    },
    numbers: [math`${solvedForm(line, shortened)}`],
    marks: [straightMark(line, { term: 'along' })],
  };
  if (line.b.equals(0)) {
    const text = {
      en: 'There is no $y$: the line is vertical, and has no slope.',
      zh: '方程中没有 $y$，直线垂直于 $x$ 轴，斜率不存在。',
    };
    return { result: undefined, steps: [{ ...head, conclusion: { text } }] };
  }
  const result = solveLine(line).slope;
  const step: Step = {
    ...head,
    conclusion: { lines: [math`${SLOPE} = ${mark('along', handy(result))}`] },
    ask: () =>
      askNumber({
        prompt: {
          en: tex`What is the slope of the line $${line.name}$?`,
          zh: tex`直线 $${line.name}$ 的斜率是多少？`,
        },
        answer: shortened(result),
        asks: ['k', 'm'],
        mistakes: whereWrong([
          {
            name: 'sign-kept',
            gives: result.neg(),
            says: {
              en: 'The $x$ term changes sign when it crosses to the other side.',
              zh: '含 $x$ 的项移到另一边要变号。',
            },
          },
        ]),
        hint: { en: 'Get $y$ alone on one side.', zh: '把 $y$ 单独放在一边。' },
      }),
  };
  return { result, steps: [step] };
}
