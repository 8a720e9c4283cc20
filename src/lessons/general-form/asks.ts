import type { CompletedSquares } from '../../algebra/completeSquares';
import { coefficientOf, degreeOf } from '../../algebra/polynomial';
import { valueOf } from '../../algebra/valueOf';
import { askBlanks, askChoice, type Ask } from '../../derivation/ask';
import { reachMarks } from '../../derivation/marks';
import { whereWrong } from '../../methods/mistakes/lineMistakes';
import { sumOf } from '../../notation/arithmetic';
import { blank } from '../../notation/math';
import { shortened } from '../../notation/rounding';
import { tex } from '../../notation/tex';
import { findingOf } from './findings';
import type { Solution } from './solve';

export function askWhichCheckFails(solution: Solution): Ask {
  const { polynomial } = solution.equation;
  const passes = {
    degree: degreeOf(polynomial) === 2,
    cross: coefficientOf(polynomial, 1, 1).equals(0),
    alike: coefficientOf(polynomial, 2, 0).equals(coefficientOf(polynomial, 0, 2)),
  };
  return askChoice({
    prompt: {
      en: 'A circle’s equation passes all three of these checks. Which is the first that this one fails?',
      zh: '圆的方程必须同时满足下面三条。这个方程最先不满足的是哪一条？',
    },
    options: {
      degree: { en: 'Its degree is 2', zh: '是二次方程' },
      cross: { en: tex`It has no $xy$ term`, zh: tex`没有 $xy$ 项` },
      alike: { en: tex`$x^2$ and $y^2$ have the same coefficient`, zh: tex`$x^2$ 与 $y^2$ 的系数相等` },
      none: { en: 'It passes all three', zh: '三条都满足' },
    },
    answer: (['degree', 'cross', 'alike'] as const).find((check) => !passes[check]) ?? 'none',
    mistakes: [
      {
        name: 'highest-terms',
        gives: 'none',
        says: {
          en: 'One of them fails. Look at the highest terms, once all are on one side.',
          zh: '有一条不满足。把各项移到一边，再看最高次项。',
        },
      },
    ],
    hint: {
      en: tex`Go down the list. The degree is the highest power, and $xy$ counts as 2.`,
      zh: tex`按顺序逐条检查。次数看最高次项，$xy$ 算二次。`,
    },
    why: findingOf(solution).reason,
  });
}

/** Where the quick test comes from: the constant at which the corners are just used up. */
export function askVanishingConstant({ style }: Solution, { x, y, center }: CompletedSquares): Ask {
  const corners = x.corner.add(y.corner);
  const open = style.math`${sumOf([
    [1, 'x^2'],
    [1, 'y^2'],
    [shortened(x.linear), 'x'],
    [shortened(y.linear), 'y'],
    [1, 'F'],
  ])} = 0`;
  return askBlanks({
    prompt: {
      en: tex`Call the last number $F$. Which $F$ makes $${open}$ just one point?`,
      zh: tex`把常数项记作 $F$。$F$ 等于多少时，$${open}$ 只表示一个点？`,
    },
    line: style.math`F = ${blank(shortened(corners))}`,
    mistakes: whereWrong([
      {
        name: 'constant-is-not-the-radius',
        gives: [0],
        says: {
          en: tex`$F$ is not the radius. The corners go on the right too, so that still draws a circle.`,
          zh: tex`$F$ 不是半径。配方补上的数也要加到右边，所以这时还是一个圆。`,
        },
      },
      {
        name: 'constant-sign',
        gives: [shortened(corners.neg())],
        says: {
          en: tex`That makes the circle bigger. $F$ changes its sign when it moves to the right.`,
          zh: tex`这样圆反而更大了。$F$ 移到右边要变号。`,
        },
      },
      {
        name: 'not-halved',
        gives: [shortened(corners.mul(4))],
        says: {
          en: 'Too far: nothing is left. Halve each number before you square it.',
          zh: '太大了，图形已经没有了。一次项系数要先取一半，再平方。',
        },
      },
    ]),
    hint: {
      en: tex`Find the two missing corners. The right side is their sum minus $F$, and it must be $0$.`,
      zh: tex`先求配方要补的两个数。右边等于它们的和减去 $F$，要让它等于 $0$。`,
    },
    why: {
      en: tex`It just uses up the two corners. A smaller $F$ leaves a circle, and a bigger one leaves nothing.`,
      zh: tex`它正好抵消配方补上的两个数。$F$ 再小一点是圆，再大一点就没有图形了。`,
    },
    draw: ([constant]) => reachMarks(center, Number(corners) - Number(constant && valueOf(constant))),
  });
}
