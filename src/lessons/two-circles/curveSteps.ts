import type { Expression } from '../../algebra/expression';
import type { CirclePosition, CommonPoints } from '../../geometry';
import { sentences, type Text } from '../../i18n/language';
import type { Real } from '../../math/real';
import { circlesPosition } from '../../methods/circlesPosition';
import { chain, coordinates, row } from '../../notation/arithmetic';
import { plain } from '../../notation/plain';
import { handyPoint, readable } from '../../notation/rounding';
import { DECIMALS } from '../../notation/style';
import { D, R1, R2, REACH, SLACK } from '../../notation/symbols';
import { isRounded, letter, mark, math } from '../../notation/math';
import { tex } from '../../notation/tex';
import type { Step } from '../../lesson/lesson';
import { askIsHit, askOtherLeg } from './asks';
import { reachComparison } from './ballSteps';
import type { Solution, StepName } from './solve';
import { C1, C2, H, M } from './symbols';

/** In characters, on the narrowest phone. */
const LONGEST_LINE = 36;

/** What the curves share, beside what the discs share. */
const SHARED: Readonly<Record<CirclePosition, Text>> = {
  separate: {
    en: 'The circles are separate. Neither the curves nor the discs share a point: no hit.',
    zh: '两圆外离。圆周没有公共点，圆面也没有，不算碰撞。',
  },
  externallyTangent: {
    en: 'The curves share one point, and the discs share only that point: a hit, but only just.',
    zh: '圆周有一个公共点，圆面的公共部分也只有这个点，刚好算碰撞。',
  },
  intersecting: {
    en: 'The curves share two points, and the discs share the whole shaded lens: a hit.',
    zh: '圆周只有两个公共点，圆面的公共部分却是整块阴影，算碰撞。',
  },
  internallyTangent: {
    en: 'The curves share one point, but the discs share all of the smaller one: a hit.',
    zh: '圆周只有一个公共点，圆面的公共部分却是整个小圆，算碰撞。',
  },
  contained: {
    en: 'The curves share no point at all, yet the discs share all of the smaller one: a hit.',
    zh: '圆周一个公共点也没有，圆面的公共部分却是整个小圆，算碰撞。',
  },
  identical: {
    en: 'The curves share every point, and so do the discs: a hit.',
    zh: '圆周完全重合，圆面也完全重合，算碰撞。',
  },
};

export const pointName = (index: number, count: number): Expression =>
  letter('P', count > 1 ? String(index + 1) : undefined);

function pointLines({ points }: CommonPoints<Real>): Expression[] {
  const lines = points.map(
    (point, index) =>
      math`${mark('point', pointName(index, points.length))} = ${coordinates(handyPoint(point), 'point')}`,
  );
  return lines.length > 1 && plain(row(...lines)).length <= LONGEST_LINE ? [row(...lines)] : lines;
}

function crossingFinding({ points, share }: CommonPoints<Real>): Text {
  if (points.length === 0)
    return {
      en: 'No square is negative, so the curves have no common point.',
      zh: '平方不可能是负数，所以两圆没有公共点。',
    };
  if (points.length === 1)
    return {
      en: tex`$${H} = 0$: the only common point is on the line of centers.`,
      zh: tex`$${H} = 0$，唯一的公共点在连心线上。`,
    };
  if (share.sign() < 0)
    return {
      en: tex`$${M}$ is negative, so go backward, then $${H}$ to either side: two points.`,
      zh: tex`$${M}$ 为负，所以沿连心线反向走，再向两侧各走 $${H}$，得到两个交点。`,
    };
  return {
    en: tex`Go $${M}$ along, then $${H}$ to either side: two points.`,
    zh: tex`沿连心线走 $${M}$，再向两侧各走 $${H}$，得到两个交点。`,
  };
}

