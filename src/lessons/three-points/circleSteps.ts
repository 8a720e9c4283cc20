import type { Text } from '../../i18n/language';
import type { ExactPoint } from '../../math/surdPoint';
import { difference, squared } from '../../notation/old/arithmetic';
import { STANDARD_FORM, standardForm } from '../../notation/old/circle';
import { zeroForm } from '../../notation/old/polynomial';
import type { Writer } from '../../notation/old/styled';
import { A, B, R } from '../../notation/symbols';
import { tex } from '../../notation/tex';
import type { Step } from '../../lesson/lesson';
import { openInLine } from '../../lesson/openInLine';
import { faultOf } from './findings';
import { circleIn, type Found, type Solution, type StepName } from './solve';

// What every kind of problem ends with: the radius, then the equation.

export type Steps = readonly [Step<StepName>, ...Step<StepName>[]];

export const CENTER = tex`(${A},\, ${B})`;

/** The standard form's left side, with a point put in. */
export function leftSideAt({ number }: Writer, point: ExactPoint, center: ExactPoint): string {
  const part = (axis: 'x' | 'y'): string =>
    squared(difference(number(point[axis], 'point'), number(center[axis], 'center')));
  return `${part('x')} + ${part('y')}`;
}

export function radiusStep({ write, given }: Solution, found: Found, why: Text): Step<StepName> {
  const { center, rim, gap, radiusSquared, radius } = found;
  const lines = [
    tex`${R}^2 = ${leftSideAt(write, rim, center)}`,
    tex`= ${squared(write.number(gap.x, 'dx'))} + ${squared(write.number(gap.y, 'dy'))} = ${write.number(radiusSquared, 'radius')}`,
    tex`${R} ${write.equalsRoot(radiusSquared, radius, 'radius')}`,
  ];
  return {
    name: 'radius',
    title: { en: 'Measure the radius', zh: '求半径' },
    why,
    // Through three points the center is part of the answer, and these lines print it.
    ...(given === 'three' ? { conclusion: { lines } } : { numbers: lines }),
  };
}

export function equationStep(solution: Solution, { center, radiusSquared, general }: Found): Step<StepName> {
  const { style } = solution.write;
  const circle = circleIn(solution);
  return {
    name: 'equation',
    title: { en: 'Write the equation', zh: '写出圆的方程' },
    why: {
      en: tex`Put the center and $${R}^2$ into the standard form. Multiplying out gives the general form.`,
      zh: tex`把圆心和 $${R}^2$ 代入标准方程，再展开就得到一般方程。`,
    },
    letters: [STANDARD_FORM],
    link:
      circle && openInLine(circle, style, solution.given === 'tangent' ? solution.tangent.line : undefined),
    conclusion: circle
      ? { lines: [standardForm(center, radiusSquared, style), zeroForm(general, style)] }
      : { text: faultOf(solution) },
  };
}
