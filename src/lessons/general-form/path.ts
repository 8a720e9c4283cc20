import { valueOf } from '../../algebra/valueOf';
import { askBlanks, askChoice, askEquation, type Ask } from '../../derivation/ask';
import { centerMark, circleMark, dotMark, reachMarks } from '../../derivation/marks';
import type { Text } from '../../i18n/language';
import { definePath } from '../../lesson/path';
import { vector } from '../../math/vector';
import { drawingMistakes } from '../../methods/mistakes/circleMistakes';
import { standardFormMistakes } from '../../methods/mistakes/completingMistakes';
import { whereWrong } from '../../methods/mistakes/lineMistakes';
import { DRAWN } from '../../methods/noCircle';
import { shortForms } from '../../notation/circle';
import { blank, mark, math } from '../../notation/math';
import { tex } from '../../notation/tex';
import { asTyped } from '../../notation/typed';
import { findingOf } from './findings';
import type { Solution, StepName } from './solve';
import { Strips } from './Strips';
import { askForCorner, askToMultiplyOut, askToShareStrips, tileRoom } from './tileAsks';

/** What each way of multiplying out (x + 2)² + y² = 9 draws: its center's x, and r². */
const MULTIPLIED: Readonly<Record<string, readonly [number, number]>> = { none: [0, 5], once: [-1, 6] };

const askSameCircle = (): Ask =>
  askChoice({
    prompt: {
      en: tex`This circle is $(x + 2)^2 + y^2 = 9$. Multiply out the bracket. Which is the same circle?`,
      zh: tex`这个圆是 $(x + 2)^2 + y^2 = 9$。把括号展开，哪一个还是它？`,
    },
    options: {
      none: { en: tex`$x^2 + 4 + y^2 = 9$`, zh: tex`$x^2 + 4 + y^2 = 9$` },
      twice: { en: tex`$x^2 + 4x + 4 + y^2 = 9$`, zh: tex`$x^2 + 4x + 4 + y^2 = 9$` },
      once: { en: tex`$x^2 + 2x + 4 + y^2 = 9$`, zh: tex`$x^2 + 2x + 4 + y^2 = 9$` },
    },
    answer: 'twice',
    mistakes: [
      {
        name: 'middle-dropped',
        gives: 'none',
        says: {
          en: tex`That draws the red circle. $(x + 2)^2$ is more than $x^2$ and $2^2$.`,
          zh: tex`它画出来是红色的圆。$(x + 2)^2$ 不只是 $x^2$ 加 $2^2$。`,
        },
      },
      {
        name: 'middle-not-doubled',
        gives: 'once',
        says: {
          en: tex`That draws the red circle. The $x$ meets a $2$ more than once.`,
          zh: tex`它画出来是红色的圆。$x$ 和 $2$ 不止相乘一次。`,
        },
      },
    ],
    hint: {
      en: tex`Write it as $(x + 2)(x + 2)$, and multiply each part by each part.`,
      zh: tex`写成 $(x + 2)(x + 2)$，再逐项相乘。`,
    },
    why: {
      en: 'The same circle, but its center and radius are now hidden. You will learn to get them back.',
      zh: '圆没有变，可是圆心和半径看不出来了。这一课就来学怎样把它们找回来。',
    },
    draw(option) {
      const [x, radiusSquared] = MULTIPLIED[option] ?? [0, -1];
      return reachMarks({ x, y: 0 }, radiusSquared);
    },
  });

const askToBalance = (): Ask =>
  askBlanks({
    prompt: {
      en: tex`The dots fit $x^2 + 6x + y^2 = 16$. We add the corner, $9$, to make the bracket. What is on the right now?`,
      zh: tex`这些点都满足 $x^2 + 6x + y^2 = 16$。左边补上 $9$ 配成平方，右边应该是多少？`,
    },
    line: math`(x + 3)^2 + y^2 = ${blank(mark('radius', 25))}`,
    mistakes: [
      {
        name: 'one-side-only',
        gives: [16],
        says: {
          en: tex`Your circle misses the dots. The left side grew by $9$, and the right did not.`,
          zh: tex`你的圆没有经过这些点。左边多了 $9$，右边却没有变。`,
        },
      },
      {
        name: 'corner-subtracted',
        gives: [7],
        says: {
          en: tex`Your circle misses the dots. The $9$ did not cross over: it is new.`,
          zh: tex`你的圆没有经过这些点。这个 $9$ 是新加上的，不是移项移过来的。`,
        },
      },
      {
        name: 'radius-not-squared',
        gives: [5],
        says: {
          en: 'That is the radius. The right side is the radius squared.',
          zh: '这是半径。右边应该是半径的平方。',
        },
      },
    ],
    hint: {
      en: 'An equation is a balance. What you add to one side, add to the other.',
      zh: '方程就像天平：一边加了多少，另一边也要加多少。',
    },
    why: {
      en: tex`Both sides grew by $9$. And the circle is back: center $(-3, 0)$, radius $5$.`,
      zh: tex`两边都加了 $9$。圆找回来了：圆心 $(-3, 0)$，半径 $5$。`,
    },
    givens: [vector(0, 4), vector(1, -3), vector(-6, 4), vector(-7, -3)].map((at) => dotMark(at)),
    draw: ([right]) => reachMarks(vector(-3, 0), Number(right && valueOf(right))),
  });

