import type { Expression } from '../../../algebra/expression';
import type { Quantity } from '../../../algebra/letters/quantity';
import type { Query } from '../../../derivation/ask';
import { dotMark, pathMark } from '../../../derivation/marks';
import { sentences } from '../../../i18n/language';
import { distance } from '../../../methods/distance';
import { chain } from '../../../notation/arithmetic';
import { letter, math } from '../../../notation/math';
import { plain } from '../../../notation/plain';
import { tex } from '../../../notation/tex';
import { IN_NUMBERS, realPointIn } from '../../model/figure';
import { distanceOf } from '../../model/measures';
import { footOn } from '../../model/meeting';
import {
  minus,
  norm,
  normal,
  plus,
  scaled,
  signOf,
  type Circle,
  type Point,
  type Thing,
} from '../../model/things';
import { askIdea } from '../idea';
import { holdsUnknown } from '../letters/forms';
import { toLine } from '../numbers/measures';
import { endsOf } from '../operations';
import { symbolFor } from '../phrase';
import { treeOfQuantity, type Stretch } from '../print';
import { sourceOf } from '../sheet';
import { between, boundLines, type Question, type Route } from './route';

const written = treeOfQuantity;

const MEETS = {
  en: 'They have a common point, so the least distance is 0.',
  zh: '它们有公共点，最小距离为 0。',
};

const FOR_ONE_CIRCLE = {
  apart: { en: 'The nearest point is a radius closer than the center.', zh: '最近的点比圆心近一个半径。' },
  inside: {
    en: 'From inside the circle, the least distance is the radius minus the distance to the center.',
    zh: '点在圆内时，最小距离是半径减去它到圆心的距离。',
  },
  furthest: { en: 'The furthest point is a radius beyond the center.', zh: '最远的点比圆心远一个半径。' },
};

const FOR_TWO_CIRCLES = {
  apart: {
    en: 'For the least distance, take both radii from the distance between the centers.',
    zh: '最小距离是圆心距减去两个半径。',
  },
  inside: {
    en: 'One circle is inside the other. For the least distance, take the smaller radius and the distance between the centers from the larger radius.',
    zh: '两圆内含，最小距离是大圆半径减去小圆半径，再减去圆心距。',
  },
  furthest: {
    en: 'For the greatest distance, add both radii to the distance between the centers.',
    zh: '最大距离是圆心距加上两个半径。',
  },
};

function askWhere(isLine: boolean): Query {
  return askIdea({
    prompt: {
      en: 'Which points of the circle are the nearest and the furthest?',
      zh: '圆上哪两个点分别最近、最远？',
    },
    hint: {
      en: 'Move the point around the circle, and watch the distance.',
      zh: '让点沿着圆转一圈，观察距离的变化。',
    },
    right: isLine
      ? { en: 'Those on the perpendicular through the center', zh: '过圆心的垂线与圆的交点' }
      : { en: 'Those on the line through the center', zh: '过圆心的连线与圆的交点' },
    wrong: [
      [
        isLine
          ? { en: 'Those on the parallel through the center', zh: '过圆心的平行线与圆的交点' }
          : { en: 'Those where the two tangents touch', zh: '两条切线的切点' },
        { en: 'Those two are equally far away.', zh: '这两个点的距离是相等的。' },
      ],
    ],
  });
}

