import type { Expression } from '../../algebra/expression';
import { valueOf } from '../../algebra/valueOf';
import { askBlanks, askPoint, type Ask } from '../../derivation/ask';
import { arrowMark, circleMark, discMarks, reachMarks } from '../../derivation/marks';
import { floatsIn } from '../../lesson/sharedAsks';
import { square, type Fraction } from '../../math/fraction';
import { realOf } from '../../math/root';
import { along } from '../../math/surdPoint';
import { add, scale } from '../../math/vector';
import { coordinates, sumOf } from '../../notation/arithmetic';
import { shiftedSquares } from '../../notation/circle';
import { blank, mark, math } from '../../notation/math';
import { tex } from '../../notation/tex';
import type { Solution } from './solve';
import { T } from './symbols';

/** 1 + 10t */
const moving = (start: Fraction, step: Fraction): Expression => sumOf([[start], [step, T]]);

export function askStride({ scene: { center, r, velocity, fps }, stride }: Solution): Ask {
  return askPoint({
    prompt: {
      en: tex`In one second the ball moves $${coordinates(velocity, 'along')}$. The game draws $${fps}$ frames a second. How far is one jump? Write it as (across, up).`,
      zh: tex`球每秒的位移是 $${coordinates(velocity, 'along')}$，游戏每秒画 $${fps}$ 帧。每一帧，球横着、竖着各跳多远？写成坐标的形式。`,
    },
    answer: stride,
    mistakes: [
      {
        name: 'multiplied',
        gives: scale(velocity, fps),
        says: {
          en: 'A frame is shorter than a second, so its move is smaller.',
          zh: '一帧比一秒短，所以位移应该更小。',
        },
      },
      {
        name: 'whole-second',
        gives: velocity,
        says: {
          en: 'That is a whole second’s move. Share it among the frames.',
          zh: '这是整整一秒的位移，要平均分给每一帧。',
        },
      },
      {
        name: 'place-for-move',
        gives: add(center, stride),
        mayBeRight: true,
        says: { en: 'That is where it lands. How far did it jump?', zh: '这是落点的位置。它跳了多远？' },
      },
    ],
    hint: { en: tex`Divide both numbers by $${fps}$.`, zh: tex`两个数都除以 $${fps}$。` },
    why: {
      en: 'The game tests where each jump lands, and nowhere between.',
      zh: '游戏只判断每一跳的落点，中间一概不看。',
    },
    place: (jump) => along(center, jump),
    draw: (jump) => [
      circleMark(along(center, jump), r, { dashed: true }),
      arrowMark(center, along(center, jump)),
    ],
  });
}

export function askGrown({ scene: { r, post, r2 }, reach }: Solution): Ask {
  return askBlanks({
    prompt: {
      en: tex`The ball’s radius is $${mark('radius', r)}$, and the post’s is $${mark('radius', r2)}$. Whenever they just touch, the ball’s center is on one circle. Complete its equation.`,
      zh: tex`球的半径是 $${mark('radius', r)}$，木桩的半径是 $${mark('radius', r2)}$。两者刚好接触时，球心总在同一个圆上。把这个圆的方程补充完整。`,
    },
    line: math`${shiftedSquares(post, 'shape')} = ${blank(mark('radius', square(reach)))}`,
    mistakes: [
      {
        name: 'ball-as-a-point',
        gives: [square(r2)],
        says: {
          en: 'That is the post itself. The ball’s rim touches before its center does.',
          zh: '这是木桩本身。球的边缘比球心更早碰到它。',
        },
      },
      {
        name: 'squares-added',
        gives: [square(r).add(square(r2))],
        says: { en: 'Add the radii first, then square.', zh: '要先把半径相加，再平方。' },
      },
      {
        name: 'radius-not-squared',
        gives: [reach],
        mayBeRight: true,
        says: {
          en: 'That is the radius. The equation holds its square.',
          zh: '这是半径。方程右边是半径的平方。',
        },
      },
    ],
    hint: { en: 'How far apart are the two centers when they touch?', zh: '刚好接触时，两个圆心相距多远？' },
    why: {
      en: 'So grow the post by the ball’s radius, and follow just one point.',
      zh: '所以把球的半径加给木桩，只需要跟踪球心这一个点。',
    },
    draw: (filled) => reachMarks(post, floatsIn(filled)[0] ?? 0),
  });
}

