import { valueOf } from '../../algebra/valueOf';
import { askBlanks, askChoice, type Ask } from '../../derivation/ask';
import {
  centerMark,
  circleMark,
  dotMark,
  lineMark,
  pathMark,
  reachMarks,
  type Mark,
} from '../../derivation/marks';
import { definePath } from '../../lesson/path';
import { vector } from '../../math/vector';
import { askHowManyCircles } from '../../methods/circleThroughThree';
import { coordinates, pointLabel } from '../../notation/arithmetic';
import { shiftedSquares, STANDARD_FORM } from '../../notation/circle';
import { blank, mark, math } from '../../notation/math';
import { R } from '../../notation/symbols';
import { tex } from '../../notation/tex';
import { legMarks } from './asks';
import type { Solution, StepName } from './solve';

const TABLE = { p: vector(-1, 2), q: vector(5, 6), center: vector(2, 4) };
const TABLE_ROOM = [vector(-3, -1), vector(6, 8)];

const PLATE = { p: vector(-1, 4), q: vector(3, 4), third: vector(6, 1) };
const PLATE_ROOM = [vector(-5, -7), vector(7, 6)];

const askTableSize = (): Ask =>
  askBlanks({
    prompt: {
      en: tex`The table’s center is $${coordinates(TABLE.center, 'center')}$. Finish its equation.`,
      zh: tex`圆桌的中心是 $${coordinates(TABLE.center, 'center')}$。把它的方程补充完整。`,
    },
    line: math`${shiftedSquares(TABLE.center)} = ${blank(mark('radius', 13))}`,
    mistakes: [
      {
        name: 'diameter',
        gives: [52],
        says: {
          en: tex`Far too big! From $P$ to $Q$ is two radii. Start at the center.`,
          zh: tex`太大了！$P$ 到 $Q$ 是两条半径。要从圆心量起。`,
        },
      },
      {
        name: 'square-halved',
        gives: [26],
        says: {
          en: 'Still too big. Halve the two gaps before you square them, not after.',
          zh: '还是太大。要先把两段间距减半，再平方。',
        },
      },
      {
        name: 'gaps-added',
        gives: [25],
        says: { en: 'Square each gap first, and then add.', zh: '两段间距要先分别平方，再相加。' },
      },
    ],
    hint: {
      en: tex`From the center to $Q$: how far across, and how far up? Square both, and add.`,
      zh: tex`从圆心到 $Q$，横着、竖着各走几格？分别平方，再相加。`,
    },
    why: {
      en: tex`$3^2 + 2^2 = 13$. It is always the same plan: find the center, then $${R}^2$.`,
      zh: tex`$3^2 + 2^2 = 13$。思路总是一样的：先找圆心，再求 $${R}^2$。`,
    },
    givens: [centerMark(TABLE.center)],
    reveals: [circleMark(TABLE.center, Math.sqrt(13))],
    draw: ([right]) => reachMarks(TABLE.center, Number(right && valueOf(right))),
  });

/** Circles through the plate's P and Q, by the heights of their centers. */
const circlesThroughTwo = (heights: readonly number[]): Mark[] =>
  heights.flatMap((y) => [
    circleMark({ x: 1, y }, Math.hypot(2, 4 - y), { term: 'along', dashed: true, label: '' }),
    dotMark({ x: 1, y }, { term: 'along' }),
  ]);

/** None is the plate's own. */
const SOME_CENTERS = [5, 4, 2, 0];

const askHowMany = (): Ask =>
  askChoice({
    prompt: {
      en: tex`A plate broke. Three points are marked on its rim. Would two do? How many circles pass through $P$ and $Q$?`,
      zh: tex`圆盘摔碎了，碎片边缘上标了三个点。只用两个够吗？经过 $P$、$Q$ 的圆有几个？`,
    },
    options: {
      one: { en: 'One', zh: '一个' },
      two: { en: 'Two', zh: '两个' },
      endless: { en: 'Endlessly many', zh: '无数个' },
    },
    answer: 'endless',
    mistakes: [
      { name: 'one-circle', gives: 'one', says: { en: 'Here are two already.', zh: '图上已经有两个了。' } },
      {
        name: 'two-circles',
        gives: 'two',
        says: { en: 'Here are three already.', zh: '图上已经有三个了。' },
      },
    ],
    hint: {
      en: 'Could a center be a little higher, or a little lower?',
      zh: '圆心能不能再高一点，或者再低一点？',
    },
    why: {
      en: 'So two points are not enough. But look: all the centers line up.',
      zh: '所以两个点不够。不过你看，这些圆心排成了一条直线。',
    },
    reveals: circlesThroughTwo(SOME_CENTERS),
    draw: (option) => circlesThroughTwo(option === 'one' ? [4, 2] : [4, 2, 0]),
  });

