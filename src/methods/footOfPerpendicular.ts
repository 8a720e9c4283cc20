import type { Expression } from '../algebra/expression';
import { pathMark, rightAngleMark } from '../derivation/marks';
import type { Named, Step, Worked } from '../derivation/step';
import { dropPerpendicular, normalOf, type RealLine } from '../geometry';
import type { Real } from '../math/real';
import { along, perpendicular, type RealPoint } from '../math/surdPoint';
import { letter } from '../notation/math';
import { pointLabel } from '../notation/arithmetic';
import type { Style } from '../notation/style';
import { lineCrossing } from './lineCrossing';
import { perpendicularLine } from './perpendicularLine';

/** A line's closest point to another point, called `name`: write the perpendicular, and meet it with the line. */
export function footOfPerpendicular(
  point: Named<RealPoint>,
  line: Named<RealLine>,
  style: Style,
  name: Expression = letter('H'),
): Worked<RealPoint> {
  const { math, tex } = style;
  const { foot, value } = dropPerpendicular<Real>(point, line);
  const title = { en: tex`Find the foot $${name}$`, zh: tex`求垂足 $${name}$` };
  if (value.equals(0)) {
    const why = {
      en: tex`$${point.name}$ satisfies the equation of $${line.name}$, so it is its own foot.`,
      zh: tex`点 $${point.name}$ 的坐标满足 $${line.name}$ 的方程，所以垂足就是它本身。`,
    };
    return {
      result: foot,
      steps: [{ name: 'foot', title, why, numbers: [math`${pointLabel(name, foot, 'point')}`] }],
    };
  }
  const across = perpendicularLine(point, line, style);
  const [crossing] = lineCrossing(
    line,
    { ...across.result, name: math`${point.name}${name}` },
    style,
    name,
  ).steps;
  const marks = [
    ...(crossing.marks ?? []),
    pathMark([point, foot], { term: 'distance' }),
    rightAngleMark(foot, point, along(foot, perpendicular(normalOf(line)))),
  ];
  const last: Step = { ...crossing, name: 'foot', title, marks };
  return { result: foot, steps: [...across.steps, last] };
}
