import type { CompletedSquares } from '../../algebra/completeSquares';
import { isGeneralForm } from '../../algebra/form';
import { coefficientOf, degreeOf } from '../../algebra/polynomial';
import { linesOf } from '../../derivation/step';
import { sentences, type Text } from '../../i18n/language';
import type { Step, Steps } from '../../lesson/lesson';
import { openInLine } from '../../lesson/openInLine';
import type { Surd } from '../../math/surd';
import { centerAndRadius } from '../../methods/circleEquation';
import { collectTerms, toGeneralForm } from '../../methods/collectTerms';
import { toStandardForm } from '../../methods/completeSquare';
import { noCircle } from '../../methods/noCircle';
import { chain, distinct, relation, withDecimal } from '../../notation/arithmetic';
import { GENERAL_FORM, STANDARD_FORM, standardForm } from '../../notation/circle';
import { mark, math } from '../../notation/math';
import { readable } from '../../notation/rounding';
import { R } from '../../notation/symbols';
import { tex } from '../../notation/tex';
import { asTyped } from '../../notation/typed';
import { askVanishingConstant, askWhichCheckFails } from './asks';
import { findingOf } from './findings';
import type { Solution, StepName } from './solve';

function terms(solution: Solution): Step<StepName> {
  const { equation, style } = solution;
  const of = (x: number, y: number): Surd => coefficientOf(equation.polynomial, x, y);
  return {
    name: 'terms',
    replaces: ['divide', 'group', 'complete', 'read', 'test'],
    title: { en: 'Look at the highest terms', zh: '看最高次项' },
    why: {
      en: tex`Multiplied out, a circle’s equation has degree 2, equal coefficients on $x^2$ and $y^2$, and no $xy$ term. Check that before completing any square.`,
      zh: tex`圆的方程展开后是二次的，$x^2$ 与 $y^2$ 的系数相等，而且没有 $xy$ 项。配方之前先检查这几点。`,
    },
    letters: [math`Ax^2 + Bxy + Cy^2 + Dx + Ey + F = 0`, math`A = C \ne 0 \qquad B = 0`],
    numbers:
      degreeOf(equation.polynomial) > 2
        ? []
        : [style.math`A = ${of(2, 0)} \qquad B = ${of(1, 1)} \qquad C = ${of(0, 2)}`],
    conclusion: { text: findingOf(solution).reason },
    ask: () => askWhichCheckFails(solution),
  };
}

const SHRINKING: Text = {
  en: tex`As $F$ grows, the circle shrinks to a point and vanishes.`,
  zh: tex`$F$ 越大圆越小，直到缩成一个点，然后消失。`,
};

const BY_SIGN: Record<-1 | 0 | 1, Text> = {
  1: { en: 'Positive: a circle.', zh: '大于 0，表示圆。' },
  0: { en: 'Zero: a single point.', zh: '等于 0，表示一个点。' },
  [-1]: { en: 'Negative: no points.', zh: '小于 0，不表示任何图形。' },
};

/** The only step of a circle’s working that speaks of D, E and F, so it says what they are. */
function test(solution: Solution, squares: CompletedSquares): Step<StepName> {
  const { style } = solution;
  const { x, y, constant, discriminant } = squares;
  const [d, e, f] = [mark('dx', readable(x.linear)), mark('dy', readable(y.linear)), readable(constant)];
  const worked = style.math`${d}^2 + ${e}^2 - 4 \times ${f} = ${readable(discriminant)}`;
  return {
    name: 'test',
    title: { en: 'A quick test', zh: '用系数直接判断' },
    why: {
      en: tex`Call the three numbers of the general form $D$, $E$ and $F$, and complete the squares in letters. It is a circle only if the right side is positive. Then that is $${R}^2$, and the center is $(-D/2, -E/2)$.`,
      zh: tex`把一般方程中的三个常数记作 $D$、$E$、$F$，直接配方。右边是正数时才表示圆，这时右边就是 $${R}^2$，圆心是 $(-D/2, -E/2)$。`,
    },
    letters: [
      GENERAL_FORM,
      math`(x + \frac{D}{2})^2 + (y + \frac{E}{2})^2 = \frac{${mark('dx', 'D')}^2 + ${mark('dy', 'E')}^2 - 4F}{4}`,
    ],
    numbers: [style.math`D = ${d} \qquad E = ${e} \qquad F = ${f}`],
    conclusion: {
      lines: [discriminant.equals(0) ? worked : math`${worked} ${relation(discriminant, 0)} 0`],
      text: sentences(BY_SIGN[discriminant.sign()], SHRINKING),
    },
    ask: () => askVanishingConstant(solution, squares),
  };
}

