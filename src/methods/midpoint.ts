import type { Expression } from '../algebra/expression';
import { askPoint } from '../derivation/ask';
import { circleMark, dotMark, pathMark } from '../derivation/marks';
import type { Named, Step, Worked } from '../derivation/step';
import { midpointOf } from '../geometry';
import { along, type RealPoint } from '../math/surdPoint';
import { floatDistance } from '../math/vector';
import { chain, coordinates } from '../notation/arithmetic';
import { mark } from '../notation/math';
import { handyPoint } from '../notation/rounding';
import type { Style } from '../notation/style';

/** The point halfway between two others, which is to be called `name`. */
export function midpoint(
  from: Named<RealPoint>,
  to: Named<RealPoint>,
  { math, tex }: Style,
  name: Expression = math`M`,
): Worked<Named<RealPoint>, readonly [Step]> {
  const middle = midpointOf(from, to);
  const mean = (axis: 'x' | 'y'): Expression =>
    math`\frac{${mark('point', from[axis])} + ${mark('point', to[axis])}}{2}`;
  const segment = pathMark([from, to]);
  const step: Step = {
    name: 'midpoint',
    title: {
      en: tex`Find the midpoint of $${from.name}${to.name}$`,
      zh: tex`求 $${from.name}${to.name}$ 的中点`,
    },
    why: {
      en: 'The midpoint is halfway across and halfway up. So average the coordinates of the ends.',
      zh: '中点在横、竖两个方向上都位于正中间，所以把两个端点的坐标分别取平均。',
    },
    numbers: [
      chain(
        name,
        coordinates({ x: mean('x'), y: mean('y') }),
        math`${coordinates(handyPoint(middle), 'center')}`,
      ),
    ],
    marks: [segment, dotMark(middle, { term: 'center', label: name })],
    ask: () =>
      askPoint({
        prompt: {
          en: tex`Which point is halfway from $${from.name}$ to $${to.name}$?`,
          zh: tex`哪个点在 $${from.name}$、$${to.name}$ 的正中间？`,
        },
        answer: middle,
        mistakes: [
          {
            name: 'difference-for-midpoint',
            gives: along(to, middle, -1),
            mayBeRight: true,
            says: {
              en: 'Did you subtract the ends? That gives half of the trip, not the place that it reaches.',
              zh: '是不是把端点的坐标相减了？那只是路程的一半，还不是到达的位置。',
            },
          },
          {
            name: 'not-halved',
            gives: along(from, to),
            mayBeRight: true,
            says: {
              en: 'Those are the sums. An average of two numbers is half of their sum.',
              zh: '这是坐标之和。求平均数还要除以 2。',
            },
          },
        ],
        hint: {
          en: 'Which number is halfway between the two $x$ values? Then do the same for $y$.',
          zh: '两个横坐标正中间的数是多少？纵坐标也这样求。',
        },
        why: {
          en: 'The average of two numbers is equally far from both.',
          zh: '两个数的平均数到这两个数的距离相等。',
        },
        givens: [segment],
        draw: (point) => [circleMark(point, floatDistance(point, from), { dashed: true })],
      }),
  };
  return { result: { ...middle, name }, steps: [step] };
}
