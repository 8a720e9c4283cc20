import type { Expression } from '../algebra/expression';
import { askNumber } from '../derivation/ask';
import { pathMark } from '../derivation/marks';
import type { Step, Worked } from '../derivation/step';
import type { RealCircle } from '../geometry';
import type { Text } from '../i18n/language';
import type { Real } from '../math/real';
import { realOf, squareRoot } from '../math/root';
import { along, offsetTo, squaredLength, type RealPoint } from '../math/surdPoint';
import { chain, withDecimal } from '../notation/arithmetic';
import { mark } from '../notation/math';
import { handy, shortened } from '../notation/rounding';
import type { Style } from '../notation/style';
import { whereWrong } from './mistakes/lineMistakes';

/** What is measured from: a point, a line by its foot from the center, or a circle by its center. */
export type Neighbor = { readonly at: RealPoint } & (
  { readonly kind: 'point' | 'line' } | { readonly kind: 'circle'; readonly radiusSquared: Real }
);

const WHY = {
  outside: {
    en: 'The shortest way heads straight for the center, and stops one radius short of it.',
    zh: '最短的路线正对着圆心，在离圆心一个半径处到达圆。',
  },
  apart: {
    en: 'The nearest points lie on the line of centers, so take away both radii.',
    zh: '两圆上最近的两点在连心线上，所以用圆心距减去两个半径。',
  },
  inside: {
    en: 'It lies inside the circle, so the shortest way leads straight out, away from the center.',
    zh: '它在圆的内部，最短的路线沿半径向外。',
  },
  meets: { en: 'The center is near enough for the two to meet.', zh: '由到圆心的距离可知，它们有公共点。' },
} satisfies Record<string, Text>;

/** The shortest way to a circle. It follows the step that measures to the center. */
export function gapToCircle(
  from: Neighbor,
  circle: RealCircle,
  { math }: Style,
): Worked<Real, readonly [Step]> {
  const toward = offsetTo(circle.center, from.at);
  const [d, r] = [squareRoot(squaredLength(toward)), squareRoot(circle.radiusSquared)];
  const own = from.kind === 'circle' ? squareRoot(from.radiusSquared) : realOf(0);
  const [large, small] = r.compare(own) < 0 ? [own, r] : [r, own];
  const isOutside = d.compare(r.add(own)) > 0;
  const isInside = from.kind !== 'line' && d.compare(large.sub(small)) < 0;
  const [whole, ...parts] = isOutside ? [d, r, own] : isInside ? [large, d, small] : [realOf(0)];
  const result = parts.reduce((rest, part) => rest.sub(part), whole);
  const difference = parts
    .filter((part) => !part.equals(0))
    .reduce<Expression>(
      (left, part) => math`${left} - ${mark(part === d ? 'distance' : 'radius', handy(part))}`,
      handy(whole),
    );
  const why = WHY[isOutside ? (from.kind === 'circle' ? 'apart' : 'outside') : isInside ? 'inside' : 'meets'];
  const step: Step = {
    name: 'gap',
    title: { en: 'Find the shortest distance', zh: '求最短距离' },
    why,
    numbers: [math`${chain(difference, ...withDecimal(result))}`],
    marks: isOutside
      ? [
          pathMark(
            [r, d.sub(own)].map((reach) => along(circle.center, toward, reach.div(d))),
            { term: 'distance' },
          ),
        ]
      : [],
    ask: () =>
      askNumber({
        prompt: { en: 'How far apart are their nearest points?', zh: '最近的两点相距多远？' },
        answer: shortened(result),
        mistakes: whereWrong([
          {
            name: 'to-center',
            gives: d,
            says: {
              en: 'That reaches the center. Stop at the circle.',
              zh: '这是到圆心的距离，要求的是到圆的距离。',
            },
          },
        ]),
        hint: why,
      }),
  };
  return { result, steps: [step] };
}
