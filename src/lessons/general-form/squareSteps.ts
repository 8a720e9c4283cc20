import { monomial, plus } from '../../algebra/polynomial';
import { sentences, type Text } from '../../i18n/language';
import { operand, product, relation, squared } from '../../notation/old/arithmetic';
import { GENERAL_FORM, STANDARD_FORM, standardForm } from '../../notation/old/circle';
import { polynomialTex, zeroForm } from '../../notation/old/polynomial';
import { A, B, R } from '../../notation/symbols';
import { mark } from '../../notation/math';
import { tex } from '../../notation/tex';
import type { Step } from '../../lesson/lesson';
import { openInLine } from '../../lesson/openInLine';
import { findingOf } from './findings';
import type { Solution, Squares, StepName } from './solve';

// The steps for an equation whose x² and y² have one coefficient.

export const AXES = [
  { axis: 'x', term: 'dx', powers: [1, 0] },
  { axis: 'y', term: 'dy', powers: [0, 1] },
] as const;

type SquareStep = (solution: Solution, squares: Squares) => Step<StepName>;

/** (x² − 4x) + (y² + 2y), with or without the corners. A square with no linear term needs no brackets. */
function groups({ write }: Solution, squares: Squares, withCorners: boolean): string {
  return AXES.map(({ axis, term, powers: [x, y] }) => {
    const { linear, corner } = squares[axis];
    if (linear.equals(0)) return `${axis}^2`;
    const terms = polynomialTex(plus(monomial(1, 2 * x, 2 * y), monomial(linear, x, y)), write.style);
    return operand(withCorners ? tex`${terms} + ${operand(write.number(corner, term))}` : mark(term, terms));
  }).join(' + ');
}

export const divide: SquareStep = ({ write }, { leading, general }) => ({
  name: 'divide',
  title: { en: tex`Divide by $${write.number(leading)}$`, zh: tex`两边同除以 $${write.number(leading)}$` },
  why: {
    en: tex`In the standard form, $x^2$ and $y^2$ have the coefficient 1. Dividing every term keeps the same solutions, and gives the general form, whose three numbers are called $D$, $E$ and $F$.`,
    zh: tex`标准方程里 $x^2$ 和 $y^2$ 的系数都是 1。每一项都除以它们的系数，图形不变，得到的就是一般方程，其中的三个常数记作 $D$、$E$、$F$。`,
  },
  letters: [GENERAL_FORM],
  numbers: [zeroForm(general, write.style)],
});

export const group: SquareStep = (solution, squares) => ({
  name: 'group',
  title: { en: tex`Group $x$ with $x$, and $y$ with $y$`, zh: tex`按 $x$、$y$ 分组` },
  why: {
    en: tex`Move the constant $F$ to the right. Picture each group as an area: a square, and beside it a strip as wide as the coefficient, $D$ or $E$. A hatched strip is negative.`,
    zh: tex`把常数项 $F$ 移到右边。每一组都可以看成面积：一个正方形加一个长条，长条的宽是一次项系数 $D$ 或 $E$。画斜线的长条表示负的。`,
  },
  letters: [tex`(${mark('dx', 'x^2 + Dx')}) + (${mark('dy', 'y^2 + Ey')}) = -F`],
  numbers: [tex`${groups(solution, squares, false)} = ${solution.write.number(squares.constant.neg())}`],
});

