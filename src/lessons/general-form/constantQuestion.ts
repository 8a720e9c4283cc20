import { circlePolynomial } from '../../algebra';
import { exact } from '../../math/fraction';
import { Surd } from '../../math/surd';
import { lengthSquared } from '../../math/vector';
import { chain, difference } from '../../notation/old/arithmetic';
import { standardForm } from '../../notation/old/circle';
import { polynomialTex, zeroForm } from '../../notation/old/polynomial';
import { R } from '../../notation/symbols';
import { tex } from '../../notation/tex';
import { curveMarks } from '../../derivation/answer';
import { askNumber } from '../../derivation/ask';
import type { QuestionType } from '../../practice/question';
import { drawCircle, workingOf } from './drawCircle';
import type { Scene } from './solve';

/** The constant term is a letter, as exams like to have it. */
export const findConstant: QuestionType<Scene> = {
  name: 'find-constant',
  levels: [2, 3],
  make(random, level) {
    const circle = drawCircle(random, 2);
    if (!circle) return undefined;
    const { center, radiusSquared } = circle;
    const corners = lengthSquared(center);
    const [r, factor] = [Surd.sqrt(radiusSquared), exact(level === 3 ? random.pick([2, 4, 5]) : 1)];
    const term = tex`${factor.equals(1) ? '' : factor}k`;
    const equation = `${polynomialTex(circlePolynomial(center, corners))} + ${term} = 0`;
    // Level 2 asks for a radius, and level 3 for the limit at which the circle shrinks to a point.
    const wanted = level === 2 ? radiusSquared : exact(0);
    const answer = corners.sub(wanted).div(factor);
    const squares = standardForm(center, 0).replace(/ = .*/, '');
    return askNumber({
      prompt:
        level === 2
          ? {
              en: tex`The circle $${equation}$ has radius $${r}$. Find $k$.`,
              zh: tex`圆 $${equation}$ 的半径是 $${r}$，求 $k$ 的值。`,
            }
          : {
              en: `The equation $${equation}$ gives a circle exactly when $k < m$. Find $m$.`,
              zh: `方程 $${equation}$ 表示圆，当且仅当 $k < m$。求 $m$ 的值。`,
            },
      asks: [level === 2 ? 'k' : 'm'],
      answer,
      mistakes: [
        {
          name: 'constant-sign',
          gives: answer.neg(),
          says: {
            en: `$${term}$ changes its sign when it moves to the right side.`,
            zh: `$${term}$ 移到右边时要变号。`,
          },
        },
        {
          name: 'not-halved',
          gives: corners.mul(4).sub(wanted).div(factor),
          says: {
            en: 'Halve the coefficients of $x$ and $y$ before you square them.',
            zh: '一次项的系数要先取一半，再平方。',
          },
        },
        {
          name: 'radius-not-squared',
          gives: level === 2 ? r.neg().add(corners) : undefined,
          says: {
            en: tex`The right side is $${R}^2$, so square the radius first.`,
            zh: tex`右边是 $${R}^2$，要先把半径平方。`,
          },
        },
      ],
      hint: {
        en: tex`Complete the squares as usual, and keep $k$ as a letter. The right side is $${R}^2$.`,
        zh: tex`把 $k$ 当作已知数照常配方，右边就是 $${R}^2$。`,
      },
      draw: (k) => curveMarks(circlePolynomial(center, corners.sub(factor.mul(exact(k))))),
      working: {
        ...workingOf(zeroForm(circlePolynomial(center, wanted))),
        only: [],
        after: {
          title: { en: 'Complete the squares, with $k$', zh: '带着 $k$ 配方' },
          why: {
            en: tex`Move $${term}$ to the right, and add the two missing corners to both sides. The right side is then $${R}^2$.`,
            zh: tex`把 $${term}$ 移到右边，两边同时加上一次项系数一半的平方，右边就是 $${R}^2$。`,
          },
          numbers: [
            tex`${squares} = ${center.x.pow(2)} + ${center.y.pow(2)} - ${term}`,
            ...(level === 2
              ? [
                  tex`${corners} - k = ${radiusSquared}`,
                  chain('k', difference(corners, radiusSquared), answer),
                ]
              : [tex`${corners} - ${term} > 0`, tex`k < ${answer}`]),
          ],
        },
      },
    });
  },
};
