import { valueOf } from '../../algebra/valueOf';
import { askBlanks, askChoice, type Ask } from '../../derivation/ask';
import { centerMark, circleMark, dotMark, pathMark, rightAngleMark, type Mark } from '../../derivation/marks';
import { coordinates } from '../../notation/arithmetic';
import { blank, letter, mark, math, type Piece } from '../../notation/math';
import { A, B, R } from '../../notation/symbols';
import { tex } from '../../notation/tex';
import type { Solution } from './solve';

/** The way from the pole to the dog: across, then up. A question mark stands on a leg that is asked for. */
export function legMarks({ scene: { center }, dog }: Solution, across?: Piece, up?: Piece): Mark[] {
  const corner = { x: dog.at.x, y: center.y };
  return [
    pathMark([center, corner], { term: 'dx', label: across, isAsked: across === '?', awayFrom: dog.at }),
    pathMark([corner, dog.at], { term: 'dy', label: up, isAsked: up === '?', awayFrom: center }),
    rightAngleMark(corner, center, dog.at),
  ];
}

export const ropeMark = ({ scene: { center, r }, dog }: Solution, label: Piece = r): Mark =>
  pathMark([center, dog.at], { term: 'radius', label, awayFrom: { x: dog.at.x, y: center.y } });

export function askWhatStays(solution: Solution): Ask {
  const { center, r } = solution.scene;
  const elsewhere = { x: Number(center.x) - 0.96 * Number(r), y: Number(center.y) + 0.28 * Number(r) };
  return askChoice({
    prompt: { en: 'What stays the same, wherever the dog is?', zh: '不管小狗走到哪里，什么始终不变？' },
    options: {
      across: { en: 'How far across it is', zh: '它横着离旗杆多远' },
      up: { en: 'How far up it is', zh: '它竖着离旗杆多远' },
      distance: { en: 'How far it is from the pole', zh: '它到旗杆的距离' },
    },
    answer: 'distance',
    mistakes: [
      {
        name: 'across',
        gives: 'across',
        says: { en: 'That changes. Compare the two red lines.', zh: '这个会变。比一比两条红线的长度。' },
      },
      {
        name: 'up',
        gives: 'up',
        says: { en: 'That changes. Compare the two red lines.', zh: '这个会变。比一比两条红线的长度。' },
      },
    ],
    hint: { en: 'Does the rope ever get longer or shorter?', zh: '绳子会变长或变短吗？' },
    why: {
      en: 'That is what a circle is: all the points at one distance from a center. The distance is its radius.',
      zh: '这就是圆：到一个定点的距离都相等的所有点。定点叫圆心，这个距离叫半径。',
    },
    draw: (option) =>
      (option === 'distance' ? [] : [solution.dog.at, elsewhere]).flatMap((spot) => [
        pathMark([option === 'across' ? { ...spot, x: center.x } : { ...spot, y: center.y }, spot], {
          label: '',
        }),
        dotMark(spot, { label: '' }),
      ]),
  });
}

