import type { Text } from '../../i18n/language';
import { Surd } from '../../math/surd';
import { samePoint, vector } from '../../math/vector';
import { coordinates } from '../../notation/arithmetic';
import { D, R } from '../../notation/symbols';
import { tex } from '../../notation/tex';
import { defineLesson, stopBefore } from '../../lesson/lesson';
import { distanceOutcome } from '../../lesson/verdictText';
import { Figure } from './Figure';
import { fields, solve } from './solve';
import { steps } from './steps';

const onEdge = (isHit: boolean): Text =>
  isHit ? { en: 'On the edge: hit', zh: '在边缘：命中' } : { en: 'On the edge: safe', zh: '在边缘：未命中' };

export default defineLesson({
  question: { en: 'Who does the fireball hit?', zh: '火球击中了谁？' },
  story: {
    en: 'A mage’s fireball bursts among the slimes and burns everything within its radius. The game must decide, at once, who is hit.',
    zh: '法师的火球在史莱姆中间炸开，半径以内无一幸免。游戏必须立刻判断：谁被击中了？',
  },
  takeaway: {
    en: tex`A point is hit when $${D}^2 \le ${R}^2$: the circle’s equation, with $\le$ for $=$.`,
    zh: tex`当 $${D}^2 \le ${R}^2$ 时点被击中：这就是圆的方程，只不过把 $=$ 换成了 $\le$。`,
  },
  fields,
  solve,
  steps,
  beforeReveal: stopBefore('floats'),
  Figure,
  outcome: ({ chosen }) =>
    distanceOutcome(chosen, {
      apart: { en: 'Outside: safe', zh: '在圆外：未命中' },
      touching: onEdge(chosen.isHit),
      overlapping: { en: 'Inside: hit', zh: '在圆内：命中' },
    }),
  describe: ({ scene: { center, r }, chosen: { number, position }, enemies }) => ({
    en: tex`The blast has center $${coordinates(center)}$ and radius $${r}$. Slime ${String(number)} of ${String(enemies.length)} is at $${coordinates(position)}$.`,
    zh: tex`爆炸中心是 $${coordinates(center)}$，半径是 $${r}$。共有 ${String(enemies.length)} 只史莱姆，第 ${String(number)} 只在 $${coordinates(position)}$。`,
  }),
  presets: [
    { name: 'edge', label: { en: 'Exactly on the edge', zh: '恰好在边缘上' }, scene: {} },
    { name: 'strict', label: { en: 'The edge, with <', zh: '边缘上，改用 <' }, scene: { rule: 'lt' } },
    {
      name: 'box-corner',
      label: { en: 'Close on both axes', zh: '横竖都不远' },
      scene: { enemies: [vector(14, 14), vector(6, 6.5), vector(10, 5.5)] },
    },
    {
      name: 'direct-hit',
      label: { en: 'A direct hit', zh: '正中目标' },
      scene: { enemies: [vector(10, 10), vector(16, 12)] },
    },
    {
      name: 'floats',
      label: { en: 'Floats miss', zh: '浮点数漏判' },
      scene: { center: vector(0, 0), r: Surd.of(1.7), enemies: [vector(0.8, 1.5), vector(2, -1)] },
    },
  ],
  goals: [
    {
      name: 'hit-all',
      by: ['center', 'r', 'enemies'],
      prompt: { en: 'Hit four slimes with one fireball.', zh: '用一个火球击中四只史莱姆。' },
      lesson: {
        en: 'The farthest slime alone decides how big the blast must be.',
        zh: '火球要多大，只取决于最远的那一只。',
      },
      isMet: ({ enemies }) => enemies.filter((enemy) => enemy.isHit).length >= 4,
    },
    {
      name: 'two-on-edge',
      by: ['center', 'r', 'enemies'],
      prompt: {
        en: 'Put two slimes exactly on the edge, in different places.',
        zh: '让两只史莱姆恰好站在边缘上的不同位置。',
      },
      lesson: { en: 'Both satisfy the circle’s equation itself.', zh: '它们的坐标都满足圆的方程。' },
      isMet: ({ enemies }) => {
        const [first, ...others] = enemies.filter((enemy) => enemy.verdict === 'touching');
        return first !== undefined && others.some((enemy) => !samePoint(enemy.position, first.position));
      },
    },
    {
      name: 'corner-is-safe',
      by: ['center', 'r', 'enemies'],
      prompt: {
        en: tex`Find a safe spot that is less than $${R}$ across and less than $${R}$ up or down from the center, and put a slime there.`,
        zh: tex`找一个横向、纵向离圆心都不到 $${R}$，却仍然安全的位置，把史莱姆放上去。`,
      },
      lesson: {
        en: 'Checking each gap alone tests a square, and its corners stick out of the circle.',
        zh: '分别检查两段间距，判断的其实是一个正方形，而它的四个角在圆外。',
      },
      isMet: ({ scene, enemies }, _, before) => {
        const { center, r } = scene;
        const blastMoved = !samePoint(center, before.center) || !r.equals(before.r);
        return enemies.some(
          ({ position, offset, isHit }) =>
            !isHit &&
            [offset.x, offset.y].every((gap) => r.compare(gap.abs()) > 0) &&
            (blastMoved || !before.enemies.some((old) => samePoint(old, position))),
        );
      },
    },
  ],
});
