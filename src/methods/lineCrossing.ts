import type { Expression } from '../algebra/expression';
import { askPoint } from '../derivation/ask';
import { dotMark } from '../derivation/marks';
import type { Named, Step, Worked } from '../derivation/step';
import { crossingOf, solveLine, type RealLine } from '../geometry';
import type { RealPoint } from '../math/surdPoint';
import { chain, distinct, pointLabel } from '../notation/arithmetic';
import { handySum, solvedForm } from '../notation/line';
import { letter } from '../notation/math';
import { handy, shortened } from '../notation/rounding';
import type { Style } from '../notation/style';
import { whereWrong } from './mistakes/lineMistakes';

const NO_CROSSING = {
  parallel: {
    en: 'The letter has dropped out, and what is left is not 0. So the lines are parallel.',
    zh: '未知数消去了，剩下的数不是 0，方程无解，所以两条直线平行。',
  },
  same: {
    en: 'That is always true, so the two are one and the same line.',
    zh: '这个等式恒成立，所以两条直线重合。',
  },
};

/** Where two lines meet, by substitution. The point is called `name`. */
export function lineCrossing(
  one: Named<RealLine>,
  other: Named<RealLine>,
  { math, tex }: Style,
  name: Expression = letter('P'),
): Worked<RealPoint | 'parallel' | 'same', readonly [Step]> {
  const result = crossingOf(one, other);
  // A line along the grid gives one coordinate for nothing.
  const [first, second] = other.a.equals(0) || other.b.equals(0) ? [other, one] : [one, other];
  const { free, bound, slope, intercept } = solveLine(first);
  const factor = { x: second.a, y: second.b };
  const replaced = (axis: 'x' | 'y'): Expression =>
    axis === free ? letter(free) : handySum([[slope, free], [intercept]]);
  const working: Step = {
    name: 'crossing',
    title: {
      en: tex`Find where $${one.name}$ meets $${other.name}$`,
      zh: tex`求直线 $${one.name}$ 与 $${other.name}$ 的交点`,
    },
    why: {
      en: tex`A common point satisfies both equations. Solve $${first.name}$ for $${bound}$, and put that into $${second.name}$.`,
      zh: tex`交点同时满足两个方程。由 $${first.name}$ 解出 $${bound}$，代入 $${second.name}$。`,
    },
    numbers: distinct([
      math`${solvedForm(first, shortened)}`,
      math`${handySum([[second.a, replaced('x')], [second.b, replaced('y')], [second.c]])} = 0`,
      typeof result === 'string'
        ? math`${handy(factor[bound].mul(intercept).add(second.c))} ${result === 'same' ? '=' : '\\ne'} 0`
        : math`${handySum([[factor[bound].mul(slope).add(factor[free]), free], [factor[bound].mul(intercept).add(second.c)]])} = 0`,
    ]),
  };
  if (typeof result === 'string')
    return { result, steps: [{ ...working, conclusion: { text: NO_CROSSING[result] } }] };

  const found = handy(result[free]);
  const putBack = !slope.equals(0) && handySum([[slope, found], [intercept]]);
  const step: Step = {
    ...working,
    conclusion: {
      lines: [
        math`${free} = ${found} \qquad ${chain(bound, putBack, handy(result[bound]))}`,
        math`${pointLabel(name, result, 'point')}`,
      ],
    },
    marks: [dotMark(result, { label: name })],
    ask: () =>
      askPoint({
        prompt: {
          en: tex`Which point is on both $${one.name}$ and $${other.name}$?`,
          zh: tex`哪个点既在 $${one.name}$ 上，又在 $${other.name}$ 上？`,
        },
        answer: { x: shortened(result.x), y: shortened(result.y) },
        mistakes: whereWrong([
          {
            name: 'swapped',
            gives: { x: result.y, y: result.x },
            says: {
              en: 'The two coordinates have changed places: $x$ comes first.',
              zh: '两个坐标写反了，横坐标写在前面。',
            },
          },
        ]),
        hint: {
          en: 'Use one equation to get rid of a letter in the other.',
          zh: '用一个方程消去另一个方程里的一个未知数。',
        },
        why: { en: 'Its coordinates make both equations true.', zh: '它的坐标同时满足两个方程。' },
      }),
  };
  return { result, steps: [step] };
}