function askToDraw({ equation, squares, style }: Solution): Ask {
  const typed = asTyped(equation);
  const standard = squares ? style.math`${shortForms(squares).standard}` : typed;
  return askEquation({
    prompt: {
      en: tex`Your turn. Complete both squares in $${typed}$, then drag the circle into place.`,
      zh: tex`轮到你了。把 $${typed}$ 配方，再把圆拖到正确的位置。`,
    },
    answer: equation.polynomial,
    dragBy: 1,
    mistakes: squares
      ? whereWrong([
          ...drawingMistakes(squares),
          ...standardFormMistakes(squares).filter(({ name }) =>
            ['not-halved', 'one-side-only'].includes(name),
          ),
        ])
      : [],
    hint: {
      en: tex`Halve the number with $x$ and the number with $y$. Add both corners to the right side too.`,
      zh: tex`$x$ 和 $y$ 的系数各取一半。补上的两个数，右边也都要加上。`,
    },
    why: { en: tex`It is $${standard}$.`, zh: tex`配方得 $${standard}$。` },
  });
}

function askWhatIsLeft(solution: Solution): Ask {
  const { equation, squares, style } = solution;
  const typed = asTyped(equation);
  const center = vector(2, -1);
  const { reason } = findingOf(solution);
  const standard = squares ? style.math`${shortForms(squares).standard}` : typed;
  const shrinking = [
    circleMark(center, 3, { label: math`-4` }),
    circleMark(center, 2, { label: '+1' }),
    centerMark(center, '+5'),
  ];
  return askChoice<string, unknown>({
    prompt: { en: tex`What does $${typed}$ draw?`, zh: tex`$${typed}$ 表示什么图形？` },
    options: {
      circle: DRAWN.circle.name,
      point: DRAWN.point.name,
      empty: DRAWN.empty.name,
      ...(!squares && { [equation.kind]: findingOf(solution).name }),
    },
    answer: equation.kind,
    mistakes: [
      {
        name: 'no-radius',
        gives: 'circle',
        says: {
          en: tex`It looks like one. But the red circles shrink as the last number grows. What is left at $+6$?`,
          zh: tex`看起来像圆。可是看看红色的圆：常数项越大，圆越小。到了 $+6$ 还剩什么？`,
        },
      },
      {
        name: 'zero-for-nothing',
        gives: 'point',
        says: {
          en: tex`The red circles shrink as the last number grows. It is already one point at $+5$.`,
          zh: tex`看看红色的圆：常数项越大，圆越小。$+5$ 时就已经只剩一个点了。`,
        },
      },
    ],
    hint: {
      en: 'Complete the squares. Can two squares add up to what is on the right?',
      zh: '先配方。两个平方的和能等于右边的数吗？',
    },
    why: { en: tex`It is $${standard}$. ${reason.en}`, zh: tex`配方得 $${standard}$。${reason.zh}` },
    draw: () => shrinking,
  });
}

const described = (en: string, zh: string) => (): Text => ({ en, zh });

