import { valueOf } from '../../algebra/valueOf';
import { askBlanks, askChoice, type Ask } from '../../derivation/ask';
import { labelMark, outlineMark, cornersOf, pathMark, type Mark } from '../../derivation/marks';
import type { FloatPoint } from '../../math/vector';
import { blank, mark, math, type Piece } from '../../notation/math';
import type { Term } from '../../notation/terms';
import { tex } from '../../notation/tex';

// Squares built from tiles, with plus signs only. The x² tile hangs down and to the right from (0, 0).

/** How long x is drawn: no whole number, so that it is not taken for one. */
const X = 5.6;

/** Room for so many strips beside the x² tile and below it, and for the labels of its sides. */
export const tileRoom = (beside: number, below: number): FloatPoint[] => [
  { x: -1.6, y: 1 },
  { x: X + beside, y: -X - below },
];

const range = (count: number): number[] => Array.from({ length: count }, (_, index) => index);

function tile(left: number, top: number, width: number, height: number, term: Term, area?: Piece): Mark[] {
  const outline = outlineMark(cornersOf({ x: left, y: -top - height }, { x: left + width, y: -top }), {
    term,
  });
  const middle = { x: left + width / 2, y: -top - height / 2 };
  return area === undefined ? [outline] : [outline, labelMark(middle, area, { term })];
}

/** The x² tile, with so many x strips on its right and below it. */
export const layout = (beside: number, below: number): Mark[] => [
  ...tile(0, 0, X, X, 'center', 'x^2'),
  ...range(beside).flatMap((index) => tile(X + index, 0, 1, X, 'dx', 'x')),
  ...range(below).flatMap((index) => tile(0, X + index, X, 1, 'dx', 'x')),
];

/** Unit tiles in the corner, row by row. */
const units = (count: number, inRow: number): Mark[] =>
  range(count).flatMap((index) => tile(X + (index % inRow), X + Math.floor(index / inRow), 1, 1, 'dy'));

/** A length, written along the top and the left. */
const sides = (length: number, label: Piece): Mark[] => [
  pathMark(
    [
      { x: 0, y: 0.35 },
      { x: length, y: 0.35 },
    ],
    { label, awayFrom: { x: 0, y: -X } },
  ),
  pathMark(
    [
      { x: -0.35, y: 0 },
      { x: -0.35, y: -length },
    ],
    { label, awayFrom: { x: X, y: 0 } },
  ),
];

export const askToMultiplyOut = (): Ask =>
  askBlanks({
    prompt: {
      en: tex`Why a middle term? This square has sides $x + 4$. Add up its tiles.`,
      zh: tex`中间一项是哪来的？这个正方形的边长是 $x + 4$，把各块的面积加起来。`,
    },
    line: math`(x + 4)^2 = x^2 + ${blank(mark('dx', 8))}x + ${blank(mark('dy', 16))}`,
    mistakes: [
      {
        name: 'middle-not-doubled',
        gives: [4, 16],
        says: { en: 'There are strips on two sides. Count them all.', zh: '两条边上都有长条，都要数上。' },
      },
      ...[4, 8].map((corner) => ({
        name: `corner-is-${corner}`,
        gives: [8, corner],
        says: {
          en: tex`The strips are right. The corner is $4$ rows of $4$.`,
          zh: tex`长条数对了。角上的小方块有 $4$ 行，每行 $4$ 个。`,
        },
      })),
    ],
    hint: {
      en: 'First count the long orange strips, then the little green squares.',
      zh: '先数橙色的长条，再数绿色的小方块。',
    },
    why: {
      en: tex`The $4$ is doubled for the strips, and squared for the corner.`,
      zh: tex`长条的个数是 $4$ 的两倍，角上的小方块个数是 $4$ 的平方。`,
    },
    givens: [...layout(4, 4), ...units(16, 4), ...sides(X + 4, math`x + 4`)],
  });

const MOVED: Readonly<Record<string, number>> = { two: 2, three: 3, six: 6 };

export const askToShareStrips = (): Ask =>
  askChoice({
    prompt: {
      en: tex`Now go backward. Here is $x^2 + 6x$. To start a square, how many strips should move underneath?`,
      zh: tex`现在反过来。这是 $x^2 + 6x$，要拼成正方形，应该把几个长条移到下面？`,
    },
    options: {
      two: { en: 'Two', zh: '两个' },
      three: { en: 'Three', zh: '三个' },
      six: { en: 'All six', zh: '六个全移' },
    },
    answer: 'three',
    mistakes: [
      {
        name: 'too-few',
        gives: 'two',
        says: { en: 'That makes the red shape, which is too wide.', zh: '这样拼出来是红框的形状，太宽了。' },
      },
      {
        name: 'not-halved',
        gives: 'six',
        says: { en: 'That makes the red shape, which is too tall.', zh: '这样拼出来是红框的形状，太高了。' },
      },
    ],
    hint: { en: 'A square is as tall as it is wide.', zh: '正方形的宽和高一样。' },
    why: {
      en: 'Half on each side. It is nearly a square: only a corner is missing.',
      zh: '两边各放一半。这样就快成正方形了，只缺一个角。',
    },
    draw(option) {
      const below = MOVED[option] ?? 0;
      return tile(0, 0, X + 6 - below, X + below, 'shape');
    },
  });

export const askForCorner = (): Ask =>
  askBlanks({
    prompt: {
      en: 'How many little tiles fill the corner? And how long is each side then?',
      zh: '缺的角要补几个小方块？补好后边长是多少？',
    },
    line: math`x^2 + 6x + ${blank(mark('dy', 9))} = (x + ${blank(3)})^2`,
    mistakes: [
      {
        name: 'not-halved',
        gives: [36, 6],
        says: {
          en: 'Your corner is far too big. Only half of the strips are on each side.',
          zh: '你补的角太大了。每一边只有一半的长条。',
        },
      },
      ...[3, 6].map((count) => ({
        name: `corner-is-${count}`,
        gives: [count, 3],
        says: {
          en: 'The side is right, but your red tiles leave a hole.',
          zh: '边长对了，可是红色的小方块还没把角补满。',
        },
      })),
      ...[6, 9].map((side) => ({
        name: `side-is-${side}`,
        gives: [9, side],
        says: {
          en: tex`The corner is full. Now look along the top: $x$, and how many strips?`,
          zh: tex`角补满了。再沿着上边看：一个 $x$，还有几个长条？`,
        },
      })),
    ],
    hint: {
      en: 'Count the strips on one side. The corner is that many across, and that many down.',
      zh: '数一数一边有几个长条。缺的角横着、竖着都是这么多格。',
    },
    why: {
      en: tex`Halve the $6$, then square it. This is called completing the square.`,
      zh: tex`先取 $6$ 的一半，再平方。这就叫配方。`,
    },
    givens: layout(3, 3),
    reveals: [...units(9, 3), ...sides(X + 3, math`x + 3`)],
    draw([filled]) {
      const count = Number(filled && valueOf(filled));
      const isDrawable = Number.isInteger(count) && count > 0 && count <= 36;
      return isDrawable
        ? units(count, Math.max(3, Math.ceil(Math.sqrt(count)))).map((unit) => ({ ...unit, label: '' }))
        : [];
    },
  });
