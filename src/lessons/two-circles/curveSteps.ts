import type { CommonPoints } from '../../geometry';
import { sentences, type Text } from '../../i18n/language';
import { isZero, square } from '../../math/fraction';
import type { Surd } from '../../math/surd';
import { chain, coordinates, difference, product } from '../../notation/old/arithmetic';
import { placesToCompare } from '../../notation/old/placesToCompare';
import { plain } from '../../notation/plain';
import { equalsRounded, rounded } from '../../notation/old/rounding';
import { D } from '../../notation/symbols';
import { mark } from '../../notation/math';
import { tex } from '../../notation/tex';
import type { Step } from '../../lesson/lesson';
import { reachComparison } from './ballSteps';
import { POSITIONS } from './positions';
import type { Solution, StepName } from './solve';
import { C1, C2, H, M, R1, R2, REACH, SLACK } from './symbols';

/** Exact coordinates longer than this are no help to a reader, and are rounded. */
const LONGEST_POINT = 42;
/** In characters, on the narrowest phone. */
const LONGEST_LINE = 36;

const CONCENTRIC: Text = { en: 'With one center, they are concentric.', zh: '圆心相同，它们是同心圆。' };

export const pointName = (index: number, count: number): string => (count > 1 ? `P_${index + 1}` : 'P');

function pointLines({ points }: CommonPoints): string[] {
  const areShort = points.every((point) => plain(coordinates(point)).length <= LONGEST_POINT);
  const lines = points.map((point, index) => {
    const name = mark('point', pointName(index, points.length));
    return areShort
      ? tex`${name} = ${coordinates(point, 'point')}`
      : tex`${name} \approx ${coordinates({ x: rounded(point.x), y: rounded(point.y) }, 'point')}`;
  });
  const together = lines.join(tex` \quad `);
  return lines.length > 1 && plain(together).length <= LONGEST_LINE ? [together] : lines;
}

function crossingFinding({ points, share }: CommonPoints): Text {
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
  if (share.lt(0))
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
    return { numbers: [tex`${D} = ${0}`], conclusion: { text: sentences(noLine, text) } };
  }
  const top = tex`${mark('distance', distanceSquared)} + ${mark('radius', radiusSquared)} - ${mark('radius', scene.r2.square())}`;
  const alongSquared = square(common.share).mul(distanceSquared);
  return {
    numbers: [
      tex`${M} = \frac{${top}}{${product(2, mark('distance', distance))}} = ${mark('along', distance.mul(common.share))}`,
    ],
    conclusion: {
      lines: [
        tex`${H}^2 = ${difference(mark('radius', radiusSquared), mark('along', alongSquared))} = ${mark('point', common.halfChordSquared)}`,
        ...pointLines(common),
      ],
      text: crossingFinding(common),
    },
  };
}

/** The textbook's question: how do the two curves lie? */
export function curveSteps(solution: Solution): Step<StepName>[] {
  const { collision, distance, reach, slack } = solution;
  const { condition, finding, shared } = POSITIONS[collision.position];
  const places = placesToCompare(distance, slack, reach);
  const valueLine = (
    name: string,
    value: Surd,
    term: 'radius' | 'distance',
    written: string | Surd = value,
  ): string =>
    chain(name, mark(term, written)) + (value.rational ? '' : ` ${equalsRounded(value, term, places)}`);
  const { r, r2 } = solution.scene;
  const [larger, smaller] = r.compare(r2) < 0 ? [r2, r] : [r, r2];
  const isConcentric = collision.position === 'contained' && isZero(collision.distanceSquared);

  return [
    {
      name: 'positions',
      title: { en: 'Five positions on one line', zh: '数轴上的五种位置关系' },
      why: {
        en: tex`Slide the centers together. The curves touch from outside at $${D} = ${REACH}$, then from inside when $${D}$ plus the smaller radius equals the larger, at $${D} = ${SLACK}$.`,
        zh: tex`让两个圆心逐渐靠近：$${D} = ${REACH}$ 时两圆外切；$${D}$ 加上小圆半径等于大圆半径，即 $${D} = ${SLACK}$ 时，两圆内切。`,
      },
      numbers: [
        valueLine(SLACK, slack, 'radius', slack.terms.length > 1 ? difference(larger, smaller) : slack),
        valueLine(REACH, reach, 'radius'),
        valueLine(tex`${D}`, distance, 'distance'),
      ],
      conclusion: { lines: [condition], text: sentences(finding, isConcentric ? CONCENTRIC : undefined) },
    },
    {
      name: 'crossings',
      title: { en: 'Find the common points', zh: '求公共点' },
      why: {
        en: tex`To reach a common point, go $${M}$ from $${C1}$ toward $${C2}$, then $${H}$ at a right angle. Two right triangles share the leg $${H}$: write $${H}^2$ both ways, and solve for $${M}$.`,
        zh: tex`过公共点作连心线的垂线，设垂线段长 $${H}$，$${C1}$ 到垂足的距离为 $${M}$。在两个直角三角形中分别表示 $${H}^2$，就能解出 $${M}$。`,
      },
      letters: [
        tex`${H}^2 = ${R1}^2 - ${M}^2 = ${R2}^2 - (${D} - ${M})^2`,
        tex`${M} = (${D}^2 + ${R1}^2 - ${R2}^2) \div (2${D})`,
      ],
      ...crossingWorking(solution),
    },
    {
      name: 'discs',
      title: { en: 'Curves or discs?', zh: '圆周，还是圆面？' },
      why: {
        en: tex`A textbook’s circle is only the curve, so two of them meet only when $${SLACK} \le ${D} \le ${REACH}$. A ball is a filled disc, and one inside another still hits, so a game drops the lower limit.`,
        zh: tex`课本里的圆只是圆周，$${SLACK} \le ${D} \le ${REACH}$ 时才有公共点。球却是实心的圆面，一个在另一个里面也算碰撞，所以游戏不需要下限。`,
      },
      letters: [tex`${D} \le ${REACH}`],
      conclusion: {
        lines: [
          collision.verdict === 'touching'
            ? tex`${D}^2 = ${mark('distance', collision.distanceSquared)} = (${REACH})^2`
            : tex`${D}^2 = ${reachComparison(solution)}`,
        ],
        text: shared,
      },
    },
  ];
}
