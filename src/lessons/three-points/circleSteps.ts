import type { Named, Step as MethodStep } from '../../derivation/step';
import type { Step } from '../../lesson/lesson';
import { MEET_A_LINE, someSecant } from '../../lesson/openInLine';
import { lineForm } from '../../notation/line';
import { plain } from '../../notation/plain';
import { toSolve } from '../../scene/solveLink';
import { givenRows } from './givenRows';
import type { SurdPoint } from '../../math/surdPoint';
import type { CircleNames } from '../../methods/circleFromParts';
import { shortForms, STANDARD_FORM } from '../../notation/circle';
import { letter } from '../../notation/math';
import { writable } from '../../notation/rounding';
import { CENTER, R } from '../../notation/symbols';
import { tex } from '../../notation/tex';
import { faultOf } from './findings';
import { circleIn, type Solution, type StepName } from './solve';

// What every kind of problem shares: its names, and the equation at the end.

export const NAMES: CircleNames = { circle: letter('c'), center: CENTER };

export const named = (name: string, point: SurdPoint): Named<SurdPoint> => ({ ...point, name: letter(name) });

export function equationStep(solution: Solution, { ask }: MethodStep): Step<StepName> {
  const { style } = solution;
  const circle = circleIn(solution);
  return {
    name: 'equation',
    title: { en: 'Write the equation', zh: '写出圆的方程' },
    why: {
      en: tex`Put the center and $${R}^2$ into the standard form. Multiplying out gives the general form.`,
      zh: tex`把圆心和 $${R}^2$ 代入标准方程，再展开就得到一般方程。`,
    },
    letters: [STANDARD_FORM],
    link: circle && {
      label: MEET_A_LINE,
      to: toSolve([
        ...givenRows(solution.scene),
        `m: ${plain(lineForm(someSecant(circle)))}`,
        'find Intersect(m, c)',
      ]),
    },
    conclusion: circle
      ? { lines: Object.values(shortForms(circle, writable)).map((form) => style.math`${form}`) }
      : { text: faultOf(solution) },
    ask,
  };
}
