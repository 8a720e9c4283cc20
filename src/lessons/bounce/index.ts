import { sentences } from '../../i18n/language';
import { exact, isZero, wrap, ZERO } from '../../math/fraction';
import { Surd } from '../../math/surd';
import { lengthSquared, vector } from '../../math/vector';
import { coordinates, readableCoordinates, relation } from '../../notation/arithmetic';
import { about, placesToCompare, readable } from '../../notation/rounding';
import { D, R } from '../../notation/symbols';
import { isRounded, mark, math, treeOf } from '../../notation/math';
import { tex } from '../../notation/tex';
import { defineLesson, type Outcome } from '../../lesson/lesson';
import { COMPARED, SHAPE_VERDICTS } from '../../lesson/verdictText';
import { beforeReveal } from './beforeReveal';
import { Figure } from './Figure';
import { positionSteps } from './positionSteps';
import { fields, REPLAY_LENGTH, solve, type Solution, type StepName } from './solve';
import { N, V } from './symbols';
import { velocitySteps } from './velocitySteps';

function outcome({ scene, contact, rebound, turns }: Solution, step: StepName): Outcome {
  const { verdict } = contact.collision;
  const velocity = step === 'reflect' ? rebound.mirrored : rebound.after;
  const after = readableCoordinates(velocity);
  const leaves = {
    en: tex`It leaves with velocity ${isRounded(after) ? 'about ' : ''}$${after}$.`,
    zh: tex`反弹后的速度${isRounded(after) ? '约' : ''}是 $${after}$。`,
  };
  // The steps work with d itself, which is negative inside, and so does the badge.
  // Nobody can hold 17√82/100 against 2.5 at a glance.
  const isRootOverNumber = contact.distance.terms.some(
    ({ radicand, coefficient }) => radicand > 1n && coefficient.d > 1n,
  );
  const write = isRootOverNumber ? about : readable;
  const distance =
    verdict === 'touching'
      ? treeOf(scene.r)
      : write(contact.distance, placesToCompare(contact.distance, scene.r, 0));
  const numbers = math`${mark('distance', distance)} ${relation(contact.distance, scene.r)} ${mark('radius', scene.r)}`;
  const comparison = isRounded(distance) ? math`${D} = ${numbers}` : numbers;
  const compared = {
    en: tex`The distance, ${isRounded(distance) ? 'about ' : ''}$${distance}$, ${COMPARED[verdict].en} the radius, $${scene.r}$.`,
    zh: tex`距离${isRounded(distance) ? '约' : ''} $${distance}$ ${COMPARED[verdict].zh}半径 $${scene.r}$。`,
  };
  const hasTurned = turns && (step === 'reflect' || step === 'bounciness');
  return {
    verdict,
    label: SHAPE_VERDICTS[verdict],
    comparison,
    reason: sentences(compared, hasTurned ? leaves : undefined),
  };
}

