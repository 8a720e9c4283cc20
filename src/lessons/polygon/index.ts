import { sentences } from '../../i18n/language';
import { exact } from '../../math/fraction';
import { Surd } from '../../math/surd';
import { polar, snapPoint, vector } from '../../math/vector';
import { readableCoordinates } from '../../notation/arithmetic';
import { D, R } from '../../notation/symbols';
import { tex } from '../../notation/tex';
import { defineLesson } from '../../lesson/lesson';
import { distanceOutcome } from '../../lesson/verdictText';
import { nearestStep, oneEdgeStep, outlineStep } from './edgeSteps';
import { Figure } from './Figure';
import { compareStep, crossingStep, isBuried, rayStep } from './insideSteps';
import { K } from './names';
import { fields, isTied, solve, VERTEX_COUNT } from './solve';
import { inDecimals } from './verdict';

const STAR = [vector(7, 8.5), vector(4.5, 0.5), vector(11.5, 5.5), vector(2.5, 5.5), vector(9.5, 0.5)];

const JAGGED = Array.from({ length: VERTEX_COUNT.max }, (_, index) =>
  snapPoint(
    polar({ x: 8.5, y: 4.5 }, index % 2 ? 2.8 : 4, (2 * Math.PI * index) / VERTEX_COUNT.max),
    exact(0.5),
  ),
);

export default defineLesson({
  question: { en: 'Does the rock pop the bubble?', zh: '气泡碰到礁石了吗？' },
  story: {
    en: 'A bubble drifts toward a jagged rock. No one formula fits every shape, but straight edges can outline any of them.',
    zh: '一个气泡漂向嶙峋的礁石。形状千变万化，没有统一的公式，但都能用一条条直边围出来。',
  },
  takeaway: {
    en: tex`A circle hits a polygon if some edge has $${D}^2 \le ${R}^2$, or if a ray from its center crosses an odd number of edges.`,
    zh: tex`只要有一条边满足 $${D}^2 \le ${R}^2$，或者从圆心出发的射线穿过奇数条边，圆就碰到了多边形。`,
  },
  fields,
  solve,
  Figure,
  steps: (solution) => [
    outlineStep(solution),
    oneEdgeStep(solution),
    nearestStep(solution),
    rayStep(solution),
    crossingStep(solution),
    compareStep(solution),
  ],
  outcome: ({ rock }) => distanceOutcome(inDecimals(rock)),
  describe: ({ scene: { center, r, vertices }, chosen, rock: { nearest, crossings } }, step) => {
    const [count, number, start] = [vertices.length, chosen.index + 1, nearest.index + 1];
    const [bubble, vertex] = [readableCoordinates(center), readableCoordinates(chosen.edge.from)];
    return sentences(
      {
        en: tex`The bubble has center $${bubble}$ and radius $${r}$. Vertex ${String(number)} of ${String(count)} is at $${vertex}$.`,
        zh: tex`气泡的圆心是 $${bubble}$，半径是 $${r}$。礁石有 ${String(count)} 个顶点，顶点 ${String(number)} 在 $${vertex}$。`,
      },
      // Each is said from the step that finds it.
      step === 'edges' || step === 'one-edge'
        ? undefined
        : { en: `The nearest edge starts at vertex ${start}.`, zh: `最近的边从顶点 ${start} 出发。` },
      step === 'ray'
        ? {
            en: `Edges that the ray crosses: ${crossings.length}.`,
            zh: `射线穿过 ${crossings.length} 条边。`,
          }
        : undefined,
    );
  },
  presets: [
    { name: 'edge', label: { en: 'Over an edge', zh: '压住一条边' }, scene: { center: vector(3.5, 5.5) } },
    { name: 'touch', label: { en: 'Exact touch', zh: '刚好接触' }, scene: { r: Surd.sqrt(5) } },
    {
      name: 'notch',
      label: { en: 'In the notch', zh: '停在凹口里' },
      scene: { center: vector(9, 6.5), r: Surd.of(1.5) },
    },
    {
      name: 'inside',
      label: { en: 'Wholly inside', zh: '整个在礁石里' },
      scene: { center: vector(6.5, 4.5), r: Surd.of(1) },
    },
    {
      name: 'through-vertex',
      label: { en: 'Ray through a vertex', zh: '射线穿过顶点' },
      scene: { center: vector(1.5, 3), r: Surd.of(1.5) },
    },
    {
      name: 'grazed-vertex',
      label: { en: 'Ray grazes a vertex', zh: '射线擦过顶点' },
      scene: { center: vector(6.5, 4), r: Surd.of(1) },
    },
    {
      name: 'clockwise',
      label: { en: 'Numbered clockwise', zh: '顶点按顺时针排列' },
      scene: { vertices: [...fields.vertices.initial].reverse() },
    },
    {
      name: 'star',
      label: { en: 'The outline crosses itself', zh: '轮廓自相交' },
      scene: { center: vector(7, 4), r: Surd.of(1), vertices: STAR },
    },
    { name: 'jagged', label: { en: '24 vertices', zh: '24 个顶点' }, scene: { vertices: JAGGED } },
  ],
  goals: [
    {
      name: 'tie',
      by: ['center', 'vertices'],
      needs: 'nearest',
      prompt: {
        en: 'Find a spot outside the rock where two different points of it are closest.',
        zh: '在礁石外找一个位置，使礁石上有两个不同的点同时离圆心最近。',
      },
      lesson: {
        en: 'It takes a notch. A convex shape, such as a rectangle, has only ever one closest point.',
        zh: '这只有靠凹口才能做到。矩形这样的凸图形，最近点总是唯一的。',
      },
      isMet: ({ rock, centerIs }) => centerIs === 'outside' && isTied(rock),
    },
    {
      name: 'bury',
      by: ['center', 'r', 'vertices'],
      needs: 'ray',
      prompt: {
        en: 'Make the bubble hit the rock without touching any edge.',
        zh: '让气泡不碰到任何一条边，却与礁石重叠。',
      },
      lesson: {
        en: 'Every edge says “apart”. Only the odd count of crossings finds this hit.',
        zh: '每条边的结论都是“分离”，只有靠射线穿过奇数次，才能发现这次碰撞。',
      },
      isMet: isBuried,
    },
    {
      name: 'six-crossings',
      by: ['vertices'],
      needs: 'ray',
      prompt: {
        en: 'Reshape the rock until the ray crosses at least six edges. Pick a vertex, and + adds another.',
        zh: '改变礁石的形状，让射线至少穿过六条边。点选一个顶点，按 + 可以再添一个。',
      },
      lesson: {
        en: tex`A new fold adds two crossings at once, so it never changes whether $${K}$ is odd.`,
        zh: tex`轮廓每多折一个来回，就多穿过两次，所以 $${K}$ 的奇偶性不变。`,
      },
      isMet: ({ rock }) => rock.crossings.length >= 6,
    },
  ],
});
