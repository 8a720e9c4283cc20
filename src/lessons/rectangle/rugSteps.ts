import type { Expression } from '../../algebra/expression';
import type { Side } from '../../geometry';
import type { Text } from '../../i18n/language';
import { readableCoordinates } from '../../notation/arithmetic';
import { readable } from '../../notation/rounding';
import { D, DX, DY, R } from '../../notation/symbols';
import { letter, mark, math } from '../../notation/math';
import { tex } from '../../notation/tex';
import type { Step } from '../../lesson/lesson';
import {
  comparisonLine,
  distanceLine,
  gapLines,
  HIT_TEST,
  PYTHAGORAS,
  radiusLine,
} from '../../lesson/sharedLines';
import { askToCompare, askToSquare } from '../../lesson/sharedAsks';
import type { VerdictWords } from '../../lesson/verdictText';
import { askAcross, askBothAxes, askRugGaps, askWhatMoved } from './asks';
import { placeOf, type Solution, type StepName } from './solve';

const [LOW, HIGH] = [letter('lo'), letter('hi')];
const Q = mark('point', 'Q');
export const [CX, CY] = [mark('center', 'c_x'), mark('center', 'c_y')];
export const [RX, RY, W, H] = [
  mark('shape', 'r_x'),
  mark('shape', 'r_y'),
  mark('shape', 'w'),
  mark('shape', 'h'),
];
const [QX, QY] = [mark('point', 'Q_x'), mark('point', 'Q_y')];

const ON_THE_LINE: Record<Side, Text> = {
  below: {
    en: 'Here the center is left of that stretch, so it stops at the left end.',
    zh: '现在圆心在这一段的左侧，所以取左端点。',
  },
  within: {
    en: 'Here the center is already in that stretch, so it stays put.',
    zh: '现在圆心就在这一段里，所以保持不变。',
  },
  above: {
    en: 'Here the center is right of that stretch, so it stops at the right end.',
    zh: '现在圆心在这一段的右侧，所以取右端点。',
  },
};

const FINDINGS: VerdictWords = {
  apart: {
    en: 'Even the closest point is out of reach: the hoop misses the rug.',
    zh: '连最近点都够不着，呼啦圈没有碰到地毯。',
  },
  touching: {
    en: 'The closest point is exactly on the hoop. They just touch, and a game counts that as a hit.',
    zh: '最近点恰好在圈上，两者刚好接触。游戏里这也算碰撞。',
  },
  overlapping: {
    en: 'The closest point is inside the hoop, so they overlap.',
    zh: '最近点在圈内，两者重叠。',
  },
};

const PLACES: Record<ReturnType<typeof placeOf>, Text> = {
  corner: {
    en: tex`Clamping changes both coordinates, so $${Q}$ is a corner.`,
    zh: tex`夹取改变了两个坐标，所以 $${Q}$ 是顶点。`,
  },
  edge: {
    en: tex`Clamping changes one coordinate, so $${Q}$ is on an edge.`,
    zh: tex`夹取只改变了一个坐标，所以 $${Q}$ 在边上。`,
  },
  center: {
    en: tex`The center is on the rug, so $${Q}$ is the center itself.`,
    zh: tex`圆心就在地毯上，所以 $${Q}$ 就是圆心。`,
  },
};

