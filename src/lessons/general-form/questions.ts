import { circlePolynomial, curveOf } from '../../algebra';
import { conicOf } from '../../algebra/conic';
import { minus, monomial, plus, type Polynomial } from '../../algebra/polynomial';
import type { Circle } from '../../geometry';
import type { Text } from '../../i18n/language';
import { exact, type Fraction } from '../../math/fraction';
import { Surd } from '../../math/surd';
import { lengthSquared, scale } from '../../math/vector';
import { standardForm } from '../../notation/old/circle';
import { polynomialTex, zeroForm } from '../../notation/old/polynomial';
import { R } from '../../notation/symbols';
import { tex } from '../../notation/tex';
import { curveMarks } from '../../derivation/answer';
import { askChoice, askEquation, askNumber, askPoint } from '../../derivation/ask';
import type { QuestionType } from '../../practice/question';
import { centerMark, circleMark } from '../../derivation/marks';
import { findConstant } from './constantQuestion';
import { drawCircle, workingOf } from './drawCircle';
import { readCenterMistakes, readRadiusMistakes, standardFormMistakes } from '../../methods/mistakes/completingMistakes';
import type { Scene } from './solve';

const COMPLETE: Text = {
  en: 'Make the coefficient of $x^2$ and $y^2$ be $1$. Then halve the coefficients of $x$ and $y$, square those, and add them to both sides.',
  zh: '先使 $x^2$、$y^2$ 的系数为 $1$，再在两边同时加上一次项系数一半的平方。',
};

