import { askToDo } from '../../derivation/ask';
import { cornersOf, outlineMark } from '../../derivation/marks';
import { definePath } from '../../lesson/path';
import { exact } from '../../math/fraction';
import { Surd } from '../../math/surd';
import { vector } from '../../math/vector';
import { mark } from '../../notation/math';
import { tex } from '../../notation/tex';
import { extentOf } from '../../stage/view/viewport';
import type { Solution, StepName } from './solve';

export default definePath<Solution, StepName>({
  screens: [
    {
      name: 'aim',
      scene: {
        center: vector(7, 9),
        r: Surd.of(5),
        enemies: [vector(11, 14), vector(16, 8)],
        enemy: exact(1),
      },
      handles: ['center'],
      room: [vector(0, 3), vector(18, 16)],
      showMe: { center: vector(13, 11) },
      ask: ({ solution }) =>
        askToDo({
          prompt: {
            en: 'Drag the fireball so that it hits both slimes.',
            zh: '拖动火球，同时击中两只史莱姆。',
          },
          hint: {
            en: 'Aim between the two. It is the dot under each slime that counts.',
            zh: '瞄准它们中间。史莱姆的位置以脚下的点为准。',
          },
          why: {
            en: 'You can see who is hit. A game cannot look: it has only numbers.',
            zh: '谁被击中，你一眼就能看出来。可游戏看不见，它只有数字。',
          },
          isDone: solution.enemies.every(({ isHit }) => isHit),
        }),
    },
    {
      name: 'equation',
      scene: { center: vector(10, 10), enemies: [vector(14, 12)] },
      labels: ['center', 'radius'],
      ask: 'edge',
    },
    {
      name: 'gaps',
      scene: {},
      thenHandles: ['enemy-1'],
      thenFigure: 'gaps',
      labels: ['center', 'point', 'dx', 'dy'],
      ask: 'gaps',
    },
    {
      name: 'distance',
      scene: {},
      thenHandles: ['enemy-1'],
      figure: 'distance',
      labels: ['dx', 'dy', 'distance'],
      ask: 'distance',
    },
    {
      name: 'no-root',
      scene: {},
      thenHandles: ['enemy-1'],
      figure: 'distance',
      thenFigure: 'no-root',
      labels: ['distance', 'radius'],
      ask: 'no-root',
    },
    {
      name: 'corner',
      scene: { r: Surd.of(6), enemies: [vector(15, 14)] },
      thenHandles: ['enemy-1'],
      room: [vector(2, 3), vector(18, 17)],
      figure: 'gaps',
      labels: ['dx', 'dy'],
      conceals: true,
      hidesCircle: true,
      ask: 'compare',
      adapt: ({ scene: { center, r }, chosen: { offset } }) => ({
        prompt: {
          en: tex`This blast reaches $${mark('radius', r)}$. The slime is only $${mark('dx', offset.x.abs())}$ across and $${mark('dy', offset.y.abs())}$ ${offset.y.lt(0) ? 'down' : 'up'}. Is it hit?`,
          zh: tex`这次爆炸半径是 $${mark('radius', r)}$。史莱姆横着只离 $${mark('dx', offset.x.abs())}$，竖着只离 $${mark('dy', offset.y.abs())}$。它被击中了吗？`,
        },
        reveals: [outlineMark(cornersOf(...extentOf(center, r)), { dashed: true })],
      }),
    },
    {
      name: 'on-the-edge',
      scene: { r: Surd.of(5), enemies: [vector(13, 14), vector(7, 8)] },
      thenHandles: ['enemy-1', 'enemy-2'],
      figure: 'gaps',
      labels: ['dx', 'dy'],
      conceals: true,
      hidesCircle: true,
      ask: 'compare',
      tryIt: 'two-on-edge',
      more: {
        en: tex`With $<$ in place of $\le$, this slime would escape. It is a rule of the game, and most games choose $\le$.`,
        zh: tex`如果把 $\le$ 换成 $<$，这只史莱姆就能逃过一劫。这是游戏规则的选择，多数游戏用 $\le$。`,
      },
    },
    {
      name: 'everyone',
      scene: { enemies: [vector(14, 7), vector(9, 12), vector(6, 6), vector(14, 12)] },
      thenHandles: ['center', 'radius'],
      conceals: true,
      hidesCircle: true,
      ask: 'everyone',
      tryIt: 'hit-all',
    },
    {
      name: 'floats',
      scene: { center: vector(0, 0), r: Surd.of(1.7), enemies: [vector(0.8, 1.5)] },
      figure: 'gaps',
      labels: ['dx', 'dy', 'radius'],
      room: [vector(-2.2, -2), vector(2.2, 2)],
      conceals: true,
      ask: 'floats',
      more: {
        en: 'A computer stores numbers as floats, which cannot hold 0.8 or 1.7 exactly. That matters only right on the edge.',
        zh: '计算机用浮点数存储数值，0.8 和 1.7 都存不精确。只有恰好在边缘上时，这才有影响。',
      },
    },
  ],
  questions: [
    ['distance-squared', 2],
    ['is-it-hit', 2],
    ['least-radius', 1],
  ],
});