function crossingWorking({ scene, collision, distance, common }: Solution): Partial<Step<StepName>> {
  const { distanceSquared, radiusSquared, position } = collision;
  if (!common) {
    const text =
      position === 'identical'
        ? { en: 'With equal radii, every point is common.', zh: '半径又相等，所以每个点都是公共点。' }
        : { en: 'With different radii, no point is common.', zh: '半径又不相等，所以没有公共点。' };
    const noLine = { en: 'One center gives no line to follow.', zh: '圆心重合，没有连心线。' };
    return { numbers: [math`${D} = ${0}`], conclusion: { text: sentences(noLine, text) } };
  }
  const top = math`${mark('distance', readable(distanceSquared))} + ${mark('radius', readable(radiusSquared))} - ${mark('radius', readable(scene.r2.square()))}`;
  const along = math`\frac{${top}}{${2} \times ${mark('distance', readable(distance))}}`;
  const height = mark('point', readable(common.halfChordSquared));
  // Rounded parts could lose their difference, so a rounded result follows from the letters.
  const legs = isRounded(height)
    ? math`${R1}^2 - ${M}^2`
    : math`${mark('radius', radiusSquared)} - ${mark('along', common.share.square().mul(distanceSquared))}`;
  return {
    numbers: [chain(M, !isRounded(along) && along, mark('along', readable(distance.mul(common.share))))],
    conclusion: {
      lines: [math`${H}^2 = ${legs} = ${height}`, ...pointLines(common)],
      text: crossingFinding(common),
    },
  };
}

/** The textbook's question: how do the two curves lie? */
export function curveSteps(solution: Solution): Step<StepName>[] {
  const [first, second] = solution.circles;
  const [, { ask, ...positions }] = circlesPosition(
    { ...first, name: C1, center: { ...first.center, name: C1 } },
    { ...second, name: C2, center: { ...second.center, name: C2 } },
    DECIMALS,
    D,
  ).steps;

  return [
    {
      ...positions,
      name: 'positions',
      title: { en: 'Five positions on one line', zh: '数轴上的五种位置关系' },
      why: {
        en: tex`Slide the centers together. The curves touch from outside at $${D} = ${REACH}$, then from inside when $${D}$ plus the smaller radius equals the larger, at $${D} = ${SLACK}$.`,
        zh: tex`让两个圆心逐渐靠近：$${D} = ${REACH}$ 时两圆外切；$${D}$ 加上小圆半径等于大圆半径，即 $${D} = ${SLACK}$ 时，两圆内切。`,
      },
      letters: [],
      // The lesson's figure has the circles and their centers already.
      ask: ask && (() => ({ ...ask(), givens: [], reveals: [] })),
    },
    {
      name: 'crossings',
      title: { en: 'Find the common points', zh: '求公共点' },
      why: {
        en: tex`To reach a common point, go $${M}$ from $${C1}$ toward $${C2}$, then $${H}$ at a right angle. Two right triangles share the leg $${H}$: write $${H}^2$ both ways, and solve for $${M}$.`,
        zh: tex`过公共点作连心线的垂线，设垂线段长 $${H}$，$${C1}$ 到垂足的距离为 $${M}$。在两个直角三角形中分别表示 $${H}^2$，就能解出 $${M}$。`,
      },
      letters: [
        math`${H}^2 = ${R1}^2 - ${M}^2 = ${R2}^2 - (${D} - ${M})^2`,
        math`${M} = (${D}^2 + ${R1}^2 - ${R2}^2) \div (2${D})`,
      ],
      ...crossingWorking(solution),
      ask: solution.common && (() => askOtherLeg(solution)),
    },
    {
      name: 'discs',
      title: { en: 'Curves or discs?', zh: '圆周，还是圆面？' },
      why: {
        en: tex`A textbook’s circle is only the curve, so two of them meet only when $${SLACK} \le ${D} \le ${REACH}$. A ball is a filled disc, and one inside another still hits, so a game drops the lower limit.`,
        zh: tex`课本里的圆只是圆周，$${SLACK} \le ${D} \le ${REACH}$ 时才有公共点。球却是实心的圆面，一个在另一个里面也算碰撞，所以游戏不需要下限。`,
      },
      letters: [math`${D} \le ${REACH}`],
      conclusion: {
        lines: [reachComparison(solution, true)],
        text: SHARED[solution.collision.position],
      },
      ask: () => askIsHit(solution, SHARED[solution.collision.position]),
    },
  ];
}
