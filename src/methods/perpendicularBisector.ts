import { linePolynomial } from '../algebra';
import type { Expression } from '../algebra/expression';
import type { Polynomial } from '../algebra/polynomial';
import { askEquation, type Ask } from '../derivation/ask';
import { lineMark, pathMark, rightAngleMark } from '../derivation/marks';
import type { Named, Step, Worked } from '../derivation/step';
import { bisectorOf, lineAcross, type Bisector, type RealLine } from '../geometry';
import type { Real } from '../math/real';
import { isExact } from '../math/surd';
import { along, offsetTo, perpendicular, squaredLength, type RealPoint } from '../math/surdPoint';
import { samePoint } from '../math/vector';
import { row, sumOf } from '../notation/arithmetic';
import { shiftedSquares } from '../notation/circle';
import { mark, math } from '../notation/math';
import { writable } from '../notation/rounding';
import type { Style } from '../notation/style';

/** 2x + y = 1, as an equation stands in a system. */
export const systemLine = ({ a, b, c }: RealLine): Expression =>
  math`${sumOf([
    [a, 'x'],
    [b, 'y'],
  ])} = ${c.neg()}`;

const polynomialOf = ({ a, b, c }: RealLine): Polynomial | undefined =>
  isExact(a) && isExact(b) && isExact(c) ? linePolynomial(a, b, c) : undefined;

/** The squared distance from (x, y) to a point, multiplied out, without its x² + y². */
const linearPart = (point: RealPoint): Expression =>
  sumOf([[point.x.mul(-2), 'x'], [point.y.mul(-2), 'y'], [writable(squaredLength(point))]]);

/** The line of the points that are equally far from two. Its equation may get a `tag`, such as (1), to be called by. */
export function perpendicularBisector(
  from: Named<RealPoint>,
  to: Named<RealPoint>,
  style: Style,
  tag?: Expression,
): Worked<Bisector, readonly [Step]> {
  const { tex } = style;
  const result = bisectorOf<Real>(from, to);
  const { midpoint, line } = result;
  const [gap, chord] = [offsetTo(from, to), math`${from.name}${to.name}`];
  const equation = mark('along', style.math`${systemLine(line)}`);
  const step: Step = {
    name: 'bisector',
    title: {
      en: tex`Equally far from $${from.name}$ and $${to.name}$`,
      zh: tex`到 $${from.name}$、$${to.name}$ 的距离相等`,
    },
    why: {
      en: tex`Such a point $(x, y)$ has the same squared distance to both. $x^2$ and $y^2$ cancel, which leaves a line: the perpendicular bisector of $${chord}$.`,
      zh: tex`这样的点 $(x, y)$ 到两点的距离的平方相等。展开后 $x^2$、$y^2$ 抵消，得到一条直线：$${chord}$ 的垂直平分线。`,
    },
    numbers: [
      style.math`${shiftedSquares(from, 'point')} = ${shiftedSquares(to, 'point')}`,
      style.math`${linearPart(from)} = ${linearPart(to)}`,
      tag ? row(equation, tag) : equation,
    ],
  };
  if (samePoint(from, to)) {
    const text = {
      en: 'The two points are the same, so they have no bisector.',
      zh: '这两个点重合，没有垂直平分线。',
    };
    return { result, steps: [{ ...step, conclusion: { text } }] };
  }
  const [aside, answer] = [along(midpoint, perpendicular(gap)), polynomialOf(line)];
  const ask =
    answer &&
    ((): Ask =>
      askEquation({
        prompt: {
          en: tex`Write the equation of the points $(x, y)$ that are equally far from $${from.name}$ and $${to.name}$.`,
          zh: tex`点 $(x, y)$ 到 $${from.name}$、$${to.name}$ 的距离相等，写出它满足的方程。`,
        },
        answer,
        mistakes: [
          {
            name: 'own-slope',
            gives: polynomialOf(lineAcross(perpendicular(gap), midpoint)),
            says: {
              en: tex`That line runs along $${chord}$. The one that you want crosses it at a right angle.`,
              zh: tex`这条直线就是 $${chord}$。要求的直线应该与它垂直。`,
            },
          },
          ...[from, to].map((end, index) => ({
            name: `through-end-${index + 1}`,
            gives: polynomialOf(lineAcross<Real>(gap, end)),
            says: {
              en: tex`The direction is right, but it passes through $${end.name}$, not through the midpoint.`,
              zh: tex`方向对了，但它经过的是 $${end.name}$，而不是中点。`,
            },
          })),
        ],
        hint: {
          en: 'Write the squared distance to each point, and set the two equal.',
          zh: '分别写出到两点的距离的平方，再让它们相等。',
        },
        why: {
          en: 'It crosses the segment at its midpoint, at a right angle.',
          zh: '它经过线段的中点，并且与线段垂直。',
        },
        givens: [pathMark([from, to])],
        reveals: [rightAngleMark(midpoint, to, aside)],
      }));
  const marks = [
    pathMark([from, to]),
    lineMark(midpoint, aside, { term: 'along' }),
    rightAngleMark(midpoint, to, aside),
  ];
  return { result, steps: [{ ...step, marks, ask }] };
}
