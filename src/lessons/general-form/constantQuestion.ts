import { circlePolynomial } from '../../algebra';
import { exact } from '../../math/fraction';
import { Surd } from '../../math/surd';
import { lengthSquared } from '../../math/vector';
import { chain, polynomialOf, sumOf, zeroForm } from '../../notation/arithmetic';
import { shiftedSquares } from '../../notation/circle';
import { LETTERINGS } from '../../notation/formulaText';
import { math } from '../../notation/math';
import { plain } from '../../notation/plain';
import { R, UNKNOWN as K } from '../../notation/symbols';
import { tex } from '../../notation/tex';
import { curveMarks } from '../../derivation/answer';
import { askNumber } from '../../derivation/ask';
import type { QuestionType } from '../../practice/question';
import { drawCircle, workingOf } from './drawCircle';
import type { Scene } from './solve';

/** The constant term is a letter, as exams like to have it. */
export const findConstant: QuestionType<Scene> = {
  name: 'find-constant',
  title: { en: 'Find the constant', zh: '求参数的值' },
  levels: [2, 3],
  make(random, level) {
    const circle = drawCircle(random, 2);
    if (!circle) return undefined;
    const { center, radiusSquared } = circle;
    const corners = lengthSquared(center);
    const [r, factor] = [Surd.sqrt(radiusSquared), exact(level === 3 ? random.pick([2, 4, 5]) : 1)];
    const term = sumOf([[factor, K]]);
    const equation = math`${polynomialOf(circlePolynomial(center, corners))} + ${term} = 0`;
    // Level 2 asks for a radius, and level 3 for the limit at which the circle shrinks to a point.
    const wanted = level === 2 ? radiusSquared : exact(0);
    const answer = corners.sub(wanted).div(factor);
    const squares = shiftedSquares(center);
    return askNumber({
      prompt:
        level === 2
          ? {
              en: tex`The circle $${equation}$ has radius $${r}$. Find $${K}$.`,
              zh: tex`圆 $${equation}$ 的半径是 $${r}$，求 $${K}$ 的值。`,
            }
          : {
              en: tex`The equation $${equation}$ gives a circle exactly when $${K} < m$. Find $m$.`,
              zh: tex`方程 $${equation}$ 表示圆，当且仅当 $${K} < m$。求 $m$ 的值。`,
            },
      asks: level === 2 ? [LETTERINGS.ab.unknown, LETTERINGS.hk.unknown] : ['m'],
      answer,
      mistakes: [
        {
          name: 'constant-sign',
          gives: answer.neg(),
          says: {
            en: tex`$${term}$ changes its sign when it moves to the right side.`,
            zh: tex`$${term}$ 移到右边时要变号。`,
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
        en: tex`Complete the squares as usual, and keep $${K}$ as a letter. The right side is $${R}^2$.`,
        zh: tex`把 $${K}$ 当作已知数照常配方，右边就是 $${R}^2$。`,
      },
      draw: (k) => curveMarks(circlePolynomial(center, corners.sub(factor.mul(exact(k))))),
      working: {
        ...workingOf(zeroForm(circlePolynomial(center, wanted)), 'c'),
        problem(letters) {
          const [row, name] = [`w: ${plain(equation, { letters })}`, LETTERINGS[letters].unknown];
          return level === 2 ? [row, `Radius(w) = ${plain(r)}`, `find ${name}`] : [row, `range ${name}`];
        },
        only: [],
        after: {
          title: { en: tex`Complete the squares, with $${K}$`, zh: tex`带着 $${K}$ 配方` },
          why: {
            en: tex`Move $${term}$ to the right, and add the two missing corners to both sides. The right side is then $${R}^2$.`,
            zh: tex`把 $${term}$ 移到右边，两边同时加上一次项系数一半的平方，右边就是 $${R}^2$。`,
          },
          numbers: [
            math`${squares} = ${center.x.pow(2)} + ${center.y.pow(2)} - ${term}`,
            ...(level === 2
              ? [
                  math`${corners} - ${K} = ${radiusSquared}`,
                  chain(K, math`${corners} - ${radiusSquared}`, answer),
                ]
              : [math`${corners} - ${term} > 0`, math`${K} < ${answer}`]),
          ],
        },
      },
    });
  },
};
