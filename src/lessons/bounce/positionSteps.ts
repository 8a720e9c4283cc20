import type { Expression } from '../../algebra/expression';
import type { Text } from '../../i18n/language';
import { calculated, chain, readableCoordinates } from '../../notation/arithmetic';
import { briefly, isHandy, readable } from '../../notation/rounding';
import { D, DX, DY, R } from '../../notation/symbols';
import { letter, mark, math } from '../../notation/math';
import { tex } from '../../notation/tex';
import type { Step } from '../../lesson/lesson';
import { gapLines } from '../../lesson/sharedLines';
import type { VerdictWords } from '../../lesson/verdictText';
import { askDepth, askDistance, askNormal, askPushed } from './positionAsks';
import type { Solution, StepName } from './solve';
import { C, DEPTH, N, Q } from './symbols';

const DEPTHS: VerdictWords = {
  apart: { en: 'A negative depth is a gap: there is no hit yet.', zh: '深度为负，说明还有空隙，没有撞上。' },
  touching: { en: 'They just touch, so there is nothing to undo.', zh: '两者刚好接触，不需要往外推。' },
  overlapping: { en: 'The ball has sunk in this far.', zh: '这就是球陷进去的深度。' },
};

const STAYS: Text = {
  en: 'The ball is clear of the crate, and stays put.',
  zh: '球没有碰到木箱，位置不变。',
};

function fromOutside(solution: Solution): readonly [Step<StepName>, Step<StepName>] {
  const { scene, contact } = solution;
  const { collision, distance, normal } = contact;
  const { closest, gap } = collision;
  const length = calculated(
    (show) => math`\sqrt{${mark('dx', show(gap.x))}^2 + ${mark('dy', show(gap.y))}^2}`,
    distance,
    'distance',
  );
  return [
    {
      name: 'contact',
      ask: () => askDistance(solution),
      title: { en: 'Find the closest point', zh: '先找最近点' },
      why: {
        en: tex`Clamp the center into the crate to get $${Q}$. This time we need the distance itself, so we do take the root.`,
        zh: tex`把圆心夹进木箱，得到最近点 $${Q}$。这一次要用到距离本身，所以需要开平方。`,
      },
      numbers: [...gapLines([scene.center, 'center'], [closest, 'point']), math`${D} = ${length}`],
    },
    {
      name: 'normal',
      ask: () => askNormal(solution),
      title: { en: 'Which way is out?', zh: '往哪个方向推？' },
      why: {
        en: tex`Straight from $${Q}$ to the center. Divide that vector by its length $${D}$ to get one of length $1$: the normal $${N}$. At a corner it points on a slant.`,
        zh: tex`沿着从 $${Q}$ 指向圆心的方向。把这个向量除以它的长度，得到长度为 $1$ 的法向量 $${N}$。撞在角上时，它是斜的。`,
      },
      letters: [math`${N} = (${DX} \div ${D},\; ${DY} \div ${D})`],
      numbers: [math`${N} = ${readableCoordinates(normal, 'normal')}`],
    },
  ];
}

function fromInside(solution: Solution): readonly [Step<StepName>, Step<StepName>] {
  const { scene, contact } = solution;
  const { collision, distance, normal, surface } = contact;
  const rooms = (['x', 'y'] as const).flatMap((axis) => [
    scene.center[axis].sub(collision.min[axis]),
    collision.max[axis].sub(scene.center[axis]),
  ]);
  return [
    {
      name: 'contact',
      ask: () => askDistance(solution),
      title: { en: 'Find the nearest side', zh: '先找最近的边' },
      why: {
        en: tex`The center is in the crate, so clamping does not move it. Measure to all four sides, and take $${Q}$ on the nearest. From inside, $${D}$ counts as negative.`,
        zh: tex`圆心在木箱里，夹取不会改变它。改为量它到四条边的距离，在最近的边上取 $${Q}$。在内部时，$${D}$ 记为负数。`,
      },
      numbers: [
        math`${D} = -${{ kind: 'call', name: 'min', parts: rooms.map((room) => readable(room)) }} = ${mark('distance', readable(distance))}`,
        math`${Q} = ${readableCoordinates(surface, 'point')}`,
      ],
    },
    {
      name: 'normal',
      ask: () => askNormal(solution),
      title: { en: 'Which way is out?', zh: '往哪个方向推？' },
      why: {
        en: tex`Straight through that side. The normal $${N}$ is the vector of length $1$ that points out of it, so nothing is divided by $0$.`,
        zh: tex`垂直穿过这条边。法向量 $${N}$ 就是这条边朝外、长度为 $1$ 的向量，这样也避开了除以 $0$。`,
      },
      numbers: [math`${N} = ${readableCoordinates(normal, 'normal')}`],
    },
  ];
}

/** The first half of a bounce: get the ball out of the crate. */
export function positionSteps(solution: Solution): readonly [Step<StepName>, ...Step<StepName>[]] {
  const { center, r } = solution.scene;
  const { collision, isInside, distance, normal, depth, pushed } = solution.contact;
  const moved = (axis: 'x' | 'y'): Expression =>
    math`${mark('center', letter(axis, '1'))} = ${calculated((show) => math`${mark('center', center[axis])} + ${mark('radius', show(depth))} \times ${mark('normal', show(normal[axis]))}`, pushed[axis].rational ?? briefly(pushed[axis]), 'center')}`;
  const sunk = calculated(
    (show) => math`${mark('radius', r)} - ${mark('distance', show(distance))}`,
    depth.terms.length > 1 ? briefly(depth) : depth,
    'radius',
  );
  const isOneRoot = depth.terms.length === 1 && !depth.rational && isHandy(depth);

  return [
    ...(isInside ? fromInside(solution) : fromOutside(solution)),
    {
      name: 'depth',
      ask: () => askDepth(solution),
      title: { en: 'How deep is it?', zh: '陷进去多深？' },
      why: {
        en: tex`The ball needs $${R}$ of room, and has only $${D}$. What is missing is the depth $${DEPTH}$.`,
        zh: tex`球需要的距离是 $${R}$，现在只有 $${D}$，差的这一段就是深度 $${DEPTH}$。`,
      },
      letters: [math`${DEPTH} = ${R} - ${D}`],
      conclusion: {
        lines: [chain(DEPTH, sunk, isOneRoot && mark('radius', briefly(depth)))],
        text: DEPTHS[collision.verdict],
      },
    },
    {
      name: 'push',
      ask: () => askPushed(solution),
      title: { en: 'Push it out', zh: '把球推出去' },
      why: {
        en: tex`Move the center $${C}$ a distance $${DEPTH}$ along $${N}$, and the ball just touches. No shorter move will do, because $${D}$ cannot grow by more than the distance moved.`,
        zh: tex`把圆心 $${C}$ 沿 $${N}$ 移动 $${DEPTH}$，球就刚好贴着木箱。这已经是最短的走法，因为移动多远，$${D}$ 至多就增加多少。`,
      },
      letters: [math`${mark('center', 'C_1')} = ${C} + ${DEPTH}\,${N}`],
      conclusion: collision.verdict === 'apart' ? { text: STAYS } : { lines: [moved('x'), moved('y')] },
    },
  ];
}
