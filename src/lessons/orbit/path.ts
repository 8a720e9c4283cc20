import { askChoice, askPoint, askToDo, type Ask } from '../../derivation/ask';
import { circleMark, dotMark, labelMark, pathMark, type Mark } from '../../derivation/marks';
import { definePath } from '../../lesson/path';
import { legMarks } from '../../lesson/sharedAsks';
import { exact } from '../../math/fraction';
import { Surd } from '../../math/surd';
import { ORIGIN, polar, toRadians, vector } from '../../math/vector';
import { inDegrees } from '../../notation/angle';
import { tex } from '../../notation/tex';
import { moonMarks } from './asks';
import type { Solution, StepName } from './solve';

function askToTurn({ scene: { center, r }, moon }: Solution): Ask {
  const signpost = (degrees: number): Mark =>
    labelMark(polar(center, 1.32 * Number(r), toRadians(degrees)), inDegrees(exact(degrees)), {
      term: 'angle',
    });
  return askToDo({
    prompt: {
      en: tex`The moon starts at $0\degree$. A quarter turn takes it to $90\degree$. Drag it on to $225\degree$.`,
      zh: tex`卫星从 $0\degree$ 出发，转四分之一圈是 $90\degree$。把它拖到 $225\degree$。`,
    },
    hint: {
      en: tex`Half a turn is $180\degree$. Then go half of another quarter.`,
      zh: tex`半圈是 $180\degree$，然后再转半个直角。`,
    },
    why: {
      en: 'The distance never changes, so one angle says where the moon is.',
      zh: '卫星到行星的距离不变，所以一个角就能定出它的位置。',
    },
    // A thumb is not a protractor.
    isDone: moon.degrees.sub(225).abs().lte(5),
    givens: [0, 90].map(signpost),
    reveals: [180, 225, 270].map(signpost),
  });
}

function askHalfway(solution: Solution): Ask {
  const { center } = solution.scene;
  const halfway = polar(center, 4, toRadians(45));
  const foot = { x: halfway.x, y: center.y };
  return askChoice({
    prompt: {
      en: tex`At $90\degree$ the moon is $4$ high. Guess: how high is it halfway there, at $45\degree$?`,
      zh: tex`转到 $90\degree$ 时，卫星的高度是 $4$。猜一猜：转到一半，也就是 $45\degree$ 时，它有多高？`,
    },
    options: {
      less: { en: 'Less than 2', zh: '不到 2' },
      half: { en: 'Exactly 2', zh: '正好是 2' },
      more: { en: 'More than 2', zh: '超过 2' },
    },
    answer: 'more',
    mistakes: [
      {
        name: 'in-proportion',
        gives: 'half',
        says: {
          en: tex`Most people say so. But the red moon is $2$ high, and it has not yet turned halfway.`,
          zh: tex`很多人都这样猜。可是红色的卫星高度已经是 $2$，却还没转到一半。`,
        },
      },
      {
        name: 'slow-start',
        gives: 'less',
        says: {
          en: 'The red moon is that low, and it has hardly begun to turn.',
          zh: '红色的卫星就这么低，可它才刚开始转。',
        },
      },
    ],
    hint: {
      en: 'At first the moon goes almost straight up. Near the top it goes sideways.',
      zh: '一开始卫星几乎竖直向上走，快到顶时却是横着走。',
    },
    why: {
      en: tex`It is about $2.8$ high. It passed $2$ at only $30\degree$. Height does not keep step with the angle, so we need a new tool.`,
      zh: tex`高度约是 $2.8$，转到 $30\degree$ 时就已经是 $2$ 了。高度和角不成正比，所以需要新的工具。`,
    },
    reveals: [
      dotMark(halfway, { label: inDegrees(exact(45)) }),
      pathMark([foot, halfway], { term: 'dy', label: '\\approx 2.8', awayFrom: { x: 4, y: 0 } }),
    ],
    draw: (option) => moonMarks(solution, option === 'half' ? 30 : 15),
  });
}

