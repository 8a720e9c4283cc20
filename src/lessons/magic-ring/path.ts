import { valueOf } from '../../algebra/valueOf';
import { askBlanks, askChoice, askNumber, askToDo, type Ask } from '../../derivation/ask';
import { arrowMark, dotMark } from '../../derivation/marks';
import { definePath } from '../../lesson/path';
import { exact } from '../../math/fraction';
import { realOf } from '../../math/root';
import { Surd } from '../../math/surd';
import { ORIGIN, vector } from '../../math/vector';
import { blank, mark, math } from '../../notation/math';
import { tex } from '../../notation/tex';
import { numberMarks, spokeMarks } from './asks';
import { layoutOf } from './layout';
import type { Solution, StepName } from './solve';

const askToPick = (solution: Solution): Ask =>
  askToDo({
    prompt: {
      en: tex`Shields guard the mage. A game numbers them from $0$. Drag the dot to shield $6$.`,
      zh: tex`盾牌围着法师，游戏从 $0$ 开始给它们编号。把圆点拖到 $6$ 号盾牌上。`,
    },
    hint: { en: 'Go the way from 0 to 1, and keep counting.', zh: '沿着从 0 到 1 的方向，接着往下数。' },
    why: {
      en: tex`There are $8$ shields, so the last is number $7$.`,
      zh: tex`一共 $8$ 面盾牌，所以最后一面是 $7$ 号。`,
    },
    isDone: solution.index === 6,
    givens: numberMarks(solution, [0, 1]),
    reveals: numberMarks(solution).slice(2),
  });

const askOneMore = (solution: Solution): Ask =>
  askChoice({
    prompt: {
      en: tex`The ring has $12$ points, $30\degree$ apart. A program draws a point number $12$ too. Where does it land?`,
      zh: tex`圆环上有 $12$ 个点，相邻两点相差 $30\degree$。如果程序还画了一个 $12$ 号点，它会落在哪里？`,
    },
    options: {
      before: { en: 'Just before point 0', zh: '0 号点的前一个位置' },
      same: { en: 'On top of point 0', zh: '和 0 号点重合' },
      after: { en: 'Just after point 0', zh: '0 号点的后一个位置' },
    },
    answer: 'same',
    mistakes: [
      {
        name: 'counted-from-one',
        gives: 'before',
        says: {
          en: tex`That is the twelfth point, but its number is $11$.`,
          zh: tex`那是第十二个点，可它的编号是 $11$。`,
        },
      },
      {
        name: 'one-too-many',
        gives: 'after',
        says: { en: tex`That place is $13$ shares on.`, zh: tex`那个位置已经转过 $13$ 份了。` },
      },
    ],
    hint: { en: tex`Work out $12 \times 30\degree$.`, zh: tex`算一算 $12 \times 30\degree$。` },
    why: {
      en: tex`$12 \times 30\degree$ is one whole turn. So a program stops at $11$.`,
      zh: tex`$12 \times 30\degree$ 正好是一整圈。所以程序画到 $11$ 号就该停了。`,
    },
    givens: numberMarks(solution, [0, 1]),
    reveals: [...numberMarks(solution).slice(2), ...spokeMarks(solution, 0)],
    draw: (option) => spokeMarks(solution, option === 'before' ? -30 : 30),
  });

function askAnyAngle(solution: Solution): Ask {
  const { count, index, degrees } = solution;
  const I = mark('point', 'i');
  return askBlanks({
    prompt: {
      en: tex`With $12$ points, point $5$ was at $5 \times 360\degree \div 12$. Now there are $n$ points. Complete the angle $\theta$ of point $${I}$.`,
      zh: tex`有 $12$ 个点时，$5$ 号点的角是 $5 \times 360\degree \div 12$。现在有 $n$ 个点，把 $${I}$ 号点的角 $\theta$ 补充完整。`,
    },
    line: math`${mark('angle', '\\theta')} = ${blank(I)} \times 360\degree \div ${blank('n')}`,
    mistakes: [
      {
        name: 'swapped',
        gives: ['n', 'i'],
        says: {
          en: 'The turn is shared among all the points, so divide by how many there are.',
          zh: '一整圈要分给所有的点，所以除以点的个数。',
        },
      },
      {
        name: 'this-point',
        gives: [index, count],
        says: {
          en: 'True for this point. Use the letters, so that it fits them all.',
          zh: '对这个点是对的。请用字母写，让它对每个点都适用。',
        },
      },
      {
        name: 'one-gap-short',
        gives: ['i', math`n - 1`],
        says: { en: 'A ring has as many gaps as points.', zh: '围成一圈时，间隔和点一样多。' },
      },
    ],
    hint: {
      en: tex`Which letter took the place of $5$, and which of $12$?`,
      zh: tex`哪个字母代替了 $5$？哪个代替了 $12$？`,
    },
    why: {
      en: tex`Code counts in radians, where a whole turn is $2\pi$. So it writes $2\pi ${I} / n$.`,
      zh: tex`程序用弧度，一整圈是 $2\pi$，所以写成 $2\pi ${I} / n$。`,
    },
    givens: spokeMarks(solution, Number(degrees)),
    draw(filled) {
      const [times = 0, over = 0] = filled.map((part) =>
        Number(valueOf(part, ({ name }) => realOf(name === 'n' ? count : index)) ?? 0),
      );
      return over === 0 ? [] : spokeMarks(solution, (360 * times) / over);
    },
  });
}