const AS_AREAS: Text = {
  en: 'Move any constant to the right. Picture each group as an area: a square, and beside it a strip as wide as the coefficient. A hatched strip is negative.',
  zh: '把常数项移到右边。每一组都可以看成面积：一个正方形加一个长条，长条的宽是一次项的系数。画斜线的长条表示负的。',
};

const MISSING_CORNER: Text = {
  en: 'Cut the strip in half and lay one half below. Only a corner is missing: half the coefficient, squared. Add it to both sides.',
  zh: '把长条对半剪开，一半移到下面，就只缺一个角：一次项系数一半的平方。两边同时加上它。',
};

/** The method’s steps, told with the tiles. One picture shows the corners and puts them in, so here that is one step. */
function completing({ equation, style }: Solution): Step<StepName>[] {
  const { steps: worked } = toStandardForm(equation, style);
  const corners = worked.find(({ name }) => name === 'corners');
  return worked.flatMap(({ name, ...step }): Step<StepName>[] => {
    if (name === 'corners' || name === 'move') return [];
    if (name === 'group') return [{ ...step, name, why: AS_AREAS }];
    if (name === 'complete' && corners) {
      const { title, ask, numbers = [] } = corners;
      return [
        { ...step, name, title, why: MISSING_CORNER, numbers: [...numbers, ...(step.numbers ?? [])], ask },
      ];
    }
    return [{ ...step, name }];
  });
}

function read(solution: Solution, squares: CompletedSquares): Step<StepName> {
  const { equation, style, radius, isStandard } = solution;
  const { center, radiusSquared, x, y } = squares;
  const isCircle = equation.kind === 'circle';
  const [first] = (isCircle ? centerAndRadius : noCircle)({ ...squares, name: math`c` }, style).steps;
  const size =
    isCircle && radius ? [chain(R, math`\sqrt{${radiusSquared}}`, ...withDecimal(radius, 'radius'))] : [];
  // Where there is no square to complete, this step is the first to show the standard form.
  const isAtOnce = isStandard || (x.linear.equals(0) && y.linear.equals(0));
  return {
    name: 'read',
    replaces: isAtOnce ? ['group', 'complete'] : [],
    title: { en: 'Read the center and radius', zh: '读出圆心和半径' },
    why: {
      en: tex`Match it to the standard form. The center makes each square $0$, so its signs are opposite to those in the parentheses. The right side is $${R}^2$, not $${R}$.`,
      zh: tex`对照标准方程：圆心的坐标使每个括号等于 $0$，所以符号与括号里相反；右边是 $${R}^2$，不是 $${R}$。`,
    },
    letters: [STANDARD_FORM],
    numbers: isAtOnce ? [style.math`${standardForm(center, radiusSquared)}`] : [],
    conclusion: {
      lines: [...linesOf(first), ...size.map((line) => style.math`${line}`)],
      text: findingOf(solution).reason,
    },
    ask: first.ask,
    // It costs more than all the rest of the step, and is seldom on show.
    get link() {
      return isCircle ? openInLine(equation, style) : undefined;
    },
  };
}

function fromTyped({ equation }: Solution, [first, ...rest]: Steps<StepName>): Steps<StepName> {
  const [typed, worked] = [asTyped(equation), first.numbers ?? []];
  // Where the first line of working only repeats what was typed, it stays, for its colors.
  const isRepeated = distinct([typed, worked[0]]).length < 2 && worked.length > 0;
  return [{ ...first, numbers: isRepeated ? worked : [typed, ...worked] }, ...rest];
}

/** The working for this very equation, from the line that was typed. Steps with nothing to do are left out. */
export function steps(solution: Solution): Steps<StepName> {
  const { equation, style, squares, isStandard } = solution;
  if (!squares) {
    const isCollected = degreeOf(equation.polynomial) > 0 && isGeneralForm(equation.typed);
    const last = terms(solution);
    return fromTyped(solution, isCollected ? [last] : [...collectTerms(equation, style).steps, last]);
  }
  const last = test(solution, squares);
  const [first, ...rest] = [...completing(solution), read(solution, squares)];
  return fromTyped(solution, [
    first,
    ...rest,
    ...(isStandard ? toGeneralForm(squares, style).steps : []),
    last,
  ]);
}

/** Which steps an equation needs tells what it draws. These two suit any. */
export function beforeReveal(solution: Solution): Steps<StepName> {
  const [collect] = collectTerms(solution.equation, solution.style).steps;
  return fromTyped(solution, [{ ...collect, numbers: collect.numbers?.slice(-1) }, terms(solution)]);
}