export function askMovingCenter({ scene: { center, r }, stride }: Solution): Ask {
  const [x, y] = [moving(center.x, stride.x), moving(center.y, stride.y)];
  return askBlanks({
    prompt: {
      en: tex`The center starts at $${coordinates(center, 'center')}$, and jumps $${coordinates(stride, 'along')}$ each frame. Where is it after $${T}$ frames?`,
      zh: tex`球心从 $${coordinates(center, 'center')}$ 出发，每帧移动 $${coordinates(stride, 'along')}$。经过 $${T}$ 帧，它在哪里？`,
    },
    line: coordinates({ x: blank(x), y: blank(y) }),
    mistakes: [
      {
        name: 'start-left-out',
        gives: [sumOf([[stride.x, T]]), sumOf([[stride.y, T]])],
        mayBeRight: true,
        says: {
          en: 'That is how far it has gone. Add where it started.',
          zh: '这是它走过的位移，还要加上起点的坐标。',
        },
      },
      {
        name: 'start-left-out-across',
        gives: [sumOf([[stride.x, T]]), y],
        mayBeRight: true,
        says: {
          en: tex`That starts from $x = 0$. Add where it started.`,
          zh: tex`这是从 $x = 0$ 出发了，还要加上起点的横坐标。`,
        },
      },
      {
        name: 'one-frame',
        gives: [center.x.add(stride.x), center.y.add(stride.y)],
        says: {
          en: tex`That is after one frame. Use $${T}$, so that it fits any time.`,
          zh: tex`这是一帧之后的位置。要用 $${T}$ 来写，才对任何时刻都成立。`,
        },
      },
    ],
    hint: {
      en: tex`After $2$ frames, $x$ is $${math`${center.x} + ${stride.x} \times 2`}$. Put $${T}$ in place of the $2$.`,
      zh: tex`经过 $2$ 帧，$x$ 是 $${math`${center.x} + ${stride.x} \times 2`}$。把 $2$ 换成 $${T}$。`,
    },
    why: {
      en: tex`Put these in for $x$ and $y$ in the circle’s equation. Then only $${T}$ is unknown.`,
      zh: tex`把它们代入圆的方程中的 $x$ 和 $y$，未知数就只剩 $${T}$。`,
    },
    // Where their rule has the ball at the start.
    draw(filled) {
      const [across = 0, up = 0] = filled.map((part) => Number(valueOf(part, () => realOf(0)) ?? 0));
      return discMarks({ x: across, y: up }, r);
    },
  });
}

export function askMiddleTerm({ stride, reach, shot: { offset, a, b, c } }: Solution): Ask {
  const [across, up] = [moving(offset.x, stride.x), moving(offset.y, stride.y)];
  const equation = math`${across}^2 + ${up}^2 = ${mark('radius', square(reach))}`;
  return askBlanks({
    prompt: {
      en: tex`With the moving center put in, the circle’s equation is $${equation}$. Multiply it out. What is missing?`,
      zh: tex`代入运动的球心，圆的方程变成 $${equation}$。展开并整理，空格里该填什么？`,
    },
    line: math`${sumOf([[a, math`${T}^2`]])} + (${blank(b)})${T} ${c.lt(0) ? '-' : '+'} ${c.abs()} = 0`,
    mistakes: [
      {
        name: 'no-middle-term',
        gives: [0],
        mayBeRight: true,
        says: {
          en: 'Squaring a bracket gives three terms, not two. There is one in the middle.',
          zh: '两项和的平方展开后有三项，别漏掉中间项。',
        },
      },
      {
        name: 'not-doubled',
        gives: [b.div(2)],
        mayBeRight: true,
        says: { en: 'The middle term comes twice.', zh: '中间项是两项乘积的 2 倍。' },
      },
      {
        name: 'sign',
        gives: [b.neg()],
        mayBeRight: true,
        says: { en: 'The size is right. Mind the sign.', zh: '数值对了，注意符号。' },
      },
    ],
    hint: {
      en: tex`Use $(p + q)^2 = p^2 + 2pq + q^2$ on each bracket.`,
      zh: tex`对每个括号用完全平方公式 $(p + q)^2 = p^2 + 2pq + q^2$。`,
    },
    why: {
      en: tex`It is a quadratic, $a${T}^2 + b${T} + c = 0$. Where the left side is below $0$, the ball is in the post.`,
      zh: tex`这是一元二次方程 $a${T}^2 + b${T} + c = 0$。左边小于 $0$ 时，球陷在木桩里。`,
    },
  });
}