function askLanding(solution: Solution): Ask {
  const { scene, count, index, target } = solution;
  const { pointAt } = layoutOf(solution);
  const jump = Number(scene.k);
  return askNumber({
    prompt: {
      en: tex`This ring has $${count}$ points. From point $${index}$, jump $\jump = ${mark('along', jump)}$ points on. Which number do you land on?`,
      zh: tex`圆环上有 $${count}$ 个点，从 $${index}$ 号点向前跳 $\jump = ${mark('along', jump)}$ 个点，落在几号点？`,
    },
    answer: target,
    mistakes: [
      {
        name: 'not-wrapped',
        gives: index + jump >= count ? index + jump : undefined,
        says: {
          en: tex`There is no such number here. After $${count - 1}$ comes $0$ again.`,
          zh: tex`没有这个编号。$${count - 1}$ 号之后又是 $0$ 号。`,
        },
      },
      {
        name: 'zero-skipped',
        gives: target + 1,
        says: { en: tex`One too far. Point $0$ counts too.`, zh: tex`多跳了一个。$0$ 号点也要算上。` },
      },
    ],
    hint: { en: 'Add the two numbers, then take off a whole ring.', zh: '两个数相加，再减去一整圈的点数。' },
    why: {
      en: tex`It is the remainder of $(${index} + ${jump}) \div ${count}$. Jump from every point, and a star appears.`,
      zh: tex`它就是 $(${index} + ${jump}) \div ${count}$ 的余数。每个点都这样跳，就连成了星形。`,
    },
    givens: [
      dotMark(pointAt(index)),
      ...numberMarks(solution, [index]).map((number) => ({ ...number, isAsked: true })),
    ],
    draw: (place) => (place === target ? [] : [arrowMark(pointAt(index), pointAt(place))]),
  });
}

const AROUND = [vector(-5.2, -5.2), vector(5.2, 5.2)];

export default definePath<Solution, StepName>({
  screens: [
    {
      name: 'number',
      scene: { center: ORIGIN, r: Surd.of(4), n: exact(8), i: exact(0), turn: exact(0), spell: 'shield' },
      handles: ['point'],
      room: AROUND,
      showMe: { i: exact(6) },
      ask: ({ solution }) => askToPick(solution),
    },
    { name: 'share', scene: {}, thenFigure: 'share', thenFields: ['n'], room: AROUND, ask: 'share' },
    {
      name: 'angle',
      scene: { n: exact(12), i: exact(5) },
      thenFigure: 'angle',
      thenHandles: ['point'],
      labels: ['shape', 'point'],
      room: AROUND,
      ask: 'angle',
    },
    { name: 'one-more', scene: {}, room: AROUND, ask: ({ solution }) => askOneMore(solution) },
    { name: 'any-angle', scene: {}, room: AROUND, ask: ({ solution }) => askAnyAngle(solution) },
    {
      name: 'place',
      scene: { center: vector(3, 2), n: exact(9), i: exact(3) },
      thenFigure: 'place',
      thenHandles: ['point', 'center', 'radius'],
      labels: ['center', 'dx', 'dy'],
      ask: 'place',
    },
    {
      name: 'spin',
      scene: { center: ORIGIN, n: exact(6), spin: exact(20) },
      thenFigure: 'spin',
      thenMoves: true,
      room: AROUND,
      ask: 'spin',
    },
    {
      name: 'jump',
      scene: { n: exact(7), i: exact(5), k: exact(3), spell: 'aura' },
      thenFigure: 'star',
      thenHandles: ['jump'],
      thenFields: ['n'],
      labels: ['shape', 'point'],
      room: AROUND,
      tryIt: 'pentagram',
      ask: ({ solution }) => askLanding(solution),
    },
    {
      name: 'strokes',
      scene: { n: exact(10), i: exact(0), k: exact(4) },
      thenFigure: 'star',
      thenHandles: ['jump'],
      thenFields: ['n'],
      labels: ['shape', 'point'],
      room: AROUND,
      tryIt: 'two-triangles',
      ask: 'star',
    },
    {
      name: 'round',
      scene: { n: exact(4), i: exact(0) },
      figure: 'polygon',
      labels: ['dx'],
      thenFields: ['n'],
      tryIt: 'smooth',
      more: {
        en: 'In the third century, Liu Hui worked out π this way, by doubling the sides again and again.',
        zh: '公元三世纪，刘徽就是这样把边数一次次加倍来求圆周率的，这叫割圆术。',
      },
      ask: 'polygon',
    },
  ],
  questions: [
    ['find-angle', 1],
    ['place-point', 1],
    ['count-strokes', 2],
  ],
});
