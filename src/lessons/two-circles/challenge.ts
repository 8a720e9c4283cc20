import buggy from '../../listings/bugs/squaresAdded.ts?listing';
import listing from '../../listings/circleCircle.ts?listing';
import { vector } from '../../math/vector';
import { defineChallenge } from '../../lesson/code/challenge';
import type { Scene } from './solve';

export default defineChallenge<Scene>({
  listing,
  task: {
    en: 'Do two discs touch or overlap?\nEach has a center (x, y) and a radius r.',
    zh: '两个实心圆是否接触或重叠？\n每个圆的圆心是 (x, y)，半径是 r。',
  },
  drawCase: ({ point, radius }) => ({ center: point(), other: point(), r2: radius() }),
  outline: ({ other }) => [vector(Number(other.x), Number(other.y))],
  bugs: [
    {
      name: 'squares-added',
      listing: buggy,
      faulty: ['reachSquared'],
      scene: { center: vector(4, 6) },
      hint: { en: 'Let the balls overlap, but only a little.', zh: '让两个球重叠，但只重叠一点点。' },
      explanation: {
        en: 'The marked line takes $r_1^2 + r_2^2$ for $(r_1 + r_2)^2$, and so loses $2r_1r_2$. With the center in the shaded ring, the balls sink into each other unnoticed.',
        zh: '标出的那一行把 $(r_1 + r_2)^2$ 当成了 $r_1^2 + r_2^2$，漏掉了 $2r_1r_2$。圆心在阴影圆环里时，两个球已经重叠，代码却没有发现。',
      },
    },
  ],
});
