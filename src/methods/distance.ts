import type { Expression } from '../algebra/expression';
import { askBlanks } from '../derivation/ask';
import { pathMark, rightAngleMark } from '../derivation/marks';
import type { Named, Step, Worked } from '../derivation/step';
import type { Real } from '../math/real';
import { squareRoot } from '../math/root';
import type { RealPoint } from '../math/surdPoint';
import { chain, withDecimal } from '../notation/arithmetic';
import { blank, mark } from '../notation/math';
import type { Style } from '../notation/style';

export interface Distance {
  /** From the first point to the second. */
  readonly gap: RealPoint;
  readonly squared: Real;
  readonly length: Real;
}

/** The distance between two points, by Pythagoras. It is called |AB|, unless it is given a `symbol` such as r. */
export function distance(
  from: Named<RealPoint>,
  to: Named<RealPoint>,
  { math, tex }: Style,
  symbol?: Expression,
): Worked<Distance, readonly [Step]> {
  const gap = { x: to.x.sub(from.x), y: to.y.sub(from.y) };
  const squared = gap.x.square().add(gap.y.square());
  const length = squareRoot(squared);

  const name = symbol ?? math`|${from.name}${to.name}|`;
  const [across, up] = [mark('dx', gap.x), mark('dy', gap.y)];
  const leg = (axis: 'x' | 'y'): Expression =>
    math`${mark('point', to[axis])} - ${mark('center', from[axis])}`;
  const corner = { x: to.x, y: from.y };
  const legs = [pathMark([from, corner], { term: 'dx' }), pathMark([corner, to], { term: 'dy' })];
  const step: Step = {
    name: 'distance',
    title: {
      en: tex`Measure from $${from.name}$ to $${to.name}$`,
      zh: tex`求 $${from.name}$、$${to.name}$ 两点间的距离`,
    },
    why: {
      en: 'Go across, then up or down. Those are the legs of a right triangle, so Pythagoras gives the distance.',
      zh: '先横着走，再竖着走，这两段是直角三角形的两条直角边，由勾股定理得到距离。',
    },
    numbers: [
      math`${name} = \sqrt{${leg('x')}^2 + ${leg('y')}^2}`,
      chain(
        '',
        math`\sqrt{${across}^2 + ${up}^2}`,
        math`\sqrt{${squared}}`,
        ...withDecimal(length, 'distance').map((part) => math`${part}`),
      ),
    ],
    marks: [...legs, rightAngleMark(corner, from, to), pathMark([from, to], { term: 'distance' })],
    ask: () =>
      askBlanks({
        prompt: {
          en: tex`How far across is it from $${from.name}$ to $${to.name}$, and how far up?`,
          zh: tex`从 $${from.name}$ 到 $${to.name}$，横坐标和纵坐标各变化了多少？`,
        },
        line: math`${name} = \sqrt{(${blank(gap.x)})^2 + (${blank(gap.y)})^2}`,
        mistakes: [
          {
            name: 'coordinates-added',
            gives: [to.x.add(from.x), to.y.add(from.y)],
            says: {
              en: 'Those are sums. A gap is a difference: subtract the coordinates.',
              zh: '这是坐标之和。间距是坐标之差，要用减法。',
            },
          },
        ],
        hint: {
          en: tex`Take each coordinate of $${from.name}$ away from that of $${to.name}$. Left and down are negative.`,
          zh: tex`用 $${to.name}$ 的坐标减去 $${from.name}$ 的坐标。向左、向下是负的。`,
        },
        givens: legs,
      }),
  };
  return { result: { gap, squared, length }, steps: [step] };
}
