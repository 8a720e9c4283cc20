import type { Expression } from '../../../algebra/expression';
import { pointPosition } from '../../../methods/pointPosition';
import { chain } from '../../../notation/arithmetic';
import { math } from '../../../notation/math';
import { fixedPointsOf } from '../../answer/fixedPoints';
import type { Result } from '../../answer/result';
import { isFixed, lineValue, signOf, type Line, type Point, type Thing } from '../../model/things';
import { byDotProduct } from '../conditions/angles';
import { squaresOf, substituted, treeOfQuantity } from '../print';
import { Sheet } from '../sheet';
import { express } from './forms';
import { writePivot } from './pivot';
import { lengthSketch, lineSketch } from './sketch';

/** Shows that a point or a line lies the same way to a circle whatever the unknowns are. False if it cannot. */
export function writePosition(
  { from: [one, circle] = [] }: Thing,
  { things }: Result,
  sheet: Sheet,
): boolean {
  if (!one || circle?.kind !== 'circle' || things.length !== 1) return false;
  if (one.kind === 'point') {
    const power = lineValue(circle, one);
    if (!power.real) return false;
    const [p, q] = (circle.from?.[0]?.kind === 'segment' && circle.from[0].from) || [];
    if (p && q) {
      const { demands } = byDotProduct([one, p], [one, q], '=', sheet);
      const product = demands[0]?.shown as Expression & { kind: 'chain' };
      sheet.add('position', 'three-points', {
        name: 'diameter',
        title: { en: 'Look at the diameter from the point', zh: '看直径所对的角' },
        why: {
          en: 'The point is inside, on or outside the circle as the dot product of the ways to a diameter’s ends is negative, 0 or positive.',
          zh: '从这个点到直径两端的向量，数量积为负、为 0、为正时，点分别在圆内、圆上、圆外。',
        },
        numbers: [chain(product.parts[0], treeOfQuantity(power))],
        marksAt: lengthSketch(p as Point, q as Point),
      });
      return true;
    }
    express(sheet, circle, one);
    const left = substituted(squaresOf(circle), { x: treeOfQuantity(one.x), y: treeOfQuantity(one.y) });
    sheet.add('position', 'equation', {
      name: 'point',
      title: { en: 'Put the point into the equation', zh: '把点代入圆的方程' },
      why: {
        en: 'The sign of $d^2 - r^2$ decides, and the unknowns drop out of it.',
        zh: '位置由 $d^2 - r^2$ 的符号决定，而它与未知数无关。',
      },
      numbers: [math`${left} - ${treeOfQuantity(circle.squared)} = ${treeOfQuantity(power)}`],
      marksAt: lengthSketch(circle.center, one),
    });
    return true;
  }
  const [fixed] = one.kind === 'line' && isFixed(circle) ? fixedPointsOf(one) : [];
  if (!fixed || signOf(lineValue(circle, fixed)) !== -1) return false;
  sheet.work(circle);
  const pivot = sheet.point(writePivot(one, sheet) ?? fixed);
  sheet.add('position', 'line', ...pointPosition(pivot, sheet.circle(circle), sheet.style).steps, {
    name: 'line',
    title: { en: 'Every one of the lines passes through it', zh: '直线恒过这个点' },
    why: {
      en: 'A line through a point inside a circle must cross it twice.',
      zh: '过圆内一点的直线，一定与圆相交。',
    },
    marksAt: lineSketch(one as Line),
  });
  return true;
}
