import type { Expression } from '../algebra/expression';
import { askBlanks, type Ask } from '../derivation/ask';
import { pathMark, reachMarks, rightAngleMark } from '../derivation/marks';
import type { Named, Step, Worked } from '../derivation/step';
import { valueOf } from '../algebra/valueOf';
import type { Real } from '../math/real';
import { squareRoot } from '../math/root';
import { isExact } from '../math/surd';
import { offsetTo, squaredLength, type RealPoint } from '../math/surdPoint';
import type { Vector } from '../math/vector';
import { chain, coordinates, withDecimal } from '../notation/arithmetic';
import { blank, isRounded, mark, math as formula, type Piece } from '../notation/math';
import { readable } from '../notation/rounding';
import type { Style } from '../notation/style';
import { leadingTo } from './mistakes/circleMistakes';
import { squaringMistakes } from './mistakes/distanceMistakes';

export interface Distance {
  /** From the first point to the second. */
  readonly gap: RealPoint;
  readonly squared: Real;
  readonly length: Real;
}

/** 3² + (−4)² */
export const squaredLegs = ({ x, y }: Vector<Piece>): Expression =>
  formula`${mark('dx', x)}^2 + ${mark('dy', y)}^2`;

/** The distance between two points, by Pythagoras. It is called |AB|, unless it is given a `symbol` such as r. */
export function distance(
  from: Named<RealPoint>,
  to: Named<RealPoint>,
  { math, tex }: Style,
  symbol?: Expression,
): Worked<Distance, readonly [Step]> {
  const gap = offsetTo(from, to);
  const squared = squaredLength(gap);
  const length = squareRoot(squared);

  const name = symbol ?? math`|${from.name}${to.name}|`;
  const leg = (axis: 'x' | 'y'): Expression =>
    math`${mark('point', readable(to[axis]))} - ${mark('center', readable(from[axis]))}`;
  const squares = squaredLegs({ x: readable(gap.x), y: readable(gap.y) });
  const corner = { x: to.x, y: from.y };
  const legs = [pathMark([from, corner], { term: 'dx' }), pathMark([corner, to], { term: 'dy' })];
  // One blank for the whole sum, so that the legs may come in either order and with either sign.
  const ask = (): Ask =>
    askBlanks({
      prompt: {
        en: tex`How far is it from $${from.name}${coordinates(from)}$ to $${to.name}${coordinates(to)}$? Write what goes under the root. You need not add it up.`,
        zh: tex`点 $${from.name}${coordinates(from)}$ 与 $${to.name}${coordinates(to)}$ 相距多远？写出根号里的式子，不必算出结果。`,
      },
      line: math`${name} = \sqrt{${blank(squared)}}`,
      mistakes: leadingTo(
        [
          ...squaringMistakes(from, to),
          {
            name: 'legs-not-squared',
            gives: gap.x.abs().add(gap.y.abs()),
            mayBeRight: true,
            says: {
              en: 'That adds the legs themselves. Pythagoras adds their squares.',
              zh: '这是两条直角边的和。勾股定理用的是它们的平方和。',
            },
          },
        ],
        (wrong) => [wrong],
      ),
      hint: {
        en: 'Subtract the coordinates to get the two legs. What does Pythagoras do with them?',
        zh: '坐标相减，得到两条直角边。勾股定理怎样用到它们？',
      },
      why: {
        en: 'The squares on the legs add up to the square of the distance. Squaring also removes any minus sign.',
        zh: '两条直角边的平方和等于距离的平方。平方之后，负号也就没有了。',
      },
      givens: legs,
      draw: ([filled]) => reachMarks(from, Number((filled && valueOf(filled)) ?? -1)),
    });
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
        !isRounded(squares) && math`\sqrt{${squares}}`,
        math`\sqrt{${readable(squared)}}`,
        ...withDecimal(length, 'distance').map((part) => math`${part}`),
      ),
    ],
    marks: [...legs, rightAngleMark(corner, from, to), pathMark([from, to], { term: 'distance' })],
    ask: isExact(squared) ? ask : undefined,
  };
  return { result: { gap, squared, length }, steps: [step] };
}
