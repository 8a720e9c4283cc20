import type { Expression } from '../algebra/expression';
import { askNumber } from '../derivation/ask';
import { outlineMark, pathMark } from '../derivation/marks';
import type { Named, Step, Worked } from '../derivation/step';
import { dropPerpendicular, lineThrough } from '../geometry';
import type { Real } from '../math/real';
import { realOf } from '../math/root';
import type { RealPoint } from '../math/surdPoint';
import { chain, total, withDecimal } from '../notation/arithmetic';
import { letter } from '../notation/math';
import { handy, shortened } from '../notation/rounding';
import type { Style } from '../notation/style';
import { distance } from './distance';
import { distanceToLine } from './distanceToLine';
import { lineThroughPoints } from './lineThroughPoints';
import { whereWrong } from './mistakes/lineMistakes';

type Corner = Named<RealPoint>;
type Told = Pick<Step, 'why' | 'numbers' | 'marks'> & { readonly before?: readonly Step[] };

/** A level or upright side serves as the base, since both lengths can then be read off. */
function byBaseAndHeight(
  corners: readonly Corner[],
  area: Expression[],
  style: Style,
  symbol: Expression,
): Told | undefined {
  const { math, tex } = style;
  const turns = corners.map(
    (_, start) => [0, 1, 2].map((at) => corners[(start + at) % 3]) as [Corner, Corner, Corner],
  );
  const plain = turns.find(([p, q]) => p.x.equals(q.x) || p.y.equals(q.y));
  const [from, to, top] = plain ?? (corners as [Corner, Corner, Corner]);
  const base = lineThrough(from, to);
  if (!base) return undefined;
  const [side, height] = [math`${from.name}${to.name}`, letter('h')];
  const length = distance(from, to, style);
  const { foot, distance: rise } = dropPerpendicular<Real>(top, base);
  const gap = (one: Corner, other: Corner, axis: 'x' | 'y'): Expression =>
    math`|${handy(one[axis])} - ${handy(other[axis])}|`;
  const [across, up] = from.y.equals(to.y) ? (['x', 'y'] as const) : (['y', 'x'] as const);
  return {
    before: plain
      ? []
      : [
          ...length.steps,
          ...lineThroughPoints(from, to, style).steps,
          ...distanceToLine(top, { ...base, name: side }, style, height).steps,
        ],
    why: {
      en: tex`Take $${side}$ as the base. The height $${height}$ is the distance from $${top.name}$ to that line.`,
      zh: tex`以 $${side}$ 为底，高 $${height}$ 就是点 $${top.name}$ 到直线 $${side}$ 的距离。`,
    },
    numbers: [
      ...(plain
        ? [
            math`|${side}| = ${gap(to, from, across)} = ${handy(length.result.length)} \qquad ${height} = ${gap(top, from, up)} = ${handy(rise.value)}`,
          ]
        : []),
      math`${chain(symbol, math`\frac{1}{2} \times ${handy(length.result.length)} \times ${handy(rise.value)}`, ...area)}`,
    ],
    marks: [pathMark([top, foot], { term: 'distance', label: height, dashed: true })],
  };
}

/** The area inside corners that are given in their order. */
export function polygonArea(
  corners: readonly Corner[],
  style: Style,
  symbol: Expression = letter('S'),
): Worked<Real> {
  const { math } = style;
  const crosses = corners.map((p, index) => {
    const q = corners[(index + 1) % corners.length] ?? p;
    return p.x.mul(q.y).sub(q.x.mul(p.y));
  });
  const result = crosses
    .reduce((sum, cross) => sum.add(cross), realOf(0))
    .abs()
    .div(2);
  const byShoelace: Told = {
    why: {
      en: 'Go around the corners, and work out $x_1y_2 - x_2y_1$ for each side. The area is half of the size of their sum.',
      zh: '沿各顶点绕一圈，对每条边算出 $x_1y_2 - x_2y_1$，它们的和的绝对值的一半就是面积。',
    },
    numbers: [
      math`${chain(symbol, math`\frac{1}{2} \times |${total(crosses.map((cross) => handy(cross)))}|`, ...withDecimal(result))}`,
    ],
  };
  const {
    before = [],
    marks = [],
    ...told
  } = (corners.length === 3 && byBaseAndHeight(corners, withDecimal(result), style, symbol)) || byShoelace;
  const step: Step = {
    name: 'area',
    title: { en: 'Find the area', zh: '求面积' },
    ...told,
    marks: [outlineMark(corners), ...marks],
    ask: () =>
      askNumber({
        prompt: { en: 'What is the area?', zh: '面积是多少？' },
        answer: shortened(result),
        asks: ['S', 'A'],
        mistakes: whereWrong([
          {
            name: 'not-halved',
            gives: result.mul(2),
            says: { en: 'Remember to halve it.', zh: '别忘了除以 2。' },
          },
        ]),
        hint: {
          en: 'A triangle’s area is half its base times its height.',
          zh: '三角形的面积是底乘高的一半。',
        },
        givens: [outlineMark(corners)],
      }),
  };
  return { result, steps: [...before, step] };
}
