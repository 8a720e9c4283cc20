import type { Expression } from '../algebra/expression';
import { askNumber } from '../derivation/ask';
import { dotMark, pathMark, rightAngleMark } from '../derivation/marks';
import type { Named, Step, Worked } from '../derivation/step';
import type { RealCircle, Tangents } from '../geometry';
import type { Real } from '../math/real';
import { squareRoot } from '../math/root';
import type { RealPoint } from '../math/surdPoint';
import { chain } from '../notation/arithmetic';
import { isRounded, letter, mark } from '../notation/math';
import { handy, readable, shortened } from '../notation/rounding';
import type { Style } from '../notation/style';
import { D, R } from '../notation/symbols';
import { tangentLengthMistakes, whereWrong } from './mistakes/lineMistakes';
import { RIGHT_ANGLE } from './tangentAt';

/** How far a point outside is from where its `tangents` touch, which is called `name`. It follows `pointPosition`, which finds d². */
export function tangentLength(
  point: Named<RealPoint>,
  { center, radiusSquared }: RealCircle,
  { distanceSquared, lines }: Tangents,
  { math, tex }: Style,
  name: Expression = letter('T'),
): Worked<Real, readonly [Step]> {
  const squared = distanceSquared.sub(radiusSquared);
  const result = squareRoot(squared);
  const symbol = math`|${point.name}${name}|`;
  const both = math`${mark('distance', readable(distanceSquared))} - ${mark('radius', readable(radiusSquared))}`;
  const marks = lines
    .slice(0, 1)
    .flatMap(({ touch }) => [
      pathMark([center, touch], { term: 'radius', label: R }),
      pathMark([touch, point], { term: 'along' }),
      rightAngleMark(touch, center, point),
      dotMark(touch, { label: name }),
    ]);
  const step: Step = {
    name: 'right-angle',
    title: RIGHT_ANGLE,
    why: {
      en: tex`A tangent’s closest point to the center is where it touches, $${name}$. So the center, $${name}$ and $${point.name}$ form a right triangle, which gives the tangent’s length.`,
      zh: tex`切点 $${name}$ 是切线上离圆心最近的点，所以圆心、$${name}$、$${point.name}$ 组成直角三角形，由此可得切线长。`,
    },
    letters: [math`${symbol} = \sqrt{${D}^2 - ${R}^2}`],
    numbers: [
      math`${chain(symbol, math`\sqrt{${isRounded(both) ? handy(squared) : both}}`, mark('along', handy(result)))}`,
    ],
    marks,
    ask: () =>
      askNumber({
        prompt: {
          en: tex`A tangent from $${point.name}$ touches the circle at $${name}$. How long is $${point.name}${name}$?`,
          zh: tex`过点 $${point.name}$ 的切线与圆相切于 $${name}$，切线长 $${point.name}${name}$ 是多少？`,
        },
        answer: shortened(result),
        isLength: true,
        asks: ['L'],
        mistakes: whereWrong(tangentLengthMistakes(radiusSquared, distanceSquared, point.name, name)),
        hint: {
          en: 'Use Pythagoras. Which side is opposite the right angle?',
          zh: '用勾股定理。想一想哪条边是斜边。',
        },
        why: {
          en: 'The other tangent makes the same triangle, so it is just as long.',
          zh: '另一条切线组成的三角形与它全等，所以两条切线长相等。',
        },
        givens: marks,
      }),
  };
  return { result, steps: [step] };
}