const askStretched = (): Ask =>
  askPoint({
    prompt: {
      en: tex`With radius $1$, turning about $37\degree$ led to $(0.8, 0.6)$. Now the radius is $5$. Put the point where the same turn leads.`,
      zh: tex`半径为 $1$ 时，转约 $37\degree$ 到达 $(0.8, 0.6)$。现在半径是 $5$，转同样的角会到哪里？把点放过去。`,
    },
    answer: vector(4, 3),
    dragBy: 1,
    mistakes: [
      {
        name: 'swapped',
        gives: vector(3, 4),
        says: {
          en: 'On the circle, but turned too far. Across is the larger number.',
          zh: '在圆上，但转过头了。横着的那个数更大。',
        },
      },
      {
        name: 'one-stretched',
        gives: vector(4, 1),
        says: { en: 'Across is right. Stretch the height too.', zh: '横坐标对了。高度也要放大。' },
      },
    ],
    hint: {
      en: tex`The triangle keeps its shape, and every side is $5$ times as long.`,
      zh: tex`三角形形状不变，每条边都变成原来的 $5$ 倍。`,
    },
    why: {
      en: tex`Multiply cos and sin by the radius: $5 \times 0.8 = 4$ and $5 \times 0.6 = 3$.`,
      zh: tex`余弦、正弦都乘半径：$5 \times 0.8 = 4$，$5 \times 0.6 = 3$。`,
    },
    givens: [circleMark(ORIGIN, 1, { dashed: true }), dotMark(vector(0.8, 0.6), { term: 'shape' })],
    reveals: legMarks(ORIGIN, vector(4, 3)),
    draw: (point) => [pathMark([ORIGIN, point])],
  });

const AROUND = [vector(-5.2, -5.2), vector(5.2, 5.2)];

export default definePath<Solution, StepName>({
  screens: [
    {
      name: 'turn',
      scene: { center: ORIGIN, r: Surd.of(4), theta: exact(0) },
      handles: ['moon'],
      room: [vector(-6, -6), vector(6, 6)],
      showMe: { theta: exact(225) },
      ask: ({ solution }) => askToTurn(solution),
    },
    {
      name: 'halfway',
      scene: { theta: exact(90) },
      thenHandles: ['moon'],
      room: AROUND,
      ask: ({ solution }) => askHalfway(solution),
    },
    {
      name: 'cos-and-sin',
      scene: { r: Surd.of(1), theta: exact(37) },
      thenHandles: ['moon'],
      ask: 'unit-circle',
    },
    {
      name: 'signs',
      scene: { theta: exact(127) },
      thenHandles: ['moon'],
      ask: 'unit-circle',
      tryIt: 'same-height',
      adapt: () => ({
        why: {
          en: 'Cos is negative on the left, and sin is negative below. Drag the moon around, and watch the signs.',
          zh: '卫星在左边，余弦是负的；在下方，正弦是负的。拖着卫星转一圈，看看符号怎么变。',
        },
      }),
    },
    { name: 'stretch', scene: { r: Surd.of(5), theta: exact(0) }, ask: askStretched },
    {
      name: 'move',
      scene: { center: vector(1, 2), theta: exact(37) },
      thenHandles: ['center', 'radius', 'moon'],
      ask: 'coordinates',
    },
    {
      name: 'on-the-circle',
      scene: { theta: exact(30) },
      room: [vector(8.2, -3)],
      handles: ['moon'],
      labels: ['angle', 'radius', 'dx', 'dy'],
      thenFigure: 'equation',
      ask: 'equation',
    },
    {
      name: 'radians',
      scene: { center: ORIGIN, r: Surd.of(4), theta: exact(45) },
      figure: 'radians',
      labels: ['radius'],
      room: AROUND,
      thenHandles: ['moon'],
      ask: 'radians',
    },
    {
      name: 'speed',
      scene: { speed: exact(60) },
      thenFigure: 'speed',
      labels: ['along'],
      room: AROUND,
      thenFields: ['speed'],
      thenMoves: true,
      tryIt: 'one-lap',
      ask: 'speed',
    },
    {
      name: 'waves',
      scene: { theta: exact(0) },
      figure: 'traces',
      handles: ['moon'],
      labels: ['dx', 'dy'],
      room: AROUND,
      moves: true,
      tryIt: 'waves-cross',
      ask: 'traces',
    },
  ],
  questions: [
    ['place-later', 1],
    ['to-degrees', 1],
    ['remove-the-angle', 1],
  ],
});
