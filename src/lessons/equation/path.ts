import type { Expression } from '../../algebra/expression';
import { valueOf } from '../../algebra/valueOf';
import { askBlanks, askChoice, askToDo, type Ask } from '../../derivation/ask';
import { circleMark, labelMark, outlineMark, pathMark, type Mark } from '../../derivation/marks';
import { definePath } from '../../lesson/path';
import { realOf } from '../../math/root';
import { Surd } from '../../math/surd';
import { vector, type FloatPoint } from '../../math/vector';
import { coordinates, relation } from '../../notation/arithmetic';
import { shifted } from '../../notation/circle';
import { blank, mark, math, type Piece } from '../../notation/math';
import { about } from '../../notation/rounding';
import type { Term } from '../../notation/terms';
import { tex } from '../../notation/tex';
import { legMarks, ropeMark } from './asks';
import type { Solution, StepName } from './solve';
import { AllPrints, hasGoneAround, WaitingBone, WalkedPrints } from './Trail';

/** The square on one side of the triangle, away from its third corner, with its area in it. */
function squareOn(
  from: FloatPoint,
  to: FloatPoint,
  third: FloatPoint,
  term: Term,
  area: Piece,
): Record<'outline' | 'area', Mark> {
  const side = { x: to.y - from.y, y: from.x - to.x };
  const away = side.x * (third.x - from.x) + side.y * (third.y - from.y) > 0 ? -1 : 1;
  const out = ({ x, y }: FloatPoint, share = 1): FloatPoint => ({
    x: x + share * away * side.x,
    y: y + share * away * side.y,
  });
  const middle = out({ x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 }, 0.5);
  return {
    outline: outlineMark([from, to, out(to), out(from)], { term }),
    area: labelMark(middle, area, { term }),
  };
}

function askSquares({ dog, radiusSquared }: Solution): Ask {
  const [pole, corner] = [
    { x: 0, y: 0 },
    { x: dog.at.x, y: 0 },
  ];
  const { x, y } = dog.shown.legs;
  const [across, up] = [dog.legs.x.abs(), dog.legs.y.abs()];
  const squares = [
    squareOn(pole, corner, dog.at, 'dx', about(across.square())),
    squareOn(corner, dog.at, pole, 'dy', about(up.square())),
    squareOn(pole, dog.at, corner, 'radius', radiusSquared),
  ];
  return askBlanks({
    prompt: {
      en: 'A square grows on each side. What do the two small squares add up to?',
      zh: '在三条边上各作一个正方形。两个小正方形的面积加起来是多少？',
    },
    line: math`${mark('dx', x)}^2 + ${mark('dy', y)}^2 = ${blank(mark('radius', radiusSquared))}`,
    mistakes: [
      {
        name: 'sides-added',
        gives: [across.add(up)],
        says: {
          en: 'That adds the sides. Add the areas: count the little boxes in each square.',
          zh: '这是把边长相加了。要加的是面积：数一数每个正方形里有几个小格。',
        },
      },
      {
        name: 'doubled',
        gives: [across.add(up).mul(2)],
        says: {
          en: tex`$${x}^2$ is $${x} \times ${x}$, not $${x} \times 2$.`,
          zh: tex`$${x}^2$ 是 $${x} \times ${x}$，不是 $${x} \times 2$。`,
        },
      },
      {
        name: 'added-first',
        gives: [across.add(up).square()],
        says: {
          en: 'You added first, then squared. Square each one first.',
          zh: '你先相加再平方了。应该先分别平方，再相加。',
        },
      },
    ],
    hint: {
      en: tex`Work out $${x} \times ${x}$ and $${y} \times ${y}$, then add.`,
      zh: tex`先算 $${x} \times ${x}$ 和 $${y} \times ${y}$，再相加。`,
    },
    why: {
      en: tex`That is $5^2$, the square on the rope. Drag the dog: it holds all the way around.`,
      zh: tex`正好是 $5^2$，也就是绳子上那个大正方形的面积。拖动小狗试试，走到哪里都成立。`,
    },
    givens: squares.map(({ outline }) => outline),
    reveals: squares.map(({ area }) => area),
  });
}

/** The circle that a bracket in x would give: its center is where the bracket is 0. */
function circleOfBracket({ scene: { center, r } }: Solution, bracket: Expression | undefined): Mark[] {
  const [atZero, atOne] = [0, 1].map((x) => bracket && valueOf(bracket, () => realOf(x)));
  return atZero && atOne?.sub(atZero).abs().equals(1)
    ? [circleMark({ x: atZero.div(atZero.sub(atOne)), y: center.y }, r)]
    : [];
}

