import type { Expression, NumberNode } from '../../algebra/expression';
import { Surd } from '../../math/surd';
import { chain, relation } from '../../notation/arithmetic';
import { D, R1, R2, REACH } from '../../notation/symbols';
import { mark, math } from '../../notation/math';
import { about, placesToCompare, readable } from '../../notation/rounding';
import { tex } from '../../notation/tex';
import type { Step } from '../../lesson/lesson';
import { distanceLine, gapLines, PYTHAGORAS } from '../../lesson/sharedLines';
import { comparedNumbers, type VerdictWords } from '../../lesson/verdictText';
import { askDistance, askHandover, askReach, askVerdict } from './asks';
import type { Solution, StepName } from './solve';
import { C1, C2 } from './symbols';

const FINDINGS: VerdictWords = {
  apart: {
    en: tex`$${C2}$ is outside the grown circle, so the balls miss: the circles are separate.`,
    zh: tex`$${C2}$ 在放大后的圆外，两个球没有撞上，两圆外离。`,
  },
  touching: {
    en: tex`$${C2}$ is exactly on the grown circle. The balls just touch, and a game counts that as a hit.`,
    zh: tex`$${C2}$ 恰好在放大后的圆上，两个球刚好接触。游戏里这也算碰撞。`,
  },
  overlapping: {
    en: tex`$${C2}$ is inside the grown circle, so the balls collide.`,
    zh: tex`$${C2}$ 在放大后的圆内，两个球撞上了。`,
  },
};

/** d² and (r₁ + r₂)², as they are printed. */
export const squaresOf = ({ collision, reachSquared }: Solution): [NumberNode, NumberNode] =>
  comparedNumbers({ ...collision, radiusSquared: reachSquared });

/** d² against (r₁ + r₂)², in numbers. One that is rounded stands beside its name, which brings the ≈. */
export function reachComparison(solution: Solution, namesDistance = false): Expression {
  const [distance, reach] = squaresOf(solution);
  const sign = relation(solution.collision.distanceSquared, solution.reachSquared);
  const [left, right] = [mark('distance', distance), mark('radius', reach)];
  if (sign === '=' && (namesDistance || distance.isRounded))
    return distance.isRounded
      ? math`${D}^2 = (${REACH})^2 = ${right}`
      : math`${D}^2 = ${left} = (${REACH})^2`;
  const start = namesDistance || distance.isRounded ? math`${D}^2 = ${left}` : left;
  return math`${start} ${sign} ${reach.isRounded ? math`${right} = (${REACH})^2` : right}`;
}

/** r₁ + r₂ as one number where it is a short one, else in the order that the radii come. */
function shownReach({ scene, reach }: Solution): Expression {
  const isOne = reach instanceof Surd && reach.terms.length === 1 && !readable(reach).isRounded;
  return mark('radius', isOne ? reach : math`${scene.r} + ${scene.r2}`);
}

function reachSquaredLines(solution: Solution): Expression[] {
  const { collision, reachSquared } = solution;
  const start = math`(${REACH})^2 = ${shownReach(solution)}^2`;
  const [, shown] = squaresOf(solution);
  const result = mark('radius', shown);
  if (reachSquared.rational || shown.isRounded) return [math`${start} = ${result}`];
  const places = placesToCompare(collision.distanceSquared, reachSquared);
  return [start, chain('', result, mark('radius', about(reachSquared, places)))];
}

/** The game's question: do the filled balls meet? */
export function ballSteps(solution: Solution): readonly [Step<StepName>, ...Step<StepName>[]] {
  const { scene, collision, offset, reachSquared } = solution;
  const reach = shownReach(solution);

  return [
    {
      name: 'distance',
      title: { en: 'Measure from center to center', zh: '先求圆心距' },
      why: {
        en: tex`A ball looks the same from every side, so only the distance $${D}$ between the centers, $${C1}$ and $${C2}$, matters. Pythagoras gives its square.`,
        zh: tex`球从哪个方向看都一样，所以只需看圆心 $${C1}$、$${C2}$ 之间的距离，即圆心距 $${D}$。由勾股定理可得它的平方。`,
      },
      letters: [PYTHAGORAS],
      numbers: [
        ...gapLines([scene.other, 'shape'], [scene.center, 'center']),
        distanceLine(offset, collision.distanceSquared),
      ],
      ask: () => askDistance(solution),
    },
    {
      name: 'reach',
      title: { en: 'Add the radii', zh: '把两个半径相加' },
      why: {
        en: tex`Look along the segment from $${C1}$ to $${C2}$, the shortest way between them. One ball covers $${R1}$ of it and the other $${R2}$. They meet exactly when none of it is left uncovered.`,
        zh: tex`两点之间，线段最短。在 $${C1}${C2}$ 上，两个球分别盖住 $${R1}$ 和 $${R2}$，中间不留空隙，它们才会碰到。`,
      },
      letters: [math`${D} \le ${REACH}`],
      numbers: [chain(REACH, mark('radius', math`${scene.r} + ${scene.r2}`), reach)],
      ask: () => askReach(solution),
    },
    {
      name: 'grow',
      title: { en: 'Grow one, shrink the other', zh: '一个放大，一个缩小' },
      why: {
        en: tex`Take some radius from the second ball and give it to the first: the sum stays the same, and so does the answer. Give all of it, and the second ball is only a point.`,
        zh: tex`把第二个球的半径分一些给第一个球，半径之和不变，结论也就不变。全部给出去，第二个球就缩成了一个点。`,
      },
      letters: [math`${R1} \to ${REACH} \qquad ${R2} \to 0`],
      numbers: [math`${mark('radius', scene.r)} \to ${reach} \qquad ${mark('radius', scene.r2)} \to 0`],
      ask: () => askHandover(solution),
    },
    {
      name: 'compare',
      title: { en: 'Test that point', zh: '判断这个点' },
      why: {
        en: tex`Is $${C2}$ in the grown circle? That is the blast test, so compare squares: add the radii first, then square.`,
        zh: tex`$${C2}$ 在放大后的圆里吗？这就是点与圆的判断，比较平方即可。注意半径要先相加，再平方。`,
      },
      letters: [math`${D}^2 \le (${REACH})^2`],
      numbers: reachSquaredLines(solution),
      conclusion: {
        lines: [
          math`${reachComparison(solution)} \Rightarrow ${D} ${relation(collision.distanceSquared, reachSquared)} ${REACH}`,
        ],
        text: FINDINGS[collision.verdict],
      },
      ask: () => askVerdict(solution, FINDINGS[collision.verdict]),
    },
  ];
}
