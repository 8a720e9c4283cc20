import buggy from '../../listings/bugs/edgesOnly.ts?listing';
import listing from '../../listings/circlePolygon.ts?listing';
import { exact } from '../../math/fraction';
import { Surd } from '../../math/surd';
import { scale, subtract, vector } from '../../math/vector';
import { defineChallenge } from '../../lesson/code/challenge';
import type { Scene } from './solve';

export default defineChallenge<Scene>({
  listing,
  task: {
    en: 'Does the circle touch or overlap the filled polygon?\nvertices is a list of [x, y]. If edges cross, use even-odd.',
    zh: '圆是否与实心多边形接触或重叠？\nvertices 是 [x, y] 的列表；边有交叉时按奇偶规则。',
  },
  drawCase: ({ point, random }) => ({
    center: point(),
    // Spread out, so that some have room for the circle inside.
    vertices: Array.from({ length: random.whole(3, 6) }, () =>
      subtract(scale(point(), exact(2)), vector(2, 2)),
    ),
  }),
  outline: ({ vertices }) => vertices,
  bugs: [
    {
      name: 'edges-only',
      listing: buggy,
      faulty: ['return'],
      scene: { r: Surd.of(1) },
      hint: {
        en: 'Can the circle be on the rock, and clear of its outline? It may have to shrink.',
        zh: '圆能不能落在礁石上，却碰不到任何一条边？也许要把它缩小一些。',
      },
      explanation: {
        en: 'The marked line reports only the edges, and never asks whether the center is inside. With the center in the shaded part, the circle is wholly in the rock and touches no edge.',
        zh: '标出的那一行只考虑了各条边，没有判断圆心是否在内部。圆心在阴影部分时，整个圆都在礁石里，碰不到任何一条边。',
      },
    },
  ],
});
