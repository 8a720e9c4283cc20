import type { Expression } from '../../algebra/expression';
import type { RectCollision } from '../../geometry';
import type { Text } from '../../i18n/language';
import { inDegrees } from '../../notation/angle';
import { calculated } from '../../notation/arithmetic';
import { readable } from '../../notation/rounding';
import { D, R } from '../../notation/symbols';
import { letter, mark, math } from '../../notation/math';
import { tex } from '../../notation/tex';
import type { Step } from '../../lesson/lesson';
import { comparisonLine, distanceLine, HIT_TEST, radiusLine } from '../../lesson/sharedLines';
import type { VerdictWords } from '../../lesson/verdictText';
import { askToCompare, askToMeasure } from '../../lesson/sharedAsks';
import { askClosest, askOffset, askReach, askTurn, askWayBack } from './asks';
import { M, OX, OY, THETA, U, V } from './names';
import { turnedPoint } from './shown';
import type { Solution, StepName } from './solve';

const [DU, DV] = [mark('dx', letter('du')), mark('dy', letter('dv'))];
const [MX, MY] = [mark('shape', 'm_x'), mark('shape', 'm_y')];
const [W, H] = [mark('shape', 'w'), mark('shape', 'h')];
const [QU, QV] = [mark('point', 'Q_u'), mark('point', 'Q_v')];
const [QX, QY] = [mark('point', 'Q_x'), mark('point', 'Q_y')];
const [COS, SIN] = [math`\cos ${THETA}`, math`\sin ${THETA}`];
const LEGS = { x: 'dx', y: 'dy' } as const;

const FINDINGS: VerdictWords = {
  apart: {
    en: 'The ball misses the crate, in both pictures.',
    zh: '球没有碰到木箱，两幅图中都是如此。',
  },
  touching: {
    en: 'The ball just touches the crate, and a game counts that as a hit.',
    zh: '球与木箱刚好接触。游戏里这也算碰撞。',
  },
  overlapping: {
    en: 'The closest point is inside the ball, so they overlap.',
    zh: '最近点在圆内，两者重叠。',
  },
};

const ROUNDED_TOUCH: Text = {
  en: tex`$${D}$ is within a billionth of $${R}$. Sines and cosines are rounded, so that counts as touching.`,
  zh: tex`$${D}$ 与 $${R}$ 相差不超过十亿分之一。正弦、余弦取的是近似值，所以算作刚好接触。`,
};

function regionText({ region }: RectCollision): Text {
  if (region.x !== 'within' && region.y !== 'within')
    return { en: 'Both coordinates change: it is a corner.', zh: '夹取改变了两个坐标，最近点是顶点。' };
  if (region.x !== 'within' || region.y !== 'within')
    return { en: 'One coordinate changes: it is on an edge.', zh: '夹取只改变了一个坐标，最近点在边上。' };
  return {
    en: 'Neither coordinate changes: the center is in the crate.',
    zh: '两个坐标都没有变，圆心就在木箱里。',
  };
}