export function askAcross(solution: Solution): Ask {
  const {
    scene: { center },
    dog,
  } = solution;
  const { legs, position } = dog.shown;
  const x = valueOf(position.x) ?? dog.position.x;
  const level = dog.at.y;
  return askBlanks({
    prompt: {
      en: tex`The pole is at $${coordinates(center, 'center')}$, and the dog is at $${coordinates(position)}$. How far across is the dog from the pole?`,
      zh: tex`旗杆在 $${coordinates(center, 'center')}$，小狗在 $${coordinates(position)}$。从旗杆到小狗，横着要走多远？`,
    },
    line: blank(mark('dx', legs.x)),
    mistakes: [
      {
        name: 'from-the-axis',
        gives: [x],
        says: {
          en: tex`That is how far the dog is from the $y$-axis. Start counting at the pole.`,
          zh: tex`这是小狗到 $y$ 轴的距离。要从旗杆开始数。`,
        },
      },
      {
        name: 'added',
        gives: [x.add(center.x)],
        says: {
          en: 'You added the two numbers. A gap is one minus the other.',
          zh: '你把两个数加起来了。求间距要用减法。',
        },
      },
      {
        name: 'up-for-across',
        gives: [legs.y],
        says: {
          en: 'That is how far up it is. Across is left or right.',
          zh: '这是竖着走的距离。横着是向左或向右。',
        },
      },
      {
        name: 'backward',
        gives: [center.x.sub(x)],
        says: {
          en: 'Mind the sign. Right of the pole is plus, and left is minus.',
          zh: '注意符号：在旗杆右边是正的，在左边是负的。',
        },
      },
    ],
    hint: { en: 'Take the pole’s first number away from the dog’s.', zh: '用小狗的横坐标减去旗杆的横坐标。' },
    why: {
      en: tex`It is the dog’s $x$ minus the pole’s: $${math`${position.x} - ${mark('center', center.x)} = ${mark('dx', legs.x)}`}$.`,
      zh: tex`小狗的横坐标减去旗杆的横坐标：$${math`${position.x} - ${mark('center', center.x)} = ${mark('dx', legs.x)}`}$。`,
    },
    givens: legMarks(solution, '?'),
    reveals: legMarks(solution, legs.x).slice(0, 1),
    // Their length, laid back from the dog: it should end above the pole.
    draw: ([length]) =>
      length ? [pathMark([{ x: dog.at.x - Number(valueOf(length) ?? 0), y: level }, dog.at])] : [],
  });
}

export function askEquationInLetters(solution: Solution): Ask {
  const { center, r } = solution.scene;
  const [a, b, size] = [letter('centerX'), letter('centerY'), letter('r')];
  const right = (piece: Piece): Piece[] => [a, b, piece];
  return askBlanks({
    prompt: {
      en: tex`Now any pole, at $(${A}, ${B})$, and any rope, of length $${R}$. Complete the equation.`,
      zh: tex`现在旗杆在任意位置 $(${A}, ${B})$，绳长是 $${R}$。请把方程补充完整。`,
    },
    line: math`(x - ${blank(A)})^2 + (y - ${blank(B)})^2 = ${blank(math`${R}^2`)}`,
    mistakes: [
      {
        name: 'radius-not-squared',
        gives: right(size),
        says: {
          en: 'The brackets are right. But on the right is the square on the rope, not the rope.',
          zh: '括号里填对了。不过右边应该是绳子上那个正方形的面积，不是绳长。',
        },
      },
      {
        name: 'diameter',
        gives: right(math`2${size}`),
        says: {
          en: 'Squaring is not doubling: it is the number times itself.',
          zh: '平方不是乘 2，而是自己乘自己。',
        },
      },
      {
        name: 'swapped',
        gives: [b, a, math`${size}^2`],
        says: { en: tex`The pole’s first number goes with $x$.`, zh: tex`旗杆的横坐标要和 $x$ 写在一起。` },
      },
      {
        name: 'this-pole',
        gives: [center.x, center.y, r.square()],
        says: {
          en: 'True for this pole and rope. Use the letters, so that it fits them all.',
          zh: '对这根旗杆和这条绳子是对的。请用字母写，让它对所有情况都适用。',
        },
      },
    ],
    hint: {
      en: tex`With the pole at $(2, 1)$ and a rope of $5$, it was $(x - 2)^2 + (y - 1)^2 = 5^2$.`,
      zh: tex`旗杆在 $(2, 1)$、绳长为 $5$ 时，方程是 $(x - 2)^2 + (y - 1)^2 = 5^2$。`,
    },
    why: {
      en: tex`That is the standard form of a circle with center $(${A}, ${B})$ and radius $${R}$. It is just Pythagoras.`,
      zh: tex`这就是圆心为 $(${A}, ${B})$、半径为 $${R}$ 的圆的标准方程。它其实就是勾股定理。`,
    },
    givens: [
      circleMark(center, r),
      centerMark(center, math`(${A}, ${B})`),
      ropeMark(solution, R),
      ...legMarks(solution),
    ],
    reveals: legMarks(solution, math`x - ${A}`, math`y - ${B}`),
  });
}