/** How near and how far a circle's points are from a fixed point, line or circle. */
export function reach(
  circle: Circle & Thing,
  target: Thing,
  symbol: Expression,
  { asking, sheet }: Pick<Question, 'asking' | 'sheet'>,
): [Quantity, Quantity] {
  if (target.kind === 'circle') sheet.pair = [sourceOf(circle), sourceOf(target)];
  sheet.work(circle, ...(target.tree ? [target] : []));
  const nearest =
    target.kind === 'circle'
      ? target.center
      : target.kind === 'line'
        ? footOn(target, circle.center)
        : (target as Point);
  const d = norm(minus(nearest, circle.center)).sqrt();
  const toward = target.kind === 'line' ? normal(target) : minus(nearest, circle.center);
  const size = norm(toward).sqrt();
  const ends = size.isZero
    ? []
    : [1, -1].map((side) =>
        realPointIn(plus(circle.center, scaled(toward, circle.radius.div(size).mul(side)))),
      );
  const marks = [
    ...ends.map((end) => dotMark(end)),
    pathMark([realPointIn(nearest), ...ends], { term: 'distance', dashed: true }),
  ];
  sheet.add('extreme', 'line', {
    name: 'idea',
    title: { en: 'Measure from the center instead', zh: '转化为到圆心的距离' },
    why: {
      en: 'Every point of the circle is one radius from the center. So the nearest and the furthest lie on the straight way through the center.',
      zh: '圆上的点到圆心的距离等于半径，所以它至多比圆心近或远一个半径，在过圆心的那条直线上取到。',
    },
    marks,
    ask: () => askWhere(target.kind === 'line'),
  });
  const { center } = sheet.centered(circle);
  if (target.kind === 'line')
    sheet.add('extreme', 'line', toLine(center, target, sheet, letter('d', center.name)));
  else {
    const other = target.kind === 'circle' ? sheet.centered(target).center : sheet.point(target);
    if (plain(other.name) === plain(center.name))
      sheet.remark({
        en: tex`The distance from $${center.name}$ to itself is 0, so only the radius counts.`,
        zh: tex`点 $${center.name}$ 到自身的距离为 0，只需考虑半径。`,
      });
    else sheet.add('extreme', 'equation', ...distance(center, other, sheet.style).steps);
  }
  const radii = [circle.radius, ...(target.kind === 'circle' ? [target.radius] : [])];
  const [low, high] = [
    distanceOf(circle, target as Point, IN_NUMBERS),
    radii.reduce((sum, r) => sum.add(r), d),
  ];
  const isApart = signOf(d.sub(high.sub(d))) === 1;
  const least = isApart
    ? radii.reduce((rest, r) => math`${rest} - ${written(r)}`, written(d))
    : target.kind === 'point' && math`${written(circle.radius)} - ${written(d)}`;
  const most = radii.reduce((sum, r) => math`${sum} + ${written(r)}`, written(d));
  const reasons = target.kind === 'circle' ? FOR_TWO_CIRCLES : FOR_ONE_CIRCLE;
  sheet.add('extreme', 'line', {
    name: 'bounds',
    title: { en: 'Allow for the radius', zh: '加上或减去半径' },
    why: sentences(
      asking === 'max' ? undefined : low.isZero ? MEETS : isApart ? reasons.apart : reasons.inside,
      asking === 'min' ? undefined : reasons.furthest,
    ),
    conclusion: { lines: boundLines(symbol, asking, chain(least, written(low)), chain(most, written(high))) },
    marks,
  });
  return [low, high];
}

/** The values of the distance between two things, each of which is fixed or keeps to a path. */
export function distanceBetween(
  ends: readonly Thing[],
  symbol: Expression,
  question: Question,
): Stretch[] | undefined {
  const { pathOf, sheet, asking } = question;
  const places = ends.map((end) =>
    holdsUnknown(end) ? pathOf(end) : end.kind === 'circle' ? undefined : end,
  );
  const [one, other] =
    places[0]?.kind === 'circle' || places[1]?.kind === 'point' ? places : [places[1], places[0]];
  if (!one || !other || other.kind === 'curve' || other.kind === 'region') return undefined;
  const isEndless = ends.some((end) => pathOf(end)?.kind === 'line');
  sheet.work(one, ...(other.tree ? [other] : []));
  if (isEndless)
    sheet.remark({
      en: 'The nearest point of a line is the foot of the perpendicular, and it has no furthest.',
      zh: '直线上的点中，垂足最近，没有最远的点。',
    });
  if (one.kind === 'circle') {
    const [low, high] = reach(one, other, symbol, { sheet, asking: isEndless ? 'min' : asking });
    return between(low, isEndless ? undefined : high);
  }
  if (one.kind !== 'line' || other.kind !== 'point') return undefined;
  const [from, least] = [sheet.point(other), distanceOf(one, other, IN_NUMBERS)];
  const step = toLine(from, one, sheet, letter('d', from.name));
  sheet.add('extreme', 'line', { ...step, conclusion: { lines: boundLines(symbol, 'min', written(least)) } });
  return between(least);
}

export const distanceFromPath: Route = (question) => {
  const { asked } = question;
  const ends = endsOf(asked) ?? (asked.word === 'Distance' ? asked.from : undefined);
  return ends && distanceBetween(ends, symbolFor(asked) ?? letter('d'), question);
};
