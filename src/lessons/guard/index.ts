import { sentences } from '../../i18n/language';
import { exact } from '../../math/fraction';
import { samePoint, vector } from '../../math/vector';
import { coordinates } from '../../notation/arithmetic';
import { D, R } from '../../notation/symbols';
import { tex } from '../../notation/tex';
import { defineLesson } from '../../lesson/lesson';
import { outcomeOf } from './coneSteps';
import { Figure } from './Figure';
import { DOOR, hasTreasure, motion, reconcile, TREASURE } from './game';
import { fields, senseAt, solve, type StepName } from './solve';
import { steps } from './steps';

export default defineLesson({
  question: { en: 'Can you sneak past the guard?', zh: '你能溜过守卫吗？' },
  story: {
    en: 'The guard senses anyone inside his circle.',
    zh: '进入圆内的人都会被守卫发现。',
  },
  invitation: {
    en: 'Drag the hero to the treasure, or select the hero and steer with the arrow keys.',
    zh: '把勇者拖到宝箱那里，或者选中勇者，用方向键操纵。',
  },
  takeaway: {
    en: tex`Motion needs no new test: check $${D}^2 \le ${R}^2$ on every frame. One dot product narrows the circle to a cone.`,
    zh: tex`动起来也不需要新方法：每一帧都判断 $${D}^2 \le ${R}^2$。再加一个数量积，圆就变成了扇形视野。`,
  },
  fields,
  solve,
  reconcile,
  motion,
  steps,
  Figure,
  outcome: (solution, step) => outcomeOf(solution, senseAt(step)),
  describe: ({ scene: { t, r, hero, from, to }, guard, isReturning }) => {
    const goal = isReturning ? 'A' : 'B';
    const doing = samePoint(from, to)
      ? { en: 'standing still', zh: '原地不动' }
      : { en: `walking toward ${goal}`, zh: `正走向 ${goal}` };
    return sentences(
      {
        en: tex`At $t = ${t}$ the guard is at $${coordinates(guard)}$, ${doing.en}, with a range of $${r}$.`,
        zh: tex`第 $${t}$ 秒，守卫在 $${coordinates(guard)}$，${doing.zh}，警戒半径是 $${r}$。`,
      },
      {
        en: tex`The hero is at $${coordinates(hero)}$, the treasure at $${coordinates(TREASURE)}$ and the door at $${coordinates(DOOR)}$.`,
        zh: tex`勇者在 $${coordinates(hero)}$，宝箱在 $${coordinates(TREASURE)}$，门在 $${coordinates(DOOR)}$。`,
      },
    );
  },
  presets: [
    { name: 'door', label: { en: 'Start at the door', zh: '从门口出发' }, scene: { hero: DOOR } },
    {
      name: 'edge',
      label: { en: 'Exactly on the edge', zh: '恰在边缘' },
      scene: { hero: vector(6.5, 2), t: exact(1.5) },
    },
    {
      name: 'graze',
      label: { en: 'Grazed in passing', zh: '擦肩而过' },
      scene: { hero: vector(7, 1.5), t: exact(2.5) },
    },
    {
      name: 'behind',
      label: { en: 'Behind his back', zh: '跟在背后' },
      scene: { hero: vector(6.5, 3), t: exact(3) },
    },
    {
      name: 'corner-of-eye',
      label: { en: 'On the cone’s side', zh: '恰在视野边上' },
      scene: { hero: vector(7.5, 2.5), t: exact(2) },
    },
    {
      name: 'slant',
      label: { en: 'A slanting patrol', zh: '斜着巡逻' },
      scene: { from: vector(4, 3), to: vector(8, 6), hero: vector(8, 3.5), t: exact(2.5) },
    },
    {
      name: 'sentry',
      label: { en: 'Standing still', zh: '原地站岗' },
      scene: { from: vector(7, 4), to: vector(7, 4), hero: vector(10, 2.5) },
    },
  ],
  goals: [
    {
      name: 'treasure',
      by: ['hero'],
      isEvent: true,
      prompt: {
        en: 'Walk to the treasure without raising the alarm. If it rings, start again from the door.',
        zh: '不触发警报，走到宝箱那里。警报响了就退回门口重来。',
      },
      lesson: {
        en: 'The guard ran his test on every frame of the way. One hit would have been enough.',
        zh: '一路上守卫每一帧都在判断。只要有一帧被发现，就前功尽弃。',
      },
      isMet: ({ scene }, step) => hasTreasure(scene, senseAt(step as StepName)),
    },
    {
      name: 'graze',
      by: ['hero', 'r', 'from', 'to'],
      needs: 'plot',
      prompt: {
        en: tex`Stand where the curve touches the $${R}^2$ line but never dips below it.`,
        zh: tex`找一个位置，让曲线碰到 $${R}^2$ 这条线，却不落到它下面。`,
      },
      lesson: {
        en: tex`The hero is exactly $${R}$ from the path, on the rim of all that the circle sweeps.`,
        zh: tex`勇者到巡逻路线的距离恰好是 $${R}$，正站在圆扫过的区域的边界上。`,
      },
      isMet: ({ lap }) => lap.verdict === 'touching',
    },
    {
      name: 'blind-spot',
      by: ['hero', 'r', 'from', 'to'],
      needs: 'cone',
      prompt: {
        en: 'Stand inside the circle and in front of the guard, yet outside his cone.',
        zh: '站到圆内、守卫的前方，却不进入他的扇形视野。',
      },
      lesson: {
        en: tex`The dot product is positive, but less than $${D} \cos \alpha$. Its sign alone is not enough.`,
        zh: tex`数量积是正的，却小于 $${D} \cos \alpha$。只看正负还不够。`,
      },
      isMet: ({ verdicts }, step) =>
        step === 'cone' && verdicts.half === 'overlapping' && verdicts.cone === 'apart',
    },
  ],
});
