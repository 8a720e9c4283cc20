import type { Expression } from '../algebra/expression';
import { askChoice, askPoint, type Ask, type Mistake } from '../derivation/ask';
import { centerMark, circleMark, straightMark, type Mark } from '../derivation/marks';
import type { Named, Step } from '../derivation/step';
import { circleThrough, midpointOf, type CircleThrough, type Elimination } from '../geometry';
import type { Text } from '../i18n/language';
import type { Real } from '../math/real';
import { isExact } from '../math/surd';
import { realPoint, type RealPoint, type RealPointLike } from '../math/surdPoint';
import { floatDistance, samePoint } from '../math/vector';
import { coordinates } from '../notation/arithmetic';
import { mark, math } from '../notation/math';
import { writable } from '../notation/rounding';
import type { Style } from '../notation/style';
import { circleThroughPoint, type Built, type CircleNames } from './circleFromParts';
import { perpendicularBisector, systemLine } from './perpendicularBisector';

export const NO_CENTER = {
  collinear: {
    en: 'The three points are on one line, so the bisectors are parallel and never meet. No circle passes through all three.',
    zh: '三点共线，两条垂直平分线互相平行，没有交点，所以没有圆能同时经过这三点。',
  },
  coinciding: {
    en: 'Two of the points coincide, which leaves too few to fix a circle: endlessly many pass through them.',
    zh: '有两个点重合，条件不够，经过它们的圆有无数个。',
  },
} satisfies Record<string, Text>;

export function wrongCenters(
  ...points: readonly [RealPointLike, RealPointLike, RealPointLike]
): Mistake<RealPoint>[] {
  const [p, q, third] = [realPoint(points[0]), realPoint(points[1]), realPoint(points[2])];
  const mean = (axis: 'x' | 'y'): Real => p[axis].add(q[axis]).add(third[axis]).div(3);
  const pairs = [
    [p, q],
    [q, third],
    [p, third],
  ] as const;
  return [
    {
      name: 'average',
      gives: { x: mean('x'), y: mean('y') },
      says: {
        en: 'That is the average of the three points, which is not equally far from them. The center is where the perpendicular bisectors meet.',
        zh: '这是三点的平均位置（重心），它到三点的距离并不相等。圆心是垂直平分线的交点。',
      },
    },
    ...pairs.map(([from, to], index) => ({
      name: `chord-for-diameter-${index + 1}`,
      gives: midpointOf(from, to),
      mayBeRight: true,
      says: {
        en: 'That takes a chord for a diameter. Its midpoint is equally far from two of the points, but not from the third.',
        zh: '这是把一条弦当成直径了。它的中点到其中两点的距离相等，到第三点却不一样。',
      },
    })),
  ];
}

const bisectorMarks = ({ bisectors }: CircleThrough): Mark[] =>
  bisectors
    .filter(({ ends }) => !samePoint(...ends))
    .map(({ line }) => straightMark(line, { term: 'along' }));

export function askHowManyCircles(...points: readonly [RealPoint, RealPoint, RealPoint]): Ask {
  const through = circleThrough<Real>(...points);
  const { fault } = through;
  return askChoice({
    prompt: {
      en: 'How many circles pass through all three of these points?',
      zh: '同时经过这三个点的圆有几个？',
    },
    options: {
      one: { en: 'One', zh: '一个' },
      collinear: { en: 'None', zh: '没有' },
      coinciding: { en: 'Endlessly many', zh: '无数个' },
    },
    answer: fault ?? 'one',
    mistakes: [
      {
        name: 'always-a-circle',
        gives: 'one',
        says: {
          en: 'Its center would be where two bisectors cross. Look at the red lines: where is that?',
          zh: '圆心应该是两条垂直平分线的交点。看看红色的线，交点在哪里？',
        },
      },
    ],
    hint: {
      en: 'Are the points all different? Are they on one line?',
      zh: '三个点各不相同吗？它们在同一条直线上吗？',
    },
    why: fault
      ? NO_CENTER[fault]
      : {
          en: 'The points are not in line, so the bisectors cross once.',
          zh: '三点不共线，两条垂直平分线恰有一个交点。',
        },
    draw: () => bisectorMarks(through).map((line) => ({ ...line, label: '' })),
  });
}

const TAGS = [math`(1)`, math`(2)`] as const;

