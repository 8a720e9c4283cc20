import { askEquation, askNumber, askPoint, type Ask } from '../derivation/ask';
import { centerMark, circleMark, pathMark } from '../derivation/marks';
import type { Named, Step, Worked } from '../derivation/step';
import type { Circle } from '../geometry';
import type { Expression } from '../algebra/expression';
import type { Text } from '../i18n/language';
import type { Real } from '../math/real';
import { squareRoot } from '../math/root';
import { isExact, Surd } from '../math/surd';
import type { RealPoint } from '../math/surdPoint';
import { coordinates, rootLine, row } from '../notation/arithmetic';
import { STANDARD_FORM, standardForm } from '../notation/circle';
import { inStyle, mark } from '../notation/math';
import type { Style } from '../notation/style';
import { A, B, CENTER, R } from '../notation/symbols';
import { centerMistakes, equationMistakes, equationOf, radiusMistakes } from './mistakes/circleMistakes';

export const CENTER_HINT: Text = {
  en: 'Which $x$ makes the first bracket $0$? Which $y$ makes the second one $0$?',
  zh: '$x$ 等于多少时第一个括号是 $0$？$y$ 等于多少时第二个括号是 $0$？',
};

/** Why the sign in the parentheses is the opposite of the center's, on this very center, if it has a minus to show that on. */
export function signNote(center: RealPoint, { math, tex }: Style): Text | undefined {
  const showsPlus = (value: Real): boolean =>
    value.sign() < 0 && !(value instanceof Surd && value.terms.length > 1);
  const axis = (['x', 'y'] as const).find((name) => showsPlus(center[name]));
  if (!axis) return undefined;
  const value = center[axis];
  const rewrite = math`${axis} - ${mark('center', value)} = ${axis} + ${mark('center', value.neg())}`;
  return {
    en: tex`Subtracting a negative number adds: $${rewrite}$. So a plus in the parentheses means that the center’s coordinate is negative.`,
    zh: tex`减去一个负数等于加上它的相反数：$${rewrite}$。所以括号里是加号时，圆心的坐标是负的。`,
  };
}

/** Writes the standard form of a circle whose center and r² are known. */
export function circleEquation(
  circle: Named<Circle<Real>>,
  style: Style,
): Worked<Expression, readonly [Step]> {
  const { math, tex } = style;
  const { name, center, radiusSquared } = circle;
  const radius = squareRoot(radiusSquared);
  const equation = inStyle(style.numbers, standardForm(center, radiusSquared));
  const answer = equationOf(center, radiusSquared);
  const step: Step = {
    name: 'equation',
    title: { en: tex`Write the equation of $${name}$`, zh: tex`写出圆 $${name}$ 的标准方程` },
    why: {
      en: tex`Put the center and $${R}^2$ into $${STANDARD_FORM}$.`,
      zh: tex`把圆心坐标和 $${R}^2$ 代入 $${STANDARD_FORM}$。`,
    },
    letters: [
      row(
        math`${CENTER} = ${coordinates(center, 'center')}`,
        math`${R}^2 = ${mark('radius', radiusSquared)}`,
      ),
    ],
    numbers: [equation],
    marks: [circleMark(center, radius, { label: name })],
    ask:
      answer &&
      ((): Ask =>
        askEquation({
          prompt: {
            en: tex`The center is $${coordinates(center, 'center')}$ and the radius is $${isExact(radius) ? radius : math`\sqrt{${radiusSquared}}`}$. Write the circle’s equation in standard form.`,
            zh: tex`圆心是 $${coordinates(center, 'center')}$，半径是 $${isExact(radius) ? radius : math`\sqrt{${radiusSquared}}`}$。写出这个圆的标准方程。`,
          },
          answer,
          form: 'standard',
          mistakes: equationMistakes(circle).map((mistake) => ({ ...mistake, mayBeRight: true })),
          hint: {
            en: tex`Put the numbers into $${STANDARD_FORM}$. Taking away a negative number adds.`,
            zh: tex`把数代入 $${STANDARD_FORM}$。减去一个负数等于加上它的相反数。`,
          },
          why: signNote(center, style) ?? {
            en: tex`Each bracket is $0$ at the center, and the right side is $${R}^2$.`,
            zh: tex`圆心的坐标使两个括号都等于 $0$，等号右边是 $${R}^2$。`,
          },
          givens: [centerMark(center)],
        })),
  };
  return { result: equation, steps: [step] };
}

/** Reads the center, and then the radius, off a circle's standard form. */
export function centerAndRadius(
  circle: Named<Circle<Real>>,
  { math, tex, numbers }: Style,
): Worked<{ readonly center: RealPoint; readonly radius: Real }, readonly [Step, Step]> {
  const { name, center, radiusSquared } = circle;
  const radius = squareRoot(radiusSquared);
  const equation = inStyle(numbers, standardForm(center, radiusSquared));
  const askCenter = (): Ask =>
    askPoint({
      prompt: { en: tex`What is the center of $${equation}$?`, zh: tex`写出圆 $${equation}$ 的圆心坐标。` },
      circle,
      answer: center,
      mistakes: centerMistakes(center).map((mistake) => ({ ...mistake, mayBeRight: true })),
      hint: CENTER_HINT,
      why: {
        en: tex`The brackets are $x - ${A}$ and $y - ${B}$, so both are $0$ at the center.`,
        zh: tex`括号里是 $x - ${A}$ 和 $y - ${B}$，在圆心处它们都等于 $0$。`,
      },
      draw: (point) => [circleMark(point, radius)],
    });
  const askRadius = (): Ask =>
    askNumber({
      prompt: { en: tex`What is the radius of $${equation}$?`, zh: tex`写出圆 $${equation}$ 的半径。` },
      circle,
      answer: radius,
      isLength: true,
      mistakes: radiusMistakes(circle).map((mistake) => ({ ...mistake, mayBeRight: true })),
      hint: { en: tex`The number on the right is $${R}^2$.`, zh: tex`等号右边的数是 $${R}^2$。` },
      why: {
        en: 'A radius is a length, so it is the positive root.',
        zh: '半径是长度，所以取正的平方根。',
      },
      givens: [centerMark(center)],
      draw: (length) => [circleMark(center, Math.abs(length))],
    });
  return {
    result: { center, radius },
    steps: [
      {
        name: 'center',
        title: { en: tex`Read off the center of $${name}$`, zh: tex`读出圆 $${name}$ 的圆心` },
        why: { en: 'The center makes both brackets $0$.', zh: '圆心的坐标使两个括号都等于 $0$。' },
        numbers: [math`${CENTER} = ${coordinates(center, 'center')}`],
        marks: [centerMark(center)],
        ask: isExact(center.x) && isExact(center.y) ? askCenter : undefined,
      },
      {
        name: 'radius',
        title: { en: tex`Read off the radius of $${name}$`, zh: tex`读出圆 $${name}$ 的半径` },
        why: { en: tex`The right side is $${R}^2$.`, zh: tex`等号右边是 $${R}^2$。` },
        numbers: [inStyle(numbers, rootLine(R, radiusSquared, 'radius'))],
        marks: [pathMark([center, { x: center.x.add(radius), y: center.y }], { term: 'radius', label: R })],
        ask: isExact(radius) ? askRadius : undefined,
      },
    ],
  };
}