export const complete: SquareStep = (solution, squares) => {
  const { write } = solution;
  const open = AXES.filter(({ axis }) => !squares[axis].linear.equals(0));
  const corners = open.map(({ axis, term }) => write.number(squares[axis].corner, term));
  const missing = open.map(
    ({ axis }, index) => tex`$${squared(write.number(squares[axis].half))} = ${corners[index] ?? ''}$`,
  );
  const right = [
    ...(squares.constant.equals(0) ? [] : [tex`${write.number(squares.constant.neg())}`]),
    ...corners.map(operand),
  ];
  return {
    name: 'complete',
    title: { en: 'Complete each square', zh: '配方' },
    why: {
      en: `Cut the strip in half and lay one half below. Only a corner is missing: half the coefficient, squared. Add ${missing.join(' and ')} to both sides.`,
      zh: `把长条对半剪开，一半移到下面，就只缺一个角：一次项系数一半的平方。两边同时加上 ${missing.join(' 和 ')}。`,
    },
    numbers: [
      tex`${groups(solution, squares, true)} = ${right.join(' + ')}`,
      standardForm(squares.center, squares.radiusSquared, write.style),
    ],
  };
};

export const read: SquareStep = (solution, { center, radiusSquared, radius }) => {
  const { write, equation } = solution;
  const where = tex`(${A},\, ${B}) = ${write.point(center, 'center')}`;
  const size =
    radius && equation.kind === 'circle'
      ? tex`${R} ${write.equalsRoot(radiusSquared, radius, 'radius')}`
      : tex`${R}^2 = ${write.number(radiusSquared, 'radius')}${radius ? '' : ' < 0'}`;
  return {
    name: 'read',
    title: { en: 'Read the center and radius', zh: '读出圆心和半径' },
    why: {
      en: tex`Match it to the standard form. The center makes each square $0$, so its signs are opposite to those in the parentheses. The right side is $${R}^2$, not $${R}$.`,
      zh: tex`对照标准方程：圆心的坐标使每个括号等于 $0$，所以符号与括号里相反；右边是 $${R}^2$，不是 $${R}$。`,
    },
    letters: [STANDARD_FORM],
    conclusion: { lines: radius ? [where, size] : [size], text: findingOf(solution).reason },
    link: equation.kind === 'circle' ? openInLine(equation, write.style) : undefined,
  };
};

const SHRINKING: Text = {
  en: tex`As $F$ grows, the circle shrinks to a point and vanishes.`,
  zh: tex`$F$ 越大圆越小，直到缩成一个点，然后消失。`,
};

const BY_SIGN: Record<-1 | 0 | 1, Text> = {
  1: { en: 'Positive: a circle.', zh: '大于 0，表示圆。' },
  0: { en: 'Zero: a single point.', zh: '等于 0，表示一个点。' },
  [-1]: { en: 'Negative: no points.', zh: '小于 0，不表示任何图形。' },
};

export const test: SquareStep = ({ write }, { x, y, constant, discriminant }) => {
  const [d, e] = [write.number(x.linear, 'dx'), write.number(y.linear, 'dy')];
  const test = tex`${mark('dx', 'D')}^2 + ${mark('dy', 'E')}^2 - 4F`;
  return {
    name: 'test',
    title: { en: tex`The quick test: $D^2 + E^2 - 4F$`, zh: tex`用 $D^2 + E^2 - 4F$ 直接判断` },
    why: {
      en: tex`Complete the squares of $${GENERAL_FORM}$ in letters. It is a circle only if the right side is positive. Then that is $${R}^2$, and the center is $(-D/2, -E/2)$.`,
      zh: tex`对 $${GENERAL_FORM}$ 直接配方。右边是正数时才表示圆，这时右边就是 $${R}^2$，圆心是 $(-D/2, -E/2)$。`,
    },
    letters: [tex`\left(x + \frac{D}{2}\right)^2 + \left(y + \frac{E}{2}\right)^2 = \frac{${test}}{4}`],
    numbers: [tex`D = ${d} \qquad E = ${e} \qquad F = ${write.number(constant)}`],
    conclusion: {
      lines: [
        tex`${squared(d)} + ${squared(e)} - ${product(4, write.number(constant))} = ${write.number(discriminant)}` +
          (discriminant.equals(0) ? '' : ` ${relation(discriminant, 0)} 0`),
      ],
      text: sentences(BY_SIGN[discriminant.sign()], SHRINKING),
    },
  };
};