/** 2 × (1) − (2) */
function combination({ multipliers: [first, second] }: Elimination): Expression {
  const times = (size: Real, index: 0 | 1): Expression =>
    size.equals(1) ? TAGS[index] : math`${size} \times ${TAGS[index]}`;
  // The first multiplier that is not 0 is positive.
  if (first.equals(0)) return times(second, 1);
  if (second.equals(0)) return times(first, 0);
  return math`${times(first, 0)} ${second.sign() < 0 ? '-' : '+'} ${times(second.abs(), 1)}`;
}

function eliminations({ center, withoutX, withoutY, fault }: CircleThrough, name: Expression): Expression[] {
  // Two vertical bisectors have no y to remove.
  const clash = withoutY.sum.c.equals(0) ? withoutX : withoutY;
  if (!center)
    return fault === 'collinear' ? [math`${combination(clash)}: 0x + 0y = ${clash.sum.c.neg()}`] : [];
  const shown = { x: writable(center.x), y: writable(center.y) };
  const solved = (elimination: Elimination, axis: 'x' | 'y'): Expression => {
    const { sum } = elimination;
    const result = math`${axis} = ${mark('center', shown[axis])}`;
    // An equation with one letter already needs no multiplying.
    const alone = elimination.multipliers.findIndex((_, index, both) => both[1 - index]?.equals(0));
    if (alone >= 0 && !elimination.multipliers[alone]?.equals(1))
      return math`${TAGS[alone as 0 | 1]}: ${result}`;
    const isSolved = (axis === 'x' ? sum.a : sum.b).equals(1);
    return math`${combination(elimination)}: ${isSolved ? result : math`${systemLine(sum)} \Rightarrow ${result}`}`;
  };
  return [solved(withoutY, 'x'), solved(withoutX, 'y'), math`${name} = ${coordinates(shown, 'center')}`];
}

type Meeting = readonly [bisector: Step, secondBisector: Step, center: Step];

/** The circle through three points, by two perpendicular bisectors. */
export function circleThroughThree(
  p: Named<RealPoint>,
  q: Named<RealPoint>,
  r: Named<RealPoint>,
  style: Style,
  names: CircleNames,
): Built<Meeting | readonly [...Meeting, radius: Step, equation: Step]> {
  const through = circleThrough<Real>(p, q, r);
  const { center, fault } = through;
  const [first] = perpendicularBisector(p, q, style, TAGS[0]).steps;
  const [second] = perpendicularBisector(q, r, style, TAGS[1]).steps;
  const ask = (answer: RealPoint): Ask =>
    askPoint({
      prompt: { en: 'Which point is equally far from all three?', zh: '哪个点到这三点的距离都相等？' },
      answer,
      mistakes: wrongCenters(p, q, r).map((mistake) => ({ ...mistake, mayBeRight: true })),
      hint: {
        en: 'It satisfies both (1) and (2). Combine them so that one letter drops out.',
        zh: '它同时满足 (1) 和 (2)。用加减消元法消去一个未知数。',
      },
      why: { en: 'It is the only point on both bisectors.', zh: '只有它同时在两条垂直平分线上。' },
      givens: bisectorMarks(through),
      draw: (point) => [circleMark(point, floatDistance(point, p), { dashed: true })],
    });
  const meeting: Step = {
    name: 'center',
    title: { en: 'Find where they meet', zh: '求两条直线的交点' },
    why: {
      en: 'The center is on both bisectors, so solve their equations together. Combine them to remove one letter, then the other.',
      zh: '圆心同时在两条垂直平分线上，所以联立两个方程，用加减消元法求解。',
    },
    conclusion: {
      lines: eliminations(through, names.center).map((line) => style.math`${line}`),
      text: fault && NO_CENTER[fault],
    },
    marks: center ? [centerMark(center, names.center)] : [],
    ask: !center
      ? () => askHowManyCircles(p, q, r)
      : isExact(center.x) && isExact(center.y)
        ? () => ask(center)
        : undefined,
  };
  const found = [first, { ...second, name: 'second-bisector' }, meeting] as const;
  if (!center) return { result: undefined, steps: found };
  const { result, steps } = circleThroughPoint(center, p, style, names.circle);
  return { result, steps: [...found, ...steps] };
}