const questions: QuestionType<Scene>[] = [
  {
    name: 'find-center',
    make(random, level) {
      const circle = drawCircle(random, level);
      if (!circle) return undefined;
      return askPoint({
        prompt: {
          en: `Find the center of the circle $${circle.equation}$.`,
          zh: `求圆 $${circle.equation}$ 的圆心坐标。`,
        },
        circle,
        answer: circle.center,
        mistakes: readCenterMistakes(circle, circle.leading),
        hint: COMPLETE,
        draw: (point) => [circleMark(point, Surd.sqrt(circle.radiusSquared))],
        working: workingOf(circle.equation),
      });
    },
  },
  {
    name: 'find-radius',
    make(random, level) {
      const circle = drawCircle(random, level);
      if (!circle) return undefined;
      return askNumber({
        prompt: {
          en: `Find the radius of the circle $${circle.equation}$.`,
          zh: `求圆 $${circle.equation}$ 的半径。`,
        },
        circle,
        answer: Surd.sqrt(circle.radiusSquared),
        isLength: true,
        mistakes: readRadiusMistakes(circle, circle.leading),
        hint: COMPLETE,
        reveals: [centerMark(circle.center)],
        draw: (radius) => [circleMark(circle.center, Math.abs(radius))],
        working: workingOf(circle.equation),
      });
    },
  },
  {
    name: 'is-it-a-circle',
    make(random, level) {
      const size = random.whole(1, 9);
      const shape = random.pick(
        level === 1 ? ['circle', 'point', 'empty'] : ['circle', 'point', 'empty', 'other'],
      );
      const circle = drawCircle(
        random,
        level,
        exact(shape === 'point' ? 0 : shape === 'empty' ? -size : size),
      );
      if (!circle) return undefined;
      const spoiler = random.pick([
        monomial(1, 0, 2),
        monomial(circle.leading.mul(-2), 0, 2),
        monomial(2, 1, 1),
      ]);
      const polynomial = shape === 'other' ? plus(circle.polynomial, spoiler) : circle.polynomial;
      const [{ kind }, equation] = [curveOf(polynomial), zeroForm(polynomial)];
      // With an xy or unequal squares it may still be empty or a point, which would make two options true.
      if (kind === 'line' || (kind === 'other' && ['nothing', 'point'].includes(conicOf(polynomial).kind)))
        return undefined;
      return askChoice({
        prompt: { en: `What is the graph of $${equation}$?`, zh: `方程 $${equation}$ 表示什么图形？` },
        options: {
          circle: { en: 'A circle', zh: '圆' },
          point: { en: 'A single point', zh: '一个点' },
          empty: { en: 'No points', zh: '不表示任何图形' },
          other: { en: 'Another curve', zh: '其他曲线' },
        },
        answer: kind,
        mistakes: [
          {
            name: kind === 'other' ? 'highest-terms' : 'no-radius',
            gives: 'circle',
            says:
              kind === 'other'
                ? {
                    en: 'Look at the terms of degree 2 first. A circle has equal amounts of $x^2$ and $y^2$, and no $xy$.',
                    zh: '先看二次项：圆的方程中 $x^2$ 与 $y^2$ 的系数相等，而且没有 $xy$ 项。',
                  }
                : {
                    en: tex`It looks like one, but complete the squares and see the right side. A circle needs $${R}^2 > 0$.`,
                    zh: tex`形式上像圆，但还要看配方后的右边：只有 $${R}^2 > 0$ 才表示圆。`,
                  },
          },
          {
            name: 'zero-for-nothing',
            gives: kind === 'point' ? 'empty' : undefined,
            says: {
              en: 'Two squares can add up to $0$: both are $0$, at the center alone.',
              zh: '两个平方的和可以是 $0$：两个都等于 $0$，恰好有一个点满足。',
            },
          },
          {
            name: 'one-side-only',
            gives: kind === 'circle' && circle.constant.gt(0) ? 'empty' : undefined,
            says: {
              en: 'The right side starts out negative, but completing the squares adds to it.',
              zh: '移项后右边虽然是负数，但配方时右边还要加上两个数。',
            },
          },
        ],
        hint: {
          en: 'Check the terms of degree 2. If they fit a circle, complete the squares and look at the sign of the right side.',
          zh: '先检查二次项。如果符合圆的形式，就配方，再看右边的符号。',
        },
        reveals: curveMarks(polynomial),
        working: workingOf(equation, kind === 'other' ? 'terms' : 'read'),
      });
    },
  },
  {
    name: 'to-standard-form',
    make(random, level) {
      const circle = drawCircle(random, level);
      if (!circle) return undefined;
      // At level 3 the terms have to be collected first.
      const moved =
        level === 3
          ? circle.polynomial.filter(({ xPower, yPower }) => xPower + yPower < 2 && yPower === 0)
          : [];
      const equation = `${polynomialTex(minus(circle.polynomial, moved))} = ${polynomialTex(minus([], moved))}`;
      return askEquation({
        prompt: { en: `Write $${equation}$ in standard form.`, zh: `把 $${equation}$ 化为标准方程。` },
        answer: circlePolynomial(circle.center, circle.radiusSquared),
        form: 'standard',
        mistakes: standardFormMistakes(circle, circle.leading),
        hint: COMPLETE,
        working: workingOf(equation, 'complete'),
      });
    },
  },
  {
    name: 'to-general-form',
    levels: [1],
    make(random, level) {
      const circle = drawCircle(random, level);
      if (!circle) return undefined;
      const { center, radiusSquared, polynomial } = circle;
      const [equation, corners] = [standardForm(center, radiusSquared), lengthSquared(center)];
      const withConstant = (at: Circle['center'], constant: Fraction): Polynomial =>
        circlePolynomial(at, lengthSquared(at).sub(constant));
      return askEquation({
        prompt: { en: `Write $${equation}$ in general form.`, zh: `把 $${equation}$ 化为一般方程。` },
        answer: polynomial,
        form: 'general',
        mistakes: [
          {
            name: 'middle-not-doubled',
            gives: withConstant(scale(center, exact(0.5)), circle.constant),
            says: {
              en: 'The middle term of a square is doubled: $(x - 3)^2 = x^2 - 6x + 9$.',
              zh: '完全平方展开后，中间一项要乘 2，例如 $(x - 3)^2 = x^2 - 6x + 9$。',
            },
          },
          {
            name: 'constant-sign',
            gives: withConstant(center, corners.add(radiusSquared)),
            says: {
              en: tex`$${R}^2$ changes its sign when it moves to the left side.`,
              zh: tex`$${R}^2$ 移到左边时要变号。`,
            },
          },
          {
            name: 'corners-dropped',
            gives: withConstant(center, radiusSquared.neg()),
            says: {
              en: 'Each square also gives a number of its own. Collect those two into the constant term.',
              zh: '每个完全平方展开后还有一个常数，要把这两个数也并入常数项。',
            },
          },
        ],
        hint: {
          en: 'Multiply out both squares, then bring every term to the left.',
          zh: '把两个完全平方展开，再把所有项移到左边。',
        },
        working: { ...workingOf(equation, 'collect'), from: 'collect' },
      });
    },
  },
  findConstant,
];

export default questions;