export function rugSteps(solution: Solution): readonly [Step<StepName>, ...Step<StepName>[]] {
  const { scene, rug } = solution;
  const { center } = scene;
  const clamped = (axis: 'x' | 'y'): Expression =>
    math`\operatorname{clamp}(${mark('center', center[axis])},\, ${mark('shape', rug.min[axis])},\, ${mark('shape', readable(rug.max[axis]))}) = ${mark('point', readable(rug.closest[axis]))}`;
  const corner =
    scene.axis === 'up'
      ? { en: 'bottom left', zh: '左下角' }
      : { en: 'top left, as on a screen', zh: '左上角（和屏幕坐标一样）' };

  return [
    {
      name: 'clamp',
      title: { en: 'Start on one number line', zh: '先看一条数轴' },
      why: {
        en: tex`The rug covers a stretch of the $x$-axis, from $${LOW}$ to $${HIGH}$. To clamp a number $v$ is to find the closest one in that stretch. ${ON_THE_LINE[rug.region.x].en}`,
        zh: tex`地毯在 $x$ 轴上占了从 $${LOW}$ 到 $${HIGH}$ 的一段。clamp（夹取）就是在这一段里找出离 $v$ 最近的数。${ON_THE_LINE[rug.region.x].zh}`,
      },
      letters: [math`\operatorname{clamp}(v, ${LOW}, ${HIGH}) = \max(${LOW}, \min(v, ${HIGH}))`],
      numbers: [clamped('x')],
      ask: () => askAcross(solution),
    },
    {
      name: 'both-axes',
      title: { en: tex`Clamp $x$, then $y$`, zh: tex`分别夹取 $x$ 和 $y$` },
      why: {
        en: tex`Clamp both coordinates of the center $(${CX}, ${CY})$, and call the result $${Q}$. The rug is $${W}$ wide and $${H}$ high, and its corner $(${RX}, ${RY})$ is the ${corner.en}.`,
        zh: tex`把圆心 $(${CX}, ${CY})$ 的两个坐标分别夹取，得到点 $${Q}$。地毯宽 $${W}$、高 $${H}$，顶点 $(${RX}, ${RY})$ 是它的${corner.zh}。`,
      },
      letters: [
        math`${QX} = \operatorname{clamp}(${CX},\, ${RX},\, ${RX} + ${W})`,
        math`${QY} = \operatorname{clamp}(${CY},\, ${RY},\, ${RY} + ${H})`,
      ],
      numbers: [math`${QX} = ${clamped('x')}`, math`${QY} = ${clamped('y')}`],
      ask: () => askBothAxes(solution),
    },
    {
      name: 'closest',
      title: { en: 'That is the closest point', zh: '这就是最近点' },
      why: {
        en: tex`One clamp makes the horizontal gap as small as it can be, and the other the vertical gap. So no point of the rug is closer than $${Q}$.`,
        zh: tex`两次夹取分别让水平间距、竖直间距达到最小，而且互不影响，所以地毯上没有哪个点比 $${Q}$ 离圆心更近。`,
      },
      invitation: { en: 'Try the center in each of the nine regions.', zh: '把圆心拖到九个区域里分别看看。' },
      numbers: [math`${Q} = (${QX},\, ${QY}) = ${readableCoordinates(rug.closest, 'point')}`],
      conclusion: { text: PLACES[placeOf(rug)] },
      ask: () => askWhatMoved(solution, PLACES[placeOf(rug)]),
    },
    {
      name: 'gaps',
      title: { en: 'Measure the two gaps', zh: '量出两段间距' },
      why: {
        en: tex`Go from $${Q}$ to the center: across, then up or down. A minus sign only tells the direction.`,
        zh: tex`从 $${Q}$ 走到圆心：先横着走，再竖着走。负号只表示方向。`,
      },
      letters: [math`${DX} = ${CX} - ${QX} \qquad ${DY} = ${CY} - ${QY}`],
      numbers: gapLines([center, 'center'], [rug.closest, 'point']),
      ask: () => askRugGaps(solution),
    },
    {
      name: 'distance',
      title: { en: 'Square and add', zh: '平方后相加' },
      why: {
        en: 'The gaps are the legs of a right triangle, so Pythagoras gives the squared distance. Squaring also removes any minus sign.',
        zh: '两段间距是直角三角形的两条直角边，由勾股定理得到距离的平方。平方之后，负号也就没有影响了。',
      },
      letters: [PYTHAGORAS],
      numbers: [distanceLine(rug.gap, rug.distanceSquared)],
      ask: () => askToSquare({ ...rug, center }),
    },
    {
      name: 'compare',
      title: { en: 'Compare with the radius', zh: '与半径比较' },
      why: {
        en: tex`The hoop reaches the rug when $${D} \le ${R}$, and comparing their squares says the same. It is a hit when the center is on or inside the rounded outline.`,
        zh: tex`当 $${D} \le ${R}$ 时呼啦圈够得着地毯，比较平方也是一样的。圆心在圆角轮廓上或轮廓内，就会碰到。`,
      },
      letters: [HIT_TEST],
      numbers: [radiusLine(rug)],
      conclusion: { lines: [comparisonLine(rug)], text: FINDINGS[rug.verdict] },
      ask: () =>
        askToCompare({
          compared: rug,
          center,
          question: { en: 'Does the hoop reach the rug?', zh: '呼啦圈碰得到地毯吗？' },
          findings: FINDINGS,
        }),
    },
  ];
}
