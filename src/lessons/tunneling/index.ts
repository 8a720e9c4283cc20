import { isHit } from '../../geometry';
import { exact } from '../../math/fraction';
import { vector } from '../../math/vector';
import { coordinates, standingAlone } from '../../notation/arithmetic';
import { math } from '../../notation/math';
import { tex } from '../../notation/tex';
import { defineLesson, stopBefore, type Outcome } from '../../lesson/lesson';
import { COMPARED, comparedNumbers, comparison, type VerdictWords } from '../../lesson/verdictText';
import { answerSteps } from './answerSteps';
import { Figure } from './Figure';
import { motion } from './motion';
import { setupSteps } from './setupSteps';
import { fields, solve, type Solution, type StepName } from './solve';
import { shownTime, T } from './symbols';

const FRAME_VERDICTS: VerdictWords = {
  apart: { en: 'No frame hits', zh: '各帧都没撞上' },
  touching: { en: 'A frame touches', zh: '有一帧刚好接触' },
  overlapping: { en: 'A frame hits', zh: '有一帧撞上' },
};

const PATH_VERDICTS: VerdictWords = {
  apart: { en: 'The path misses', zh: '途中没撞上' },
  touching: { en: 'The path touches', zh: '途中刚好接触' },
  overlapping: { en: 'The path hits', zh: '途中撞上' },
};

/** Until the path is drawn, the badge knows only what the frames know. */
function outcome({ shot }: Solution, step: StepName): Outcome {
  const byFrames = step === 'frames' || step === 'grow';
  const test = byFrames ? shot.frames : shot.path;
  const { verdict } = test;
  const [distanceSquared, radiusSquared] = comparedNumbers(test);
  const when = byFrames
    ? { en: 'In the closest frame', zh: '在最近的一帧' }
    : { en: 'At the closest moment', zh: '在最近的时刻' };
  const time = step === 'impact' || step === 'window' ? shot.time : undefined;
  const meeting = time && math`${T} = ${shownTime(time)}`;
  return {
    verdict,
    label: (byFrames ? FRAME_VERDICTS : PATH_VERDICTS)[verdict],
    comparison: meeting ?? comparison(test),
    reason: meeting
      ? {
          en: tex`They first meet at $${meeting}$ frames.`,
          zh: tex`两者在 $${meeting}$ 帧时开始接触。`,
        }
      : {
          en: tex`${when.en} the squared distance, $${standingAlone(distanceSquared)}$, ${COMPARED[verdict].en} the squared sum of the radii, $${standingAlone(radiusSquared)}$.`,
          zh: tex`${when.zh}，圆心距的平方 $${standingAlone(distanceSquared)}$ ${COMPARED[verdict].zh}半径之和的平方 $${standingAlone(radiusSquared)}$。`,
        },
  };
}

export default defineLesson({
  question: { en: 'Did the ball go through the post?', zh: '球从木桩里穿过去了吗？' },
  story: {
    en: 'In one frame the ball is before the post, and in the next it is behind.',
    zh: '这一帧球还在木桩前面，下一帧已经到了后面。',
  },
  invitation: { en: 'Play shows it in slow motion.', zh: '点“播放”看慢动作。' },
  takeaway: {
    en: 'Put the moving center into the circle’s equation. The smaller root is the time of impact.',
    zh: '把运动的球心代入圆的方程，较小的根就是碰撞时刻。',
  },
  fields,
  motion,
  solve,
  steps: (solution) => [...setupSteps(solution), ...answerSteps(solution)] as const,
  beforeReveal: stopBefore('impact'),
  Figure,
  outcome,
  describe({ scene: { center, r, post, r2, velocity, fps }, stride }, step) {
    const pace =
      step === 'frames'
        ? {
            en: tex`$${coordinates(velocity)}$ a second, in $${fps}$ frames`,
            zh: tex`每秒移动 $${coordinates(velocity)}$，分成 $${fps}$ 帧`,
          }
        : { en: tex`$${coordinates(stride)}$ each frame`, zh: tex`每帧移动 $${coordinates(stride)}$` };
    return {
      en: tex`A ball of radius $${r}$ starts at $${coordinates(center)}$ and moves ${pace.en}. The post has center $${coordinates(post)}$ and radius $${r2}$.`,
      zh: tex`半径为 $${r}$ 的球从 $${coordinates(center)}$ 出发，${pace.zh}。木桩的圆心是 $${coordinates(post)}$，半径是 $${r2}$。`,
    };
  },
  presets: [
    { name: 'slow', label: { en: 'A slower ball', zh: '球慢一些' }, scene: { velocity: vector(60, 30) } },
    { name: 'more-frames', label: { en: 'More frames', zh: '帧率高一些' }, scene: { fps: exact(120) } },
    {
      name: 'graze',
      label: { en: 'A graze', zh: '擦边而过' },
      scene: { center: vector(1, 4.5), velocity: vector(240, 0) },
    },
    { name: 'miss', label: { en: 'A true miss', zh: '真的没撞上' }, scene: { velocity: vector(180, 135) } },
    { name: 'roots', label: { en: 'An irrational time', zh: '时刻带根号' }, scene: { post: vector(5, 2.5) } },
    {
      name: 'away',
      label: { en: 'Flying away', zh: '正在远离' },
      scene: { center: vector(5.5, 3.5), post: vector(2.5, 2.5), velocity: vector(105, 45) },
    },
    {
      name: 'inside',
      label: { en: 'Already overlapping', zh: '一开始就重叠' },
      scene: { center: vector(3, 3.5), post: vector(4, 3), velocity: vector(180, 30) },
    },
  ],
  goals: [
    {
      name: 'catch',
      by: ['fps'],
      prompt: {
        en: 'Raise the frame rate until a frame sees the hit.',
        zh: '提高帧率，直到有一帧发现碰撞。',
      },
      lesson: {
        en: 'More frames make tunneling rarer, but each one costs work.',
        zh: '帧数越多，穿透越少见，但每一帧都要花计算量。',
      },
      isMet: ({ scene, shot }, _, before) =>
        scene.fps.gt(before.fps) && isHit(shot.frames.verdict) && !isHit(solve(before).shot.frames.verdict),
    },
    {
      name: 'still-tunnels',
      by: ['center', 'r', 'post', 'r2', 'velocity', 'fps'],
      prompt: {
        en: 'Make the ball tunnel at 120 frames a second or more.',
        zh: '在每秒 120 帧或更高的帧率下，让球照样穿过去。',
      },
      lesson: {
        en: 'Whatever the frame rate, a faster or more glancing shot gets through.',
        zh: '无论帧率多高，总有更快或更偏的球能穿过去。',
      },
      isMet: ({ scene, shot }) =>
        scene.fps.gte(120) && shot.path.verdict === 'overlapping' && !isHit(shot.frames.verdict),
    },
    {
      name: 'graze',
      by: ['center', 'r', 'post', 'r2', 'velocity'],
      needs: 'discriminant',
      prompt: { en: tex`Aim so that $\Delta = 0$.`, zh: tex`调整方向，使 $\Delta = 0$。` },
      lesson: {
        en: 'The two roots are one: the parabola just touches zero.',
        zh: '两个根重合，抛物线与横轴刚好相切。',
      },
      isMet: ({ shot }) => shot.discriminant.equals(0),
    },
  ],
});
