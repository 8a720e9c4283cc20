import buggy from '../../listings/bugs/radiusNotSquared.ts?listing';
import listing from '../../listings/inCircle.ts?listing';
import { vector } from '../../math/vector';
import { D, R } from '../../notation/symbols';
import { tex } from '../../notation/tex';
import { defineChallenge } from '../../lesson/code/challenge';
import type { Scene } from './solve';

export default defineChallenge<Scene>({
  listing,
  task: {
    en: 'Is the enemy in the blast?\nOne that is exactly on the edge is hit.',
    zh: '敌人在爆炸范围内吗？\n恰好在边缘上也算命中。',
  },
  drawCase: ({ point }) => ({ center: point(), enemies: [point()] }),
  outline: ({ enemies }) => enemies.slice(0, 1),
  bugs: [
    {
      name: 'radius-not-squared',
      listing: buggy,
      faulty: ['return'],
      scene: { enemies: [vector(17, 12)] },
      hint: { en: 'Walk the slime slowly in toward the center.', zh: '把史莱姆慢慢拖向爆炸中心。' },
      explanation: {
        en: tex`The marked line compares $${D}^2$ with $${R}$, not with $${R}^2$, so the blast has radius $\sqrt{${R}}$. It is wrong about a slime anywhere in the shaded ring.`,
        zh: tex`标出的那一行拿 $${D}^2$ 和 $${R}$ 比较，而不是 $${R}^2$，爆炸半径就变成了 $\sqrt{${R}}$。史莱姆只要在阴影圆环里，就会判断错。`,
      },
    },
  ],
});
