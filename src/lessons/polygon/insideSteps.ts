import type { Expression } from '../../algebra/expression';
import type { Text } from '../../i18n/language';
import { exact } from '../../math/fraction';
import { placesToCompare, readable } from '../../notation/rounding';
import { D } from '../../notation/symbols';
import { mark, math } from '../../notation/math';
import { tex } from '../../notation/tex';
import type { Step } from '../../lesson/lesson';
import { comparisonLine, HIT_TEST, radiusLine } from '../../lesson/sharedLines';
import { comparedNumbers, type VerdictWords } from '../../lesson/verdictText';
import { askCrossings, askIfItCounts, askVerdict } from './asks';
import { END, LEAST, START } from './edgeSteps';
import { edgeName, K, vertexName } from './names';
import type { Solution, StepName } from './solve';
import { inDecimals } from './verdict';

const X = mark('along', 'x');
const [CX, CY] = [mark('center', 'c_x'), mark('center', 'c_y')];
const [AX, AY] = [mark('shape', 'a_x'), mark('shape', 'a_y')];
const [BX, BY] = [mark('shape', 'b_x'), mark('shape', 'b_y')];

const PARITY: Record<Solution['centerIs'], Text> = {
  outside: { en: 'That is even, so the center is outside.', zh: '这是偶数，所以圆心在礁石外。' },
  inside: { en: 'That is odd, so the center is inside.', zh: '这是奇数，所以圆心在礁石内。' },
  on: {
    en: tex`The center is on the outline itself, so $${D} = 0$ whatever the count.`,
    zh: tex`圆心恰好在轮廓上，无论穿过几次，都有 $${D} = 0$。`,
  },
};

const FINDINGS: VerdictWords = {
  apart: { en: 'No edge is within reach: the bubble floats free.', zh: '哪条边都够不着，气泡安然无恙。' },
  touching: {
    en: 'The bubble just touches the rock, and that pops it.',
    zh: '气泡与礁石刚好接触，这也算碰撞。',
  },
  overlapping: { en: 'The bubble and the rock overlap.', zh: '气泡与礁石重叠。' },
};

const BURIED: Text = {
  en: 'No edge touches the bubble, yet it is in the rock. Only the ray can tell.',
  zh: '气泡没有碰到任何一条边，却整个在礁石里。这只有靠射线才能发现。',
};

export const isBuried = ({ rock, centerIs }: Solution): boolean =>
  centerIs === 'inside' && rock.nearest.verdict === 'apart';

export function rayStep(solution: Solution): Step<StepName> {
  const count = exact(solution.rock.crossings.length);
  return {
    name: 'ray',
    title: { en: 'Is the center inside? Cast a ray', zh: '圆心在里面吗？作一条射线' },
    why: {
      en: tex`Edges alone miss a bubble deep in the rock. So go right from the center and count the crossings, $${K}$. Each one swaps in and out, and you end up outside, so you began inside exactly when $${K}$ is odd.`,
      zh: tex`只看边，会漏掉整个藏在礁石里的气泡。从圆心向右作射线，设它穿过轮廓 $${K}$ 次。每穿过一次，内外就交换一次，而最后一定在外面，所以圆心在内部当且仅当 $${K}$ 是奇数。`,
    },
    numbers: [math`${K} = ${mark('along', count)}`],
    conclusion: { text: PARITY[solution.centerIs] },
    ask: () => askCrossings(solution),
  };
}

function crossingText({ onRay, crossed, scene }: Solution): Text {
  if (onRay) {
    const name = mark('shape', vertexName(onRay.index));
    const counts = exact(onRay.counts);
    return {
      en: tex`$${name}$ is on the ray, so it counts as below. Its two edges add $${counts}$ to the count.`,
      zh: tex`$${name}$ 在射线上，算作在下方。与它相连的两条边共计 $${counts}$ 次。`,
    };
  }
  if (!crossed) return { en: 'No edge passes both tests.', zh: '没有一条边同时满足这两个条件。' };
  const name = edgeName(crossed.index, scene.vertices.length);
  return {
    en: tex`$${name}$ passes both tests, so it counts.`,
    zh: tex`$${name}$ 同时满足这两个条件，计 1 次。`,
  };
}

function crossingLines({ crossed, scene: { center } }: Solution): Expression[] {
  if (!crossed?.crossing) return [];
  const { from, to } = crossed.edge;
  const [ax, ay] = [mark('shape', from.x), mark('shape', from.y)];
  const [bx, by] = [mark('shape', to.x), mark('shape', to.y)];
  const [cx, cy] = [mark('center', center.x), mark('center', center.y)];
  const reached = readable(crossed.crossing.x, placesToCompare(crossed.crossing.x, center.x, 0));
  return [
    math`${X} = ${ax} + \frac{${cy} - ${ay}}{${by} - ${ay}} \times (${bx} - ${ax}) = ${mark('along', reached)} > ${cx}`,
  ];
}

export function crossingStep(solution: Solution): Step<StepName> {
  return {
    name: 'crossing',
    title: { en: 'Which edges does the ray cross?', zh: '射线穿过哪些边？' },
    why: {
      en: tex`An edge $${START}${END}$ must pass two tests: just one end is above the ray, and it reaches the ray’s height at an $${X}$ to the right of the center. A vertex level with the ray counts as below, as if the ray were a hair higher.`,
      zh: tex`边 $${START}${END}$ 要满足两个条件才计 1 次：恰有一端在射线上方；交点的横坐标 $${X}$ 大于圆心的横坐标。与射线等高的顶点算在下方，相当于把射线抬高一点。`,
    },
    letters: [math`${X} = ${AX} + \frac{${CY} - ${AY}}{${BY} - ${AY}}\,(${BX} - ${AX}) > ${CX}`],
    numbers: crossingLines(solution),
    conclusion: { text: crossingText(solution) },
    ask: () => askIfItCounts(solution),
  };
}

export function compareStep(solution: Solution): Step<StepName> {
  const { rock, centerIs } = solution;
  const findings = isBuried(solution) ? { ...FINDINGS, overlapping: BURIED } : FINDINGS;
  // A distance of 0 tells that the center is inside, so it waits with the verdict.
  const distance = math`${D}^2 = ${centerIs === 'inside' ? mark('distance', rock.distanceSquared) : LEAST}`;
  return {
    name: 'compare',
    title: { en: 'Compare with the radius', zh: '与半径比较' },
    why: {
      en: tex`A center inside the rock is its own closest point, so $${D} = 0$. Otherwise the nearest edge gives $${D}$. It is a hit when the center is in the tinted zone.`,
      zh: tex`圆心在礁石内时，最近点就是它自己，$${D} = 0$；否则 $${D}$ 由最近的边决定。圆心只要落在着色区域里，就会碰到。`,
    },
    letters: [HIT_TEST],
    numbers: [math`${LEAST} = ${mark('distance', comparedNumbers(rock.nearest)[0])}`, radiusLine(rock)],
    conclusion: {
      lines: [distance, comparisonLine(inDecimals(rock))],
      text: findings[rock.verdict],
    },
    ask: () => askVerdict(solution, findings),
  };
}