export function steps(solution: Solution): readonly [Step<StepName>, ...Step<StepName>[]] {
  const { scene, crate, shown } = solution;
  const { center, middle, angle } = scene;
  const { offset, local } = crate;
  const { closest, gap } = shown;
  const findings = crate.rotation.isExact ? FINDINGS : { ...FINDINGS, touching: ROUNDED_TOUCH };
  const turn = mark('angle', inDegrees(angle));
  const [cos, sin] = [math`\cos ${turn}`, math`\sin ${turn}`];
  const bound = (end: 'min' | 'max', axis: 'x' | 'y'): Expression =>
    mark('shape', readable(local[end][axis]));
  const moved = (axis: 'x' | 'y'): Expression =>
    calculated(
      (show) => math`${mark('center', show(center[axis]))} - ${mark('shape', show(middle[axis]))}`,
      offset[axis],
      'along',
    );
  const turned = (axis: 'x' | 'y', sign: '+' | '-', other: 'x' | 'y'): Expression =>
    calculated(
      (show) =>
        math`${mark('along', show(offset[axis]))} \times ${cos} ${sign} ${mark('along', show(offset[other]))} \times ${sin}`,
      shown.center[axis],
      LEGS[axis],
    );
  const clamped = (axis: 'x' | 'y'): Expression =>
    math`\operatorname{clamp}(${mark(LEGS[axis], readable(shown.center[axis]))}, ${bound('min', axis)}, ${bound('max', axis)}) = ${mark('point', readable(closest[axis]))}`;
  const measured = (axis: 'x' | 'y'): Expression =>
    calculated(
      (show) => math`${mark(LEGS[axis], show(shown.center[axis]))} - ${mark('point', show(closest[axis]))}`,
      gap[axis],
      LEGS[axis],
    );
  const turnedBack = (axis: 'x' | 'y', first: Expression, sign: '+' | '-', second: Expression): Expression =>
    calculated(
      (show) =>
        math`${mark('shape', middle[axis])} + ${mark('point', show(closest.x))} \times ${first} ${sign} ${mark('point', show(closest.y))} \times ${second}`,
      turnedPoint(crate, crate.closest)[axis],
      'point',
    );

  return [
    {
      name: 'own-axes',
      title: { en: 'Give the crate its own axes', zh: '给木箱建一个坐标系' },
      why: {
        en: tex`The crate is $${W}$ by $${H}$, turned by $${THETA}$. Clamping $x$ and $y$ would only test the dashed box around it. So give it axes $${U}$ and $${V}$ along its sides: in this frame of its own, clamps work again.`,
        zh: tex`木箱宽 $${W}$、高 $${H}$，转角是 $${THETA}$。直接夹取 $x$ 和 $y$，判断的只是虚线画的外接矩形。以木箱中心为原点，沿两边的方向建立 $${U}$ 轴、$${V}$ 轴，就又可以夹取了。`,
      },
      letters: [math`|${U}| \le ${W}/2 \qquad |${V}| \le ${H}/2`],
      numbers: [
        math`${bound('min', 'x')} \le ${U} \le ${bound('max', 'x')} \qquad ${bound('min', 'y')} \le ${V} \le ${bound('max', 'y')}`,
      ],
      ask: () => askReach(solution),
    },
    {
      name: 'move',
      title: { en: 'Move to the crate’s middle', zh: '平移到木箱中心' },
      why: {
        en: tex`The crate turns about its middle $${M}$, so find the offset $(${OX}, ${OY})$ from there to the ball’s center. That slides both shapes until $${M}$ is the origin, and changes no distance.`,
        zh: tex`木箱绕中心 $${M}$ 旋转，所以先求圆心相对于 $${M}$ 的位置 $(${OX}, ${OY})$。这相当于把两个图形一起平移，使 $${M}$ 落在原点，距离都不改变。`,
      },
      letters: [
        math`${OX} = ${mark('center', 'c_x')} - ${MX} \qquad ${OY} = ${mark('center', 'c_y')} - ${MY}`,
      ],
      numbers: [math`${OX} = ${moved('x')}`, math`${OY} = ${moved('y')}`],
      ask: () => askOffset(solution),
    },
    {
      name: 'turn',
      title: { en: tex`Turn everything by $-${THETA}$`, zh: tex`整体旋转 $-${THETA}$` },
      why: {
        en: tex`The ball is $${OX}$ steps right and $${OY}$ steps up. On the unit circle, this turn takes a step right to $(${COS}, -${SIN})$, and a step up to $(${SIN}, ${COS})$. Add up the turned steps.`,
        zh: tex`走到圆心，要向右 $${OX}$ 步、向上 $${OY}$ 步。由单位圆可知，旋转后向右的一步变成 $(${COS}, -${SIN})$，向上的一步变成 $(${SIN}, ${COS})$。把它们加起来即可。`,
      },
      letters: [math`${U} = ${OX} ${COS} + ${OY} ${SIN}`, math`${V} = ${OY} ${COS} - ${OX} ${SIN}`],
      numbers: [math`${U} = ${turned('x', '+', 'y')}`, math`${V} = ${turned('y', '-', 'x')}`],
      ask: () => askTurn(solution),
    },
    {
      name: 'clamp',
      title: { en: 'Clamp, as for any upright box', zh: '像正放的矩形一样夹取' },
      why: {
        en: tex`The crate is now upright, and a turned circle is still the same circle. So two clamps give the closest point, $${mark('point', 'Q')}$.`,
        zh: tex`现在木箱是正放的，而圆旋转之后还是同样的圆。所以夹取两次就得到最近点 $${mark('point', 'Q')}$。`,
      },
      letters: [
        math`${QU} = \operatorname{clamp}(${U},\, -${W}/2,\, ${W}/2)`,
        math`${QV} = \operatorname{clamp}(${V},\, -${H}/2,\, ${H}/2)`,
      ],
      numbers: [math`${QU} = ${clamped('x')}`, math`${QV} = ${clamped('y')}`],
      conclusion: { text: regionText(local) },
      ask: () => askClosest(solution),
    },
    {
      name: 'distance',
      title: { en: 'Square the gaps and add', zh: '间距平方后相加' },
      why: {
        en: 'The gaps along the crate’s axes are the legs of a right triangle. Both pictures show the same triangle, only turned.',
        zh: '沿木箱两条轴的间距是直角三角形的两条直角边。两幅图中的三角形全等，只是方向不同。',
      },
      letters: [math`${DU} = ${U} - ${QU} \qquad ${DV} = ${V} - ${QV}`],
      numbers: [math`${DU} = ${measured('x')}`, math`${DV} = ${measured('y')}`, distanceLine(gap, shown.sum)],
      ask: () => askToMeasure(shown, { center, closest: crate.closest }),
    },
    {
      name: 'compare',
      title: { en: 'Compare with the radius', zh: '与半径比较' },
      why: {
        en: tex`Sliding and turning change neither $${D}$ nor $${R}$, so the answer in the crate’s frame is the answer in the world. A center on or inside the rounded outline hits.`,
        zh: tex`平移和旋转都不改变 $${D}$ 和 $${R}$，所以两个坐标系中的结论相同。圆心在圆角轮廓上或轮廓内，就会碰到。`,
      },
      letters: [HIT_TEST],
      numbers: [radiusLine(shown)],
      conclusion: {
        lines: [comparisonLine(shown)],
        text: findings[shown.verdict],
      },
      ask: () =>
        askToCompare({
          compared: shown,
          center,
          question: { en: 'Does the ball reach the crate?', zh: '球碰得到木箱吗？' },
          findings,
        }),
    },
    {
      name: 'turn-back',
      title: { en: 'Turn back to find the spot', zh: '转回去，找到最近点' },
      why: {
        en: tex`To draw a spark, a game needs the closest point in the world. Undo both moves in reverse order: turn by $+${THETA}$, then add $${M}$.`,
        zh: tex`要画出碰撞的火花，还得知道最近点的世界坐标。按相反的顺序还原：先旋转 $+${THETA}$，再加上 $${M}$ 的坐标。`,
      },
      letters: [
        math`${QX} = ${MX} + ${QU} ${COS} - ${QV} ${SIN}`,
        math`${QY} = ${MY} + ${QU} ${SIN} + ${QV} ${COS}`,
      ],
      numbers: [
        math`${QX} = ${turnedBack('x', cos, '-', sin)}`,
        math`${QY} = ${turnedBack('y', sin, '+', cos)}`,
      ],
      ask: () => askWayBack(solution),
    },
  ];
}
