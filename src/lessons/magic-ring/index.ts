import { sentences } from '../../i18n/language';
import { exact } from '../../math/fraction';
import { Surd } from '../../math/surd';
import { coordinates } from '../../notation/arithmetic';
import { math } from '../../notation/math';
import { readablePoint } from '../../notation/rounding';
import { tex } from '../../notation/tex';
import { defineLesson } from '../../lesson/lesson';
import { Figure } from './Figure';
import { fields, motion, reconcile, solve, type Scene } from './solve';
import { steps } from './steps';

const star = (n: number, k: number): Partial<Scene> => ({ n: exact(n), k: exact(k) });
const isSmooth = (count: number): boolean => 1 - Math.cos(Math.PI / count) < 0.01;

export default defineLesson({
  question: { en: 'How do you draw a magic circle?', zh: '魔法阵是怎么画出来的？' },
  story: {
    en: 'A mage surrounds himself with runes, sparks or shields, evenly spaced. One short formula places them all.',
    zh: '法师让符文、星火或盾牌均匀地环绕在身边。一个简短的公式就能定出它们全部的位置。',
  },
  takeaway: {
    en: tex`Put point $i$ at the angle $2\pi i / n$. Add one angle to them all to spin the ring.`,
    zh: tex`把 $i$ 号点放在角 $2\pi i / n$ 处。给所有的角加上同一个数，圆环就转了起来。`,
  },
  fields,
  solve,
  reconcile,
  motion,
  steps,
  Figure,
  outcome: () => undefined,
  describe({ scene: { center, r, k }, count, index, chosen, target, loops }, step) {
    const ring = {
      en: tex`$${count}$ points lie evenly on the circle with center $${coordinates(center)}$ and radius $${r}$.`,
      zh: tex`$${count}$ 个点均匀分布在圆心为 $${coordinates(center)}$、半径为 $${r}$ 的圆上。`,
    };
    const place = math`P = ${coordinates(readablePoint(chosen.position))}`;
    return sentences(
      ring,
      step === 'star'
        ? {
            en: tex`Jumping by $${k}$ joins point $${index}$ to point $${target}$. The number of strokes is $${loops.length}$.`,
            zh: tex`每次跳 $${k}$ 个点，$${index}$ 号点连到 $${target}$ 号点。一共要画 $${loops.length}$ 笔。`,
          }
        : { en: tex`Point $${index}$ is at $${place}$.`, zh: tex`$${index}$ 号点位于 $${place}$。` },
    );
  },
  presets: [
    {
      name: 'aura',
      label: { en: 'An aura', zh: '光环' },
      scene: { ...star(24, 1), spell: 'aura', spin: exact(-20) },
    },
    {
      name: 'shield',
      label: { en: 'A ring of shields', zh: '护盾' },
      scene: { ...star(8, 1), spell: 'shield', r: Surd.of(3), i: exact(3), spin: exact(60) },
    },
    {
      name: 'three',
      label: { en: 'Only three', zh: '只有三个点' },
      scene: { ...star(3, 1), i: exact(1), turn: exact(90) },
    },
    {
      name: 'seven',
      label: { en: 'Seven-pointed star', zh: '七角星' },
      scene: { ...star(7, 3), i: exact(1) },
    },
    { name: 'squares', label: { en: 'Three squares', zh: '三个正方形' }, scene: star(12, 3) },
    { name: 'diameters', label: { en: 'Only diameters', zh: '只剩直径' }, scene: star(12, 6) },
    { name: 'most', label: { en: '120 points', zh: '120 个点' }, scene: { ...star(120, 43), i: exact(20) } },
  ],
  goals: [
    {
      name: 'pentagram',
      by: ['n', 'k'],
      needs: 'star',
      prompt: { en: 'Draw a five-pointed star in one stroke.', zh: '一笔画出一个五角星。' },
      lesson: {
        en: tex`$\jump = 2$ and $\jump = 3$ draw the same star: two points forward is three points back.`,
        zh: tex`$\jump = 2$ 和 $\jump = 3$ 画出的是同一个五角星：向前跳两个点，就是向后跳三个点。`,
      },
      isMet: ({ count, scene }) => count === 5 && [2, 3].includes(Number(scene.k) % 5),
    },
    {
      name: 'two-triangles',
      by: ['n', 'k'],
      needs: 'star',
      prompt: {
        en: 'Make the star fall apart into exactly two triangles.',
        zh: '让星形恰好分成两个三角形。',
      },
      lesson: {
        en: tex`$6$ and $\jump$ share the factor $2$, so the even points never meet the odd ones.`,
        zh: tex`$6$ 与 $\jump$ 有公因数 $2$，所以偶数号的点永远连不到奇数号的点。`,
      },
      isMet: ({ count, loops }) => count === 6 && loops.length === 2,
    },
    {
      name: 'smooth',
      by: ['n'],
      needs: 'polygon',
      prompt: {
        en: tex`Find the fewest points for which the gap $g$ is under 1% of the radius.`,
        zh: tex`要让缝隙 $g$ 小于半径的 1%，最少需要几个点？`,
      },
      lesson: {
        en: tex`$23$, whatever the radius. So a game can draw its circles with a few dozen straight lines.`,
        zh: tex`$23$ 个，与半径无关。所以游戏用几十条线段就能画出一个圆。`,
      },
      isMet: ({ count }) => isSmooth(count) && !isSmooth(count - 1),
    },
  ],
});