export default definePath<Solution, StepName>({
  screens: [
    {
      name: 'same-circle',
      scene: { eq: '(x + 2)² + y² = 9' },
      room: [vector(3, 0)],
      ask: askSameCircle,
    },
    {
      name: 'tiles',
      scene: { eq: '(x + 4)² + y² = 9' },
      isDiagram: true,
      room: tileRoom(4, 4),
      describe: described(
        'A big square tile, with four strips on its right, four below it, and a corner of little tiles, four by four.',
        '一个大正方形，右边和下面各有四个长条，角上是四行四列的小方块。',
      ),
      ask: askToMultiplyOut,
    },
    {
      name: 'share',
      scene: { eq: 'x² + 6x + y² = 16' },
      isDiagram: true,
      room: tileRoom(6, 6),
      Art: Strips,
      describe: described('A big square tile, and six strips.', '一个大正方形和六个长条。'),
      ask: askToShareStrips,
    },
    {
      name: 'corner',
      isDiagram: true,
      room: tileRoom(3, 3),
      describe: described(
        'A big square tile, with half of the six strips on its right and half below it.',
        '一个大正方形，六个长条一半在右边，一半在下面。',
      ),
      ask: askForCorner,
    },
    {
      name: 'balance',
      conceals: true,
      room: [vector(-8, -5), vector(2, 5)],
      ask: askToBalance,
    },
    {
      name: 'minus',
      scene: { eq: 'x² − 10x + y² + 2y = −10' },
      conceals: true,
      figure: 'group',
      thenFigure: 'complete',
      labels: ['dx', 'dy'],
      ask: 'complete',
      adapt: () => ({
        prompt: {
          en: tex`A striped tile is a minus. It works the same way, and so does $y$. Complete both squares.`,
          zh: tex`画斜线的长条是负的，方法不变，$y$ 也一样。把两组都配成完全平方。`,
        },
        hint: {
          en: 'Put half of the middle number in the bracket. The corner is that half, squared.',
          zh: '括号里填一次项系数的一半，要补的数是这一半的平方。',
        },
        why: {
          en: 'Halve, then square. The bracket keeps the minus, but the corner is always plus.',
          zh: '先取一半，再平方。括号里保留减号，补上的数却总是正的。',
        },
      }),
    },
    {
      name: 'draw',
      scene: { eq: 'x² + 2x + y² − 4y = 4' },
      conceals: true,
      thenHandles: ['center', 'radius'],
      tryIt: 'no-x-term',
      ask: ({ solution }) => askToDraw(solution),
    },
    {
      name: 'divide',
      scene: { eq: '2x² + 2y² − 8x + 4y − 8 = 0' },
      thenHandles: ['center', 'radius'],
      room: [vector(-2, -5), vector(6, 3)],
      tryIt: 'no-constant',
      ask: 'divide',
      adapt: ({ equation }) => ({
        prompt: {
          en: tex`This circle is $${asTyped(equation)}$. Our tiles need a plain $x^2$. What do the other numbers become?`,
          zh: tex`这个圆是 $${asTyped(equation)}$。配方前要把 $x^2$ 的系数化成 $1$，其余各项变成什么？`,
        },
        why: {
          en: 'Divide every term, and the circle stays the same. This is its general form.',
          zh: '每一项都除以同一个数，圆就不变。这样的方程叫圆的一般方程。',
        },
      }),
    },
    {
      name: 'nothing',
      scene: { eq: 'x² + y² − 4x + 2y + 6 = 0' },
      conceals: true,
      thenFields: ['eq'],
      tryIt: 'single-point',
      ask: ({ solution }) => askWhatIsLeft(solution),
    },
    {
      name: 'quick-test',
      scene: { eq: 'x² + y² + 6x − 8y + 9 = 0' },
      thenFigure: 'test',
      labels: ['center', 'shape'],
      ask: 'test',
      adapt: ({ equation }) => ({
        prompt: {
          en: tex`This circle is $${asTyped(equation)}$. Call the last number $F$. Which $F$ shrinks it to one point?`,
          zh: tex`这个圆是 $${asTyped(equation)}$。把常数项记作 $F$，$F$ 改成多少，圆就缩成一个点？`,
        },
        why: {
          en: tex`It uses up both corners. So $x^2 + y^2 + Dx + Ey + F = 0$ is a circle only if $F$ is less than $(D/2)^2 + (E/2)^2$.`,
          zh: tex`它正好抵消补上的两个数。所以只有 $F$ 小于 $(D/2)^2 + (E/2)^2$ 时，$x^2 + y^2 + Dx + Ey + F = 0$ 才表示圆。`,
        },
      }),
      more: {
        en: tex`Multiply that by $4$, and you have the test that books give: $D^2 + E^2 - 4F > 0$.`,
        zh: tex`两边乘 $4$ 再移项，就是课本上的条件：$D^2 + E^2 - 4F > 0$。`,
      },
    },
  ],
  questions: [
    ['find-center', 1],
    ['find-radius', 1],
    ['is-it-a-circle', 2],
  ],
});
