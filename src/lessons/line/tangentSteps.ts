import type { Tangent } from '../../geometry';
import type { Step } from '../../lesson/lesson';
import { linePosition } from '../../methods/linePosition';
import { tangentLength } from '../../methods/tangentLength';
import { tangentsThrough, touchingPoints } from '../../methods/tangentsThrough';
import { handyLine } from '../../notation/line';
import { mark, math } from '../../notation/math';
import { D, R } from '../../notation/symbols';
import { tex } from '../../notation/tex';
import { circleFacts, type StepName, type Steps, type Touching } from './solve';

const P = mark('point', 'P');

function checkStep({ circle, style }: Touching, { line }: Tangent): Step<StepName> {
  const [{ numbers = [], ask }] = linePosition({ ...line, name: handyLine(line) }, circle, style).steps;
  return {
    name: 'touch',
    title: { en: 'Check that it only touches', zh: '检验是否相切' },
    why: {
      en: tex`A tangent’s distance from the center is exactly $${R}$.`,
      zh: tex`圆心到切线的距离应该恰好等于 $${R}$。`,
    },
    numbers: [...numbers, math`${D} = ${R}`],
    ask,
  };
}

export function tangentSteps(solution: Touching): Steps {
  const { circle, style, tangents } = solution;
  const point = { ...solution.point, name: P };
  const [test, slope, tangent] = tangentsThrough(point, circle, style).steps;
  const position: Step<StepName> = {
    ...test,
    name: 'position',
    title: { en: tex`Where is $${P}$?`, zh: tex`先判断 $${P}$ 的位置` },
    why: {
      en: tex`How many tangents there are depends on that. Take the two gaps from the center to $${P}$, and compare $${D}^2$ with $${R}^2$.`,
      zh: tex`切线有几条，取决于点的位置。求出圆心到 $${P}$ 的两段间距，再比较 $${D}^2$ 与 $${R}^2$。`,
    },
    numbers: [circleFacts(solution), ...(test.numbers ?? [])],
  };
  const [first] = tangents.lines;
  if (!slope || !tangent || !first) return [position];
  if (!tangents.outside)
    return [
      position,
      { ...slope, name: 'right-angle', replaces: ['slope'] },
      { ...tangent, name: 'tangent' },
      checkStep(solution, first),
    ];
  return [
    position,
    { ...tangentLength(point, circle, tangents, style).steps[0], name: 'right-angle' },
    { ...slope, name: 'slope' },
    { ...tangent, name: 'tangent' },
    { ...touchingPoints(circle.center, tangents, style), name: 'touch' },
  ];
}