function askBracket(solution: Solution): Ask {
  const {
    scene: { center, r },
    radiusSquared,
  } = solution;
  const isLeft = center.x.sign() < 0;
  return askBlanks({
    prompt: {
      en: tex`Now the pole is at $${coordinates(center, 'center')}$. What goes in the first bracket?`,
      zh: tex`现在旗杆在 $${coordinates(center, 'center')}$。第一个括号里该填什么？`,
    },
    line: math`(${blank(shifted('x', center.x, 'center'))})^2 + ${shifted('y', center.y, 'center')}^2 = ${mark('radius', radiusSquared)}`,
    mistakes: [
      {
        name: 'sign',
        gives: [shifted('x', center.x.neg())],
        says: {
          en: tex`That draws the red circle, around the wrong pole. At the pole, across must be $0$.`,
          zh: tex`这样画出来的是红色的圆，圆心不对。在旗杆处，横向距离应该是 $0$。`,
        },
      },
      {
        name: 'no-x',
        gives: [center.x],
        says: {
          en: tex`The bracket is how far across the dog is, so it needs the dog’s $x$ in it.`,
          zh: tex`括号表示小狗横着离旗杆多远，所以里面要有 $x$。`,
        },
      },
    ],
    hint: {
      en: tex`It is still $x$ minus the pole’s first number: $${math`x - ${center.x}`}$. Now simplify that.`,
      zh: tex`仍然是 $x$ 减去旗杆的横坐标：$${math`x - ${center.x}`}$，再化简。`,
    },
    why: isLeft
      ? {
          en: tex`Taking away a negative adds: $${math`x - ${center.x} = ${shifted('x', center.x)}`}$. Drag the pole across the $y$-axis, and watch the sign.`,
          zh: tex`减去负数就是加：$${math`x - ${center.x} = ${shifted('x', center.x)}`}$。把旗杆拖过 $y$ 轴，看看符号怎么变。`,
        }
      : {
          en: 'A minus in the bracket means that the pole is on the right. A plus means the left.',
          zh: '括号里是减号，旗杆在右边；是加号，旗杆在左边。',
        },
    givens: [circleMark(center, r)],
    draw: ([bracket]) => circleOfBracket(solution, bracket),
  });
}

function askBone({ scene: { center, r, bone }, bone: test, radiusSquared }: Solution): Ask {
  const { x, y } = test.legs;
  const corner = { x: bone.x, y: center.y };
  const sum = math`${mark('dx', x)}^2 + ${mark('dy', y)}^2 = ${test.distanceSquared} ${relation(test.distanceSquared, radiusSquared)} ${mark('radius', radiusSquared)}`;
  const reaches = test.verdict !== 'apart';
  return askChoice({
    prompt: {
      en: tex`The rope is $${mark('radius', r)}$. The bone is only $${mark('dx', x.abs())}$ across and $${mark('dy', y.abs())}$ ${y.sign() < 0 ? 'down' : 'up'}. Can the dog reach it?`,
      zh: tex`绳长 $${mark('radius', r)}$。从旗杆到骨头，横着只有 $${mark('dx', x.abs())}$ 格，竖着只有 $${mark('dy', y.abs())}$ 格。小狗够得着吗？`,
    },
    options: { yes: { en: 'Yes', zh: '够得着' }, no: { en: 'No', zh: '够不着' } },
    answer: reaches ? 'yes' : 'no',
    mistakes: [
      {
        name: 'each-leg-is-short',
        gives: 'yes',
        says: {
          en: 'Each part is shorter than the rope, but the slant is longer than both. The red ring is as far as the rope goes.',
          zh: '横边、竖边都比绳子短，可斜边比它们都长。红圈是绳子能到的最远处。',
        },
      },
      {
        name: 'legs-added',
        gives: 'no',
        says: {
          en: 'The dog goes straight there, not across and then up.',
          zh: '小狗是直着跑过去的，不用先横走再竖走。',
        },
      },
    ],
    hint: {
      en: 'Square both numbers and add. Compare that with the rope squared.',
      zh: '把两个数平方后相加，再和绳长的平方比较。',
    },
    why: reaches
      ? { en: tex`$${sum}$, so the rope is long enough.`, zh: tex`$${sum}$，所以绳子够长。` }
      : { en: tex`$${sum}$, so the bone is outside the circle.`, zh: tex`$${sum}$，所以骨头在圆外。` },
    givens: [pathMark([center, corner], { term: 'dx' }), pathMark([corner, bone], { term: 'dy' })],
    draw: (option) => ((option === 'yes') === reaches ? [] : [circleMark(center, r, { label: '' })]),
  });
}

