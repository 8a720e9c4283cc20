import type { Expression } from '../algebra/expression';
import type { Named, Worked } from '../derivation/step';
import { circleCircle, type Circle } from '../geometry';
import type { Real } from '../math/real';
import type { RealPoint } from '../math/surdPoint';
import { letter } from '../notation/math';
import type { Style } from '../notation/style';
import { commonChord } from './commonChord';
import { lineMeetsCircle } from './lineMeetsCircle';

/**
 * Two circles' common points: subtract the equations, and meet the line that is left, `lineName`, with the first circle.
 * The points take `names` from left to right. Identical circles share `all`.
 */
export function circlesMeet(
  first: Named<Circle<Real>>,
  second: Named<Circle<Real>>,
  style: Style,
  names: readonly Expression[] = [],
  lineName: Expression = letter('l'),
): Worked<readonly RealPoint[] | 'all'> {
  const { result: line, steps } = commonChord(first, second, style);
  if (!line)
    return { result: circleCircle<Real>(first, second).position === 'identical' ? 'all' : [], steps };
  const meeting = lineMeetsCircle({ ...line, name: lineName }, first, style, names);
  // Whether the line holds a chord is for the discriminant to tell.
  const text = {
    en: style.tex`Call this line $${lineName}$. Wherever it meets $${first.name}$, it meets $${second.name}$ too.`,
    zh: style.tex`记这条直线为 $${lineName}$。它与圆 $${first.name}$ 的公共点就是两圆的公共点。`,
  };
  return { result: meeting.result.points, steps: [{ ...steps[0], conclusion: { text } }, ...meeting.steps] };
}