const FIRST_BISECTOR = lineMark(vector(1, 4), vector(1, 0), { term: 'along' });

export default definePath<Solution, StepName>({
  screens: [
    {
      name: 'one-point',
      scene: { given: 'point', center: vector(1, 1), p: vector(5, 3) },
      labels: ['center', 'point'],
      thenFigure: 'equation',
      thenHandles: ['p'],
      room: [vector(-4, -4), vector(6, 6)],
      ask: 'radius',
      adapt: ({ found }) => ({
        prompt: {
          en: tex`A circle has this center, and passes through $P$. Its equation needs $${R}^2$. What is it?`,
          zh: tex`圆心已经给出，圆经过点 $P$。写方程要用 $${R}^2$，它是多少？`,
        },
        why: {
          en: tex`Across squared, plus up squared. A center and one point fix a circle: drag $P$ and see.`,
          zh: tex`横边的平方加竖边的平方。圆心和圆上一点就能确定一个圆，拖动 $P$ 试试。`,
        },
        givens: found && legMarks(found),
      }),
    },
    {
      name: 'table',
      scene: { given: 'diameter', p: TABLE.p, q: TABLE.q },
      labels: ['point'],
      room: TABLE_ROOM,
      ask: 'center',
      adapt: () => ({
        kind: 'place',
        dragBy: 1,
        prompt: {
          en: tex`Two friends, $P$ and $Q$, sit straight across a round table. Put the dot on its center.`,
          zh: tex`$P$、$Q$ 两人正对着坐在圆桌两边。把点放到圆桌的中心。`,
        },
        why: {
          en: tex`It is halfway: the average of the two $x$ values, and of the two $y$ values.`,
          zh: tex`圆心就是中点：横坐标取平均，纵坐标也取平均。`,
        },
        givens: [],
      }),
    },
    { name: 'table-size', labels: ['point'], room: TABLE_ROOM, ask: askTableSize },
    {
      name: 'two-points',
      scene: { given: 'three', ...PLATE },
      labels: ['point'],
      room: PLATE_ROOM,
      ask: askHowMany,
    },
    {
      name: 'line-of-centers',
      labels: ['point'],
      room: PLATE_ROOM,
      ask: 'bisector',
      adapt: () => ({
        prompt: {
          en: tex`Each center is just as far from $P$ as from $Q$. Write the equation of the line that they are on.`,
          zh: tex`每个圆心到 $P$、$Q$ 的距离都相等。写出它们所在直线的方程。`,
        },
        hint: {
          en: tex`All these centers have the same $x$. Say what $x$ equals.`,
          zh: tex`这些圆心的横坐标都相同，方程可以写成“$x$ 等于几”。`,
        },
        why: {
          en: tex`The line $x = 1$ cuts $PQ$ in half, at a right angle. It is called the perpendicular bisector.`,
          zh: tex`直线 $x = 1$ 垂直于 $PQ$，又平分 $PQ$，叫作 $PQ$ 的垂直平分线。`,
        },
        givens: [
          pathMark([PLATE.p, PLATE.q]),
          ...SOME_CENTERS.map((y) => dotMark({ x: 1, y }, { term: 'along' })),
        ],
      }),
    },
    {
      name: 'second-line',
      labels: ['point'],
      room: PLATE_ROOM,
      ask: 'second-bisector',
      adapt: () => ({
        prompt: {
          en: tex`Now use $R$. Write the equation of the line that cuts $QR$ in half, at a right angle.`,
          zh: tex`再用上 $R$。写出 $QR$ 的垂直平分线的方程。`,
        },
        hint: {
          en: tex`$(3, 1)$ is $3$ from both $Q$ and $R$, and so is $(6, 4)$. Which line joins those two?`,
          zh: tex`$(3, 1)$ 到 $Q$、$R$ 的距离都是 $3$，$(6, 4)$ 也是。经过这两点的直线是什么？`,
        },
        why: {
          en: tex`Every point of it is just as far from $Q$ as from $R$.`,
          zh: tex`这条直线上的每一点，到 $Q$、$R$ 的距离都相等。`,
        },
        givens: [
          FIRST_BISECTOR,
          pathMark([PLATE.q, PLATE.third]),
          dotMark({ x: 4.5, y: 2.5 }, { term: 'along' }),
        ],
      }),
      more: {
        en: tex`By algebra, set the squared distances equal: $(x - 3)^2 + (y - 4)^2 = (x - 6)^2 + (y - 1)^2$. The $x^2$ and $y^2$ cancel.`,
        zh: tex`用代数方法，让两个距离的平方相等：$(x - 3)^2 + (y - 4)^2 = (x - 6)^2 + (y - 1)^2$。展开后 $x^2$、$y^2$ 抵消。`,
      },
    },
    {
      name: 'center',
      labels: ['point'],
      room: PLATE_ROOM,
      thenFigure: 'equation',
      thenHandles: ['p', 'q', 'third'],
      tryIt: 'center-inside',
      ask: 'center',
      // Points that have been dragged into line have no center to place.
      adapt: ({ found }) =>
        found
          ? {
              kind: 'place',
              dragBy: 1,
              prompt: { en: 'Now put the dot on the plate’s center.', zh: '现在把点放到圆盘的中心。' },
              hint: { en: 'The center is on both lines.', zh: '圆心同时在这两条直线上。' },
            }
          : {},
    },
    {
      name: 'plate',
      scene: {},
      labels: ['point'],
      room: PLATE_ROOM,
      thenFigure: 'equation',
      thenHandles: ['p', 'q', 'third'],
      tryIt: 'center-on-side',
      ask: 'equation',
      adapt: ({ found }) => ({
        prompt: {
          en: tex`You have the center, and three points. Write the whole plate’s equation, in standard form.`,
          zh: tex`圆心找到了，圆上的点也有了。写出整个圆盘的标准方程。`,
        },
        hint: {
          en: tex`Find $${R}^2$ from the center to any of the points. Then use $${STANDARD_FORM}$.`,
          zh: tex`用圆心和任意一点求出 $${R}^2$，再代入 $${STANDARD_FORM}$。`,
        },
        why: { en: 'Three points bring the whole plate back.', zh: '三个点就还原了整个圆盘。' },
        givens: found && [centerMark(found.center, pointLabel('', found.center))],
      }),
    },
    {
      name: 'in-line',
      scene: { p: vector(-3, 0), q: vector(1, 2), third: vector(3, 3) },
      labels: ['point'],
      room: [vector(-5, -4), vector(6, 6)],
      thenFigure: 'center',
      thenHandles: ['p', 'q', 'third'],
      ask: ({ solution }) => askHowManyCircles(solution.scene.p, solution.scene.q, solution.scene.third),
    },
    {
      name: 'wheel',
      scene: { given: 'tangent', center: vector(1, 3), line: 'y = x − 4' },
      labels: ['center'],
      room: [vector(-4, -4), vector(8, 8)],
      thenFigure: 'equation',
      ask: 'touch',
      adapt: () => ({
        kind: 'place',
        dragBy: 1,
        prompt: {
          en: 'A wheel has this center, and rests on the ramp. Put the dot where it touches the ramp.',
          zh: '轮子停在斜坡上，轮轴在蓝点处。把点放到轮子与斜坡接触的地方。',
        },
        why: {
          en: 'The radius meets the ramp at a right angle. Now you have a center and a point again.',
          zh: '半径与斜坡垂直。这样又回到了“已知圆心和圆上一点”。',
        },
      }),
    },
  ],
  questions: [
    ['center-and-point', 1],
    ['diameter', 1],
    ['place-center', 1],
  ],
});