export default defineLesson({
  question: { en: 'Where does the ball go next?', zh: '球接下来往哪儿飞？' },
  story: {
    en: 'By the time a game sees a hit, the ball is already in the crate.',
    zh: '游戏发现碰撞时，球已经陷进木箱了。',
  },
  invitation: {
    en: 'Press Play at any step to see what the steps so far would do.',
    zh: '点“播放”，看看只用已学的步骤会怎样。',
  },
  takeaway: {
    en: tex`Push out by $${R} - ${D}$ along the normal, then reverse the velocity’s part along it.`,
    zh: tex`先沿法向量推出 $${R} - ${D}$，再把速度在法向上的分量反向。`,
  },
  fields,
  motion: {
    advance: ({ time }, seconds) => ({ time: wrap(time.add(seconds), REPLAY_LENGTH) }),
    rest: { time: ZERO },
  },
  solve,
  steps: (solution) => [...positionSteps(solution), ...velocitySteps(solution)] as const,
  beforeReveal: (_, solution) => beforeReveal(solution),
  Figure,
  outcome,
  describe({ scene: { center, r, velocity }, contact: { surface, normal } }, step) {
    const way = readableCoordinates(normal);
    return sentences(
      {
        en: tex`The ball has center $${coordinates(center)}$, radius $${r}$ and velocity $${coordinates(velocity)}$. The closest point of the crate’s outline is $${coordinates(surface)}$.`,
        zh: tex`球的圆心是 $${coordinates(center)}$，半径是 $${r}$，速度是 $${coordinates(velocity)}$。木箱轮廓上的最近点是 $${coordinates(surface)}$。`,
      },
      step === 'contact'
        ? undefined
        : {
            en: tex`The normal is ${isRounded(way) ? 'about ' : ''}$${way}$.`,
            zh: tex`法向量${isRounded(way) ? '约' : ''}是 $${way}$。`,
          },
    );
  },
  presets: [
    {
      name: 'top',
      label: { en: 'Off the top', zh: '撞在顶面' },
      scene: { center: vector(6, 4.5), r: Surd.of(2), velocity: vector(3, -3) },
    },
    {
      name: 'roots',
      label: { en: 'A corner, with roots', zh: '撞在角上（带根号）' },
      scene: { center: vector(4, 5), r: Surd.of(3), velocity: vector(0, -2.5) },
    },
    {
      name: 'touch',
      label: { en: 'Just touching', zh: '刚好接触' },
      scene: { center: vector(3.5, 5), velocity: vector(5, 0) },
    },
    {
      name: 'inside',
      label: { en: 'Center in the crate', zh: '圆心在木箱里' },
      scene: { center: vector(7, 3.5), r: Surd.of(1.5), velocity: vector(2, -2), size: vector(5, 4) },
    },
    {
      name: 'leaving',
      label: { en: 'Already leaving', zh: '已经在离开' },
      scene: { velocity: vector(1, 4.5) },
    },
    {
      name: 'slide',
      label: { en: 'No bounce at all', zh: '完全没有弹性' },
      scene: { center: vector(6, 4.5), r: Surd.of(2), velocity: vector(3, -3), e: exact(0) },
    },
    {
      name: 'clear',
      label: { en: 'Not there yet', zh: '还没撞上' },
      scene: { center: vector(3.5, 6.5), r: Surd.of(1.5), velocity: vector(3, -3) },
    },
  ],
  goals: [
    {
      name: 'head-on',
      by: ['center', 'r', 'velocity', 'corner', 'size'],
      needs: 'reflect',
      prompt: { en: 'Make the ball bounce straight back.', zh: '让球沿原路弹回去。' },
      lesson: {
        en: tex`$${V}$ lies along the normal, so no part of it slides.`,
        zh: tex`$${V}$ 与法向量共线，没有滑动的分量。`,
      },
      // In the last step, a ball with no bounciness stops dead.
      isMet: ({ scene, rebound, turns }, step) =>
        turns && isZero(lengthSquared(rebound.slide)) && (step !== 'bounciness' || scene.e.gt(0)),
    },
    {
      name: 'leaving',
      by: ['center', 'r', 'velocity', 'corner', 'size'],
      needs: 'reflect',
      prompt: {
        en: 'Find a moving ball that overlaps the crate, and must not bounce.',
        zh: '让运动中的球与木箱重叠，却不应该反弹。',
      },
      lesson: {
        en: tex`$${V} \cdot ${N} \ge 0$. It is not moving in, so there is nothing to reverse.`,
        zh: tex`这时 $${V} \cdot ${N} \ge 0$，球没有往里走，也就没有需要反向的分量。`,
      },
      isMet: ({ scene, contact, turns }) =>
        contact.collision.verdict === 'overlapping' && !turns && !isZero(lengthSquared(scene.velocity)),
    },
    {
      name: 'inside',
      by: ['center', 'corner', 'size'],
      prompt: {
        en: 'Drag the center into the crate, so that its shortest way out is to the right.',
        zh: '把圆心拖进木箱，使最近的出口在右边。',
      },
      lesson: {
        en: 'A fast ball that gets this deep is pushed out on the wrong side.',
        zh: '飞得太快的球一旦陷得这么深，就会从另一侧被推出去。',
      },
      isMet: ({ contact }) => contact.isInside && contact.outward.x.gt(0),
    },
  ],
});
