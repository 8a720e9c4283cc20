import { evaluate } from '../../algebra/evaluate';
import { isGeneralForm } from '../../algebra/form';
import { coefficientOf, degreeOf } from '../../algebra/polynomial';
import { standardForm } from '../../notation/old/circle';
import type { Piece } from '../../notation/math';
import { plain } from '../../notation/plain';
import { polynomialTex, zeroForm } from '../../notation/old/polynomial';
import { tex } from '../../notation/tex';
import { readingTex } from '../../notation/old/typed';
import type { Step } from '../../lesson/lesson';
import { findingOf } from './findings';
import type { Solution, Squares, StepName } from './solve';
import { complete, divide, group, read, test } from './squareSteps';

type Steps = readonly [Step<StepName>, ...Step<StepName>[]];

function withoutRepeats(lines: readonly Piece[]): Piece[] {
  const texts = lines.map((line) => plain(line).replaceAll(' ', ''));
  return lines.filter((_, index) => texts[index] !== texts[index + 1]);
}

/** With nothing left of x and y, the sides are numbers, and "1 = 0" would be a false line of working. */
function collected({ equation: { polynomial }, write }: Solution): string {
  const isFalse = degreeOf(polynomial) === 0 && polynomial.length > 0;
  return isFalse ? tex`${polynomialTex(polynomial, write.style)} \ne 0` : zeroForm(polynomial, write.style);
}

function collect(solution: Solution): Step<StepName> {
  const { equation, write, isStandard } = solution;
  const sides = equation.typed.map((side) => polynomialTex(evaluate(side), write.style));
  return {
    name: 'collect',
    title: isStandard
      ? { en: 'Multiply out for the general form', zh: '展开，化为一般方程' }
      : { en: 'Collect the terms', zh: '移项，合并同类项' },
    why: {
      en: 'Multiply out any parentheses, and bring every term to the left. The same points satisfy each line, so the graph stays as it is.',
      zh: '有括号先去括号，再把所有项移到左边。每一行的解都相同，所以图形不变。',
    },
    numbers: withoutRepeats([sides.join(' = '), collected(solution)]),
  };
}

function terms(solution: Solution): Step<StepName> {
  const { equation, write } = solution;
  const of = (x: number, y: number): string => tex`${write.number(coefficientOf(equation.polynomial, x, y))}`;
  return {
    name: 'terms',
    replaces: ['divide', 'group', 'complete', 'read', 'test'],
    title: { en: 'Look at the highest terms', zh: '看最高次项' },
    why: {
      en: tex`Multiplied out, a circle’s equation has degree 2, equal coefficients on $x^2$ and $y^2$, and no $xy$ term. Check that before completing any square.`,
      zh: tex`圆的方程展开后是二次的，$x^2$ 与 $y^2$ 的系数相等，而且没有 $xy$ 项。配方之前先检查这几点。`,
    },
    letters: [tex`Ax^2 + Bxy + Cy^2 + Dx + Ey + F = 0`, tex`A = C \ne 0 \qquad B = 0`],
    numbers:
      degreeOf(equation.polynomial) > 2
        ? []
        : [tex`A = ${of(2, 0)} \qquad B = ${of(1, 1)} \qquad C = ${of(0, 2)}`],
    conclusion: { text: findingOf(solution).reason },
  };
}

function towardStandardForm(solution: Solution, squares: Squares): Steps {
  const { center, radiusSquared, leading, x, y } = squares;
  const reading = read(solution, squares);
  const last = test(solution, squares);
  // Where there is no square to complete, this step is the first to show the standard form.
  const readAtOnce: Step<StepName> = {
    ...reading,
    replaces: ['group', 'complete'],
    numbers: [standardForm(center, radiusSquared, solution.write.style)],
  };
  if (solution.isStandard) return [readAtOnce, collect(solution), last];
  const rest: Steps =
    x.linear.equals(0) && y.linear.equals(0)
      ? [readAtOnce, last]
      : [group(solution, squares), complete(solution, squares), reading, last];
  return leading.equals(1) ? rest : [divide(solution, squares), ...rest];
}

/** The working for this very equation, from the line that was typed. Steps with nothing to do are left out. */
export function steps(solution: Solution): Steps {
  const { equation, squares, isStandard } = solution;
  if (degreeOf(equation.polynomial) === 0)
    return [{ ...collect(solution), numbers: [readingTex(equation), collected(solution)] }, terms(solution)];
  const later: Steps = squares ? towardStandardForm(solution, squares) : [terms(solution)];
  const [first, ...rest]: Steps =
    isStandard || isGeneralForm(equation.typed) ? later : [collect(solution), ...later];
  return [{ ...first, numbers: withoutRepeats([readingTex(equation), ...(first.numbers ?? [])]) }, ...rest];
}

/** Which steps an equation needs tells what it draws. These two suit any. */
export function beforeReveal(solution: Solution): Steps {
  const collecting = collect({ ...solution, isStandard: false });
  const numbers = withoutRepeats([readingTex(solution.equation), collected(solution)]);
  return [{ ...collecting, numbers }, terms(solution)];
}
