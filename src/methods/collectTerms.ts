import { circlePolynomial } from '../algebra';
import { evaluate } from '../algebra/evaluate';
import { hasVariable, replacing, withoutBrackets, type Expression } from '../algebra/expression';
import { degreeOf, minus, plus, type Polynomial } from '../algebra/polynomial';
import { valueOf } from '../algebra/valueOf';
import { curveMarks } from '../derivation/answer';
import { askEquation, type Ask, type Mistake } from '../derivation/ask';
import type { Step, Worked } from '../derivation/step';
import type { Surd } from '../math/surd';
import type { SurdPoint } from '../math/surdPoint';
import { distinct, polynomialOf, sumOf, total, zeroForm } from '../notation/arithmetic';
import type { Style } from '../notation/style';
import { expandingMistakes } from './mistakes/completingMistakes';

/** `polynomial = 0`, and the two sides that it was written with. */
export interface Equation {
  readonly polynomial: Polynomial;
  readonly typed: readonly [Expression, Expression];
}

/** As if (x − 3)² were x² + 9. */
const squaredTermByTerm = (side: Expression): Expression =>
  replacing(side, (part) => {
    if (part.kind !== 'power' || !hasVariable(part) || !valueOf(part.right)?.equals(2)) return undefined;
    const base = withoutBrackets(part.left);
    return 'left' in base && (base.kind === 'sum' || base.kind === 'difference')
      ? total([base.left, base.right].map((left) => ({ ...part, left })))
      : undefined;
  });

function collectingMistakes({ typed: [left, right] }: Equation): Mistake<Polynomial>[] {
  return [
    {
      name: 'sign-kept',
      gives: plus(evaluate(left), evaluate(right)),
      says: {
        en: 'A term changes its sign when it moves to the other side.',
        zh: '移到等号另一边的项要变号。',
      },
    },
    {
      name: 'middle-dropped',
      gives: minus(evaluate(squaredTermByTerm(left)), evaluate(squaredTermByTerm(right))),
      says: {
        en: 'A squared bracket has a middle term: $(x + p)^2 = x^2 + 2px + p^2$.',
        zh: '完全平方展开后还有中间一项：$(x + p)^2 = x^2 + 2px + p^2$。',
      },
    },
  ];
}

const askToCollect = (answer: Polynomial, mistakes: readonly Mistake<Polynomial>[]): Ask =>
  askEquation({
    prompt: {
      en: 'Write the equation with no brackets, and with $0$ on the right.',
      zh: '把方程化成没有括号、右边是 $0$ 的形式。',
    },
    answer,
    form: 'general',
    mistakes: mistakes.map((mistake) => ({ ...mistake, mayBeRight: true })),
    hint: {
      en: 'Multiply out one bracket at a time. Then move each term to the left, and add up those of one kind.',
      zh: '逐个去掉括号，再把每一项移到左边，合并同类项。',
    },
    why: {
      en: 'Both sides were changed alike, so the same points satisfy it.',
      zh: '两边做的是同样的变形，所以满足方程的点不变。',
    },
  });

const COLLECTING = {
  name: 'collect',
  title: { en: 'Collect the terms', zh: '移项，合并同类项' },
  why: {
    en: 'Multiply out any parentheses, and bring every term to the left. The same points satisfy each line, so the graph stays as it is.',
    zh: '有括号先去括号，再把所有项移到左边。每一行的解都相同，所以图形不变。',
  },
} as const;

type Collected = Worked<Polynomial, readonly [Step<'collect'>]>;

/** Brings any equation to `polynomial = 0`. */
export function collectTerms(equation: Equation, style: Style): Collected {
  const { polynomial, typed } = equation;
  const side = (index: 0 | 1): Expression => polynomialOf(evaluate(typed[index]));
  // With nothing left of x and y, “1 = 0” would be a false line of working.
  const isConstant = degreeOf(polynomial) === 0;
  const sign = isConstant && polynomial.length > 0 ? '\\ne' : '=';
  const step: Step<'collect'> = {
    ...COLLECTING,
    numbers: distinct([
      !isConstant && style.math`${side(0)} = ${side(1)}`,
      style.math`${polynomialOf(polynomial)} ${sign} 0`,
    ]),
    ask: isConstant ? undefined : () => askToCollect(polynomial, collectingMistakes(equation)),
  };
  return { result: polynomial, steps: [step] };
}

/** From the standard form, with this center and r², to x² + y² + Dx + Ey + F = 0. */
export function toGeneralForm(
  circle: { readonly center: SurdPoint; readonly radiusSquared: Surd },
  style: Style,
): Collected {
  const { center, radiusSquared } = circle;
  const general = circlePolynomial(center, radiusSquared);
  const expanded = sumOf(
    (['x', 'y'] as const).flatMap((axis) => [
      [1, `${axis}^2`] as const,
      [center[axis].mul(-2), axis] as const,
      [center[axis].square()] as const,
    ]),
  );
  const step: Step<'collect'> = {
    ...COLLECTING,
    title: { en: 'Multiply out for the general form', zh: '展开，化为一般方程' },
    numbers: distinct([style.math`${expanded} = ${radiusSquared}`, style.math`${zeroForm(general)}`]),
    marks: curveMarks(general),
    ask: () => askToCollect(general, expandingMistakes(circle)),
  };
  return { result: general, steps: [step] };
}
