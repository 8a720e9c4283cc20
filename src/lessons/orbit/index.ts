import { sentences } from '../../i18n/language';
import { exact } from '../../math/fraction';
import { Surd } from '../../math/surd';
import { vector } from '../../math/vector';
import { coordinates, standingAlone } from '../../notation/arithmetic';
import { math } from '../../notation/math';
import { readable, readablePoint } from '../../notation/rounding';
import { A, B, D, R } from '../../notation/symbols';
import { tex } from '../../notation/tex';
import { defineLesson } from '../../lesson/lesson';
import { POINT_VERDICTS } from '../../lesson/verdictText';
import { Figure } from './Figure';
import { fields, motion, solve, type Solution } from './solve';
import { angleIn, steps, sumOfSquares } from './steps';
import { COS, SIN, THETA } from './symbols';

const stoppedAt =
  (degrees: number) =>
  ({ moon, isMoving }: Solution): boolean =>
    !isMoving && moon.degrees.equals(degrees);

export default defineLesson({
  question: { en: 'Where is the moon now?', zh: '卫星现在在哪里？' },
  story: {
    en: 'A moon circles a planet. The circle’s equation can check a point, but to draw the moon a game has to produce one.',
    zh: '一颗卫星绕着行星转。圆的方程只能检验一个点；要画出卫星，游戏得自己算出这个点。',
  },
  takeaway: {
    en: tex`$(${A} + ${R}${COS},\, ${B} + ${R}${SIN})$ is on the circle for every $${THETA}$. To go around, keep adding to $${THETA}$.`,
    zh: tex`不论 $${THETA}$ 取何值，点 $(${A} + ${R}${COS},\, ${B} + ${R}${SIN})$ 都在圆上。让 $${THETA}$ 不断增加，点就绕圆运动。`,
  },
  fields,
  solve,
  motion,
  steps,
  Figure,
  outcome: (solution, step) => ({
    verdict: 'touching',
    label: POINT_VERDICTS.touching,
    comparison: step === 'equation' ? sumOfSquares(solution) : math`${D} = ${R}`,
    reason: {
      en: tex`The squares of the two legs add up to the squared radius, $${standingAlone(readable(solution.radiusSquared))}$.`,
      zh: tex`两条直角边的平方和等于半径的平方 $${standingAlone(readable(solution.radiusSquared))}$。`,
    },
  }),
  describe(solution, step) {
    const {
      scene: { center, r },
      moon,
    } = solution;
    const [angle, place] = [
      angleIn(solution, moon.degrees),
      math`P = ${coordinates(readablePoint(moon.position))}`,
    ];
    return sentences(
      {
        en: tex`The orbit has center $${coordinates(center)}$ and radius $${r}$. The moon has turned through $${angle}$.`,
        zh: tex`轨道的圆心是 $${coordinates(center)}$，半径是 $${r}$。卫星转过的角是 $${angle}$。`,
      },
      step === 'angle' ? undefined : { en: tex`It is at $${place}$.`, zh: tex`它位于 $${place}$。` },
    );
  },
  presets: [
    { name: 'diagonal', label: { en: 'Equal legs: 45°', zh: '两边相等：45°' }, scene: { theta: exact(45) } },
    { name: 'top', label: { en: 'Straight up: 90°', zh: '正上方：90°' }, scene: { theta: exact(90) } },
    {
      name: 'negative',
      label: { en: 'Both negative: 240°', zh: '都是负数：240°' },
      scene: { theta: exact(240) },
    },
    { name: 'ordinary', label: { en: 'No special angle', zh: '不是特殊角' }, scene: { theta: exact(130) } },
    {
      name: 'radians',
      label: { en: 'In radians: 2π/3', zh: '弧度制：2π/3' },
      scene: { theta: exact(120), unit: 'radians' },
    },
    {
      name: 'clockwise',
      label: { en: 'Clockwise', zh: '顺时针' },
      scene: { theta: exact(315), speed: exact(-60) },
    },
    {
      name: 'unit',
      label: { en: 'The unit circle', zh: '单位圆' },
      scene: { center: vector(0, 0), r: Surd.of(1), theta: exact(60) },
    },
  ],
  goals: [
    {
      name: 'same-height',
      by: ['theta'],
      prompt: {
        en: tex`Stop at another angle where the moon is as high as at $30\degree$.`,
        zh: tex`让卫星停在另一个角度，高度与 $30\degree$ 时相同。`,
      },
      lesson: {
        en: tex`It is the mirror image: $180\degree - ${THETA}$ has the same sine and the opposite cosine.`,
        zh: tex`两个位置左右对称：$180\degree - ${THETA}$ 与 $${THETA}$ 的正弦相同，余弦互为相反数。`,
      },
      isMet: stoppedAt(150),
    },
    {
      name: 'one-lap',
      by: ['speed'],
      needs: 'speed',
      prompt: {
        en: 'Make the moon go clockwise, once every 4 seconds.',
        zh: '让卫星顺时针运行，每 4 秒转一圈。',
      },
      lesson: {
        en: tex`$360\degree \div 4 = 90\degree$ a second, and a minus sign turns it the other way. The radius plays no part.`,
        zh: tex`每秒转 $360\degree \div 4 = 90\degree$，负号表示反方向。这与半径无关。`,
      },
      isMet: ({ scene }) => scene.speed.equals(-90),
    },
    {
      name: 'waves-cross',
      by: ['theta'],
      needs: 'traces',
      prompt: {
        en: 'Stop where the two waves cross below the axis.',
        zh: '让卫星停在两条曲线在横轴下方的交点处。',
      },
      lesson: {
        en: tex`At $225\degree$ the legs are equal and both negative: half a turn on from $45\degree$.`,
        zh: tex`在 $225\degree$ 处，余弦与正弦相等，而且都是负数。它与 $45\degree$ 正好相差半圈。`,
      },
      isMet: stoppedAt(225),
    },
  ],
});