/** The whole walk, with room for the dog itself at the top. */
const WALK = [vector(-5, -5), vector(5, 6.2)];
const WIDE = [vector(-7, -5), vector(8, 7)];

export default definePath<Solution, StepName>({
  screens: [
    {
      name: 'walk',
      scene: { center: vector(0, 0), r: Surd.of(5), dog: vector(3, 4), found: [] },
      handles: ['dog'],
      room: WALK,
      Art: WalkedPrints,
      showMe: { dog: vector(3, 4) },
      ask: ({ solution, trail }) =>
        askToDo({
          prompt: {
            en: 'The rope stays tight. Drag the dog all the way around the pole.',
            zh: '绳子一直是绷直的。拖着小狗绕旗杆走一整圈。',
          },
          hint: { en: 'Keep going until the paw prints join up.', zh: '继续走，直到爪印连成一圈。' },
          why: { en: 'The paw prints make a circle.', zh: '爪印连成了一个圆。' },
          isDone: hasGoneAround(trail),
          isEvent: true,
          givens: [ropeMark(solution)],
        }),
    },
    { name: 'same', scene: {}, handles: ['dog'], room: WALK, Art: AllPrints, ask: 'rope' },
    {
      name: 'across-and-up',
      scene: {},
      thenHandles: ['dog'],
      room: WALK,
      Art: AllPrints,
      describe: () => ({
        en: 'From the pole, the way to the dog is three boxes right, then four boxes up.',
        zh: '从旗杆出发，向右走三格，再向上走四格，就到了小狗那里。',
      }),
      ask({ solution }) {
        const { x, y } = solution.dog.shown.legs;
        return askBlanks({
          prompt: {
            en: 'Start at the pole. How far across is the dog, and how far up?',
            zh: '从旗杆到小狗，要横着走几格？竖着走几格？',
          },
          line: math`(${blank(mark('dx', x))}, ${blank(mark('dy', y))})`,
          mistakes: [
            {
              name: 'swapped',
              gives: [y, x],
              says: { en: 'Across comes first, then up.', zh: '先写横着的，再写竖着的。' },
            },
          ],
          hint: {
            en: 'Count the boxes along the orange line, then along the green one.',
            zh: '先沿橙色的线数格子，再沿绿色的线数。',
          },
          why: {
            en: tex`We call these two numbers $x$ and $y$. With the rope, they make a right triangle.`,
            zh: tex`这两个数就是小狗的坐标 $x$ 和 $y$。横边、竖边和绳子围成一个直角三角形。`,
          },
          givens: [...legMarks(solution, '?', '?'), ropeMark(solution)],
          reveals: legMarks(solution, x, y),
          draw: (filled) => {
            const [across = 0, up = 0] = filled.map((part) => Number(valueOf(part) ?? 0));
            return [
              pathMark([
                { x: across, y: up },
                { x: across, y: 0 },
                { x: 0, y: 0 },
              ]),
            ];
          },
        });
      },
    },
    {
      name: 'squares',
      scene: {},
      thenHandles: ['dog'],
      room: [vector(-7, -7), vector(7, 7)],
      ask: ({ solution }) => askSquares(solution),
      more: {
        en: 'This is Pythagoras’ theorem: in any right triangle, the two small squares add up to the big one.',
        zh: '这就是勾股定理：直角三角形两条直角边的平方和，等于斜边的平方。',
      },
    },
    {
      name: 'any-spot',
      scene: { dog: vector(-4, 3) },
      handles: ['dog'],
      labels: ['point'],
      room: WALK,
      Art: AllPrints,
      tryIt: 'twelve-points',
      ask: ({ solution }) =>
        askBlanks({
          prompt: {
            en: tex`Drag the dog to other spots $(x, y)$. What do the squares always add up to?`,
            zh: tex`把小狗拖到别的位置 $(x, y)$。这两个平方的和总是多少？`,
          },
          line: math`${mark('dx', 'x')}^2 + ${mark('dy', 'y')}^2 = ${blank(mark('radius', solution.radiusSquared))}`,
          mistakes: [
            {
              name: 'radius-not-squared',
              gives: [solution.scene.r],
              says: {
                en: 'That is the rope, not the square on it. It would draw the small red circle.',
                zh: '这是绳长，不是绳长的平方。照这样画出来是红色的小圆。',
              },
            },
            {
              name: 'negative-square',
              gives: [-7],
              says: {
                en: tex`A square is never negative: $(-4)^2 = 16$.`,
                zh: tex`平方不会是负数：$(-4)^2 = 16$。`,
              },
            },
          ],
          hint: {
            en: 'The two small squares always add up to the square on the rope.',
            zh: '两个小正方形的面积之和，总等于绳子上的大正方形。',
          },
          why: {
            en: 'That is this circle’s equation. Every paw print fits it.',
            zh: '这就是这个圆的方程，每个爪印都满足它。',
          },
          givens: [...legMarks(solution, 'x', 'y'), ropeMark(solution)],
          draw([squared]) {
            const value = Number((squared && valueOf(squared)) ?? 0);
            return value > 0 ? [circleMark(solution.scene.center, Math.sqrt(value))] : [];
          },
        }),
    },
    {
      name: 'moved',
      scene: { center: vector(2, 1), dog: vector(3, 4) },
      thenHandles: ['dog'],
      labels: ['center', 'point'],
      Art: AllPrints,
      ask: 'legs',
    },
    {
      name: 'any-x',
      scene: {},
      handles: ['dog'],
      labels: ['center'],
      Art: AllPrints,
      ask: ({ solution }) =>
        askBlanks({
          prompt: {
            en: tex`Now the dog is anywhere, at $(x, y)$. Up from the pole is $y - 1$. What is across?`,
            zh: tex`现在小狗在任意一点 $(x, y)$。从旗杆到它，竖着要走 $y - 1$，横着呢？`,
          },
          line: math`(${blank(mark('dx', math`x - 2`))})^2 + (${mark('dy', math`y - 1`)})^2 = ${mark('radius', 25)}`,
          mistakes: [
            {
              name: 'added',
              gives: [math`x + 2`],
              says: {
                en: tex`Try it with $x = 5$: that gives $7$, but the dog was $3$ across.`,
                zh: tex`代入 $x = 5$ 试试：得到 $7$，可刚才横着只有 $3$ 格。`,
              },
            },
            {
              name: 'from-the-axis',
              gives: ['x'],
              says: {
                en: tex`$x$ is counted from the $y$-axis. Start at the pole.`,
                zh: tex`$x$ 是从 $y$ 轴量起的，现在要从旗杆量起。`,
              },
            },
            {
              name: 'one-spot',
              gives: [solution.dog.shown.legs.x],
              says: {
                en: tex`True only where the dog is now. Use $x$, so that it fits every spot.`,
                zh: tex`这只对小狗现在的位置成立。要用 $x$ 来写，才对每个位置都成立。`,
              },
            },
            {
              name: 'other-number',
              gives: [math`x - 1`],
              says: {
                en: 'That is the pole’s second number. Across uses its first.',
                zh: '这是旗杆的纵坐标。横着要用它的横坐标。',
              },
            },
          ],
          hint: {
            en: tex`At $x = 5$ it was $5 - 2$. Put $x$ in place of the $5$.`,
            zh: tex`$x = 5$ 时是 $5 - 2$。把 $5$ 换成 $x$。`,
          },
          why: {
            en: 'The same triangle and the same rope. We only start counting at the pole.',
            zh: '还是那个三角形，还是那条绳子，只不过要从旗杆量起。',
          },
          givens: legMarks(solution, '?', math`y - 1`),
          reveals: legMarks(solution, math`x - 2`).slice(0, 1),
          draw: ([bracket]) => circleOfBracket(solution, bracket),
        }),
    },
    {
      name: 'left',
      scene: { center: vector(-3, 1) },
      handles: ['center'],
      labels: ['center'],
      room: WIDE,
      ask: ({ solution }) => askBracket(solution),
    },
    {
      name: 'any-circle',
      scene: { center: vector(2, 1) },
      handles: ['center', 'radius', 'dog'],
      ask: 'equation',
      describe: () => ({
        en: 'The pole, the dog, and the right triangle between them.',
        zh: '旗杆、小狗，以及它们之间的直角三角形。',
      }),
      tryIt: 'match',
    },
    {
      name: 'bone',
      scene: { center: vector(1, 2), dog: vector(-4, -3), bone: vector(5, 6), found: [] },
      thenFigure: 'test',
      thenHandles: ['bone'],
      labels: ['dx', 'dy'],
      room: [vector(6, 7.5)],
      Art: WaitingBone,
      tryIt: 'just-reach',
      ask: ({ solution }) => askBone(solution),
    },
  ],
  questions: [
    ['read-center', 2],
    ['read-radius', 1],
    ['write-equation', 2],
  ],
});
