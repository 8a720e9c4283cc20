import { circlePolynomial, curveOf } from '../../algebra';
import { conicOf } from '../../algebra/conic';
import { minus, monomial, plus } from '../../algebra/polynomial';
import type { Text } from '../../i18n/language';
import { exact } from '../../math/fraction';
import { Surd } from '../../math/surd';
import { standardForm } from '../../notation/circle';
import { polynomialOf, zeroForm } from '../../notation/arithmetic';
import { FRACTIONS } from '../../notation/style';
import { R } from '../../notation/symbols';
import { curveMarks } from '../../derivation/answer';
import { askChoice, askEquation, askNumber, askPoint } from '../../derivation/ask';
import type { QuestionType } from '../../practice/question';
import { centerMark, circleMark } from '../../derivation/marks';
import { findConstant } from './constantQuestion';
import { drawCircle, workingOf } from './drawCircle';
import {
  expandingMistakes,
  readCenterMistakes,
  readRadiusMistakes,
  standardFormMistakes,
} from '../../methods/mistakes/completingMistakes';
import type { Scene } from './solve';

const { math, tex } = FRACTIONS;

const COMPLETE: Text = {
  en: 'Make the coefficient of $x^2$ and $y^2$ be $1$. Then halve the coefficients of $x$ and $y$, square those, and add them to both sides.',
  zh: '先使 $x^2$、$y^2$ 的系数为 $1$，再在两边同时加上一次项系数一半的平方。',
};

const UNEQUAL_TERMS = (['point', 'empty'] as const).map((gives) => ({
  name: 'terms-unchecked',
  gives,
  says: {
    en: 'Did you go straight to the right side? That test holds only if the terms of degree 2 fit a circle, so check them first.',
    zh: '是不是直接看右边的符号了？只有二次项符合圆的形式才能这样判断，先检查二次项。',
  },
}));

const RIGHT_SIDE_MISREAD = [
  {
    name: 'taken-for-zero',
    gives: 'point',
    says: {
      en: 'A single point needs exactly $0$ on the right once the squares are complete. Did you add to both sides?',
      zh: '配方后右边恰好是 $0$，才表示一个点。两边都加上同样的数了吗？',
    },
  },
  {
    name: 'taken-for-negative',
    gives: 'empty',
    says: {
      en: 'No points needs a negative number on the right once the squares are complete. Did the constant change its sign as it moved?',
      zh: '配方后右边是负数，才不表示任何图形。常数项移到右边时变号了吗？',
    },
  },
  {
    name: 'terms-misread',
    gives: 'other',
    says: {
      en: 'Another curve needs an $xy$ term, or unequal amounts of $x^2$ and $y^2$. Look at those terms again.',
      zh: '含有 $xy$ 项，或者 $x^2$ 与 $y^2$ 的系数不相等，才是其他曲线。再看看二次项。',
    },
  },
] as const;

const questions: QuestionType<Scene>[] = [
  {
    name: 'find-center',
    title: { en: 'Find the center', zh: '求圆心' },
    make(random, level) {
      const circle = drawCircle(random, level);
      if (!circle) return undefined;
      return askPoint({
        prompt: {
          en: tex`Find the center of the circle $${circle.equation}$.`,
          zh: tex`求圆 $${circle.equation}$ 的圆心坐标。`,
        },
        circle,
        answer: circle.center,
        mistakes: readCenterMistakes(circle, circle.leading),
        hint: COMPLETE,
        draw: (point) => [circleMark(point, Surd.sqrt(circle.radiusSquared))],
        working: workingOf(circle.equation, 'Center(c)'),
      });
    },
  },
  {
    name: 'find-radius',
    title: { en: 'Find the radius', zh: '求半径' },
    make(random, level) {
      const circle = drawCircle(random, level);
      if (!circle) return undefined;
      return askNumber({
        prompt: {
          en: tex`Find the radius of the circle $${circle.equation}$.`,
          zh: tex`求圆 $${circle.equation}$ 的半径。`,
        },
        circle,
        answer: Surd.sqrt(circle.radiusSquared),
        isLength: true,
        mistakes: readRadiusMistakes(circle, circle.leading),
        hint: COMPLETE,
        reveals: [centerMark(circle.center)],
        draw: (radius) => [circleMark(circle.center, Math.abs(radius))],
        working: workingOf(circle.equation, 'Radius(c)'),
      });
    },
  },
  {
    name: 'is-it-a-circle',
    title: { en: 'Is it a circle?', zh: '判断是不是圆' },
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
        prompt: { en: tex`What is the graph of $${equation}$?`, zh: tex`方程 $${equation}$ 表示什么图形？` },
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
          ...(kind === 'other' ? UNEQUAL_TERMS : RIGHT_SIDE_MISREAD),
        ],
        hint: {
          en: 'Check the terms of degree 2. If they fit a circle, complete the squares and look at the sign of the right side.',
          zh: '先检查二次项。如果符合圆的形式，就配方，再看右边的符号。',
        },
        reveals: curveMarks(polynomial),
        working: workingOf(equation, 'Type(c)', kind === 'other' ? 'terms' : 'read'),
      });
    },
  },
  {
    name: 'to-standard-form',
    title: { en: 'Into standard form', zh: '化为标准方程' },
    make(random, level) {
      const circle = drawCircle(random, level);
      if (!circle) return undefined;
      // At level 3 the terms have to be collected first.
      const moved =
        level === 3
          ? circle.polynomial.filter(({ xPower, yPower }) => xPower + yPower < 2 && yPower === 0)
          : [];
      const equation = math`${polynomialOf(minus(circle.polynomial, moved))} = ${polynomialOf(minus([], moved))}`;
      return askEquation({
        prompt: { en: tex`Write $${equation}$ in standard form.`, zh: tex`把 $${equation}$ 化为标准方程。` },
        answer: circlePolynomial(circle.center, circle.radiusSquared),
        form: 'standard',
        mistakes: standardFormMistakes(circle, circle.leading),
        hint: COMPLETE,
        working: workingOf(equation, 'c', 'complete'),
      });
    },
  },
  {
    name: 'to-general-form',
    title: { en: 'Into general form', zh: '化为一般方程' },
    levels: [1],
    make(random, level) {
      const circle = drawCircle(random, level);
      if (!circle) return undefined;
      const { center, radiusSquared, polynomial } = circle;
      const equation = standardForm(center, radiusSquared);
      return askEquation({
        prompt: { en: tex`Write $${equation}$ in general form.`, zh: tex`把 $${equation}$ 化为一般方程。` },
        answer: polynomial,
        form: 'general',
        mistakes: expandingMistakes(circle),
        hint: {
          en: 'Multiply out both squares, then bring every term to the left.',
          zh: '把两个完全平方展开，再把所有项移到左边。',
        },
        working: { ...workingOf(equation, 'c', 'collect'), from: 'collect' },
      });
    },
  },
  findConstant,
];

export default questions;
