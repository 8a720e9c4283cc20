import type { Text } from '../../i18n/language';
import { standardForm } from '../../notation/old/circle';
import { tex } from '../../notation/tex';
import type { Outcome } from '../../lesson/lesson';
import { circleIn, type Solution } from './solve';

const NO_CIRCLE: Text = { en: 'No circle', zh: '没有这样的圆' };

const FAULTS = {
  collinear: {
    en: 'The three points are on one line, so the bisectors are parallel and never meet. No circle passes through all three.',
    zh: '三点共线，两条垂直平分线互相平行，没有交点，所以没有圆能同时经过这三点。',
  },
  coinciding: {
    en: 'Two of the points coincide, which leaves too few to fix a circle: endlessly many pass through them.',
    zh: '有两个点重合，条件不够，经过它们的圆有无数个。',
  },
  diameter: {
    en: 'The two ends coincide, so the radius is 0. That is a point, not a circle.',
    zh: '两个端点重合，半径为 0，只是一个点，不是圆。',
  },
  point: {
    en: 'The point is the center itself, so the radius is 0. That is not a circle.',
    zh: '这个点就是圆心，半径为 0，不是圆。',
  },
  tangent: {
    en: 'The line passes through the center, so it cuts every circle there and touches none.',
    zh: '直线经过圆心，它与以这点为圆心的每个圆都相交，不可能相切。',
  },
} satisfies Record<string, Text>;

/** Why what is given fixes no circle, if it does not. */
export function faultOf(solution: Solution): Text | undefined {
  if (solution.given === 'three') return solution.through.fault && FAULTS[solution.through.fault];
  return circleIn(solution) ? undefined : FAULTS[solution.given];
}

export function outcome(solution: Solution): Outcome {
  const circle = circleIn(solution);
  if (!circle) {
    const hasMany = solution.given === 'three' && solution.through.fault === 'coinciding';
    const label = hasMany ? { en: 'Many circles', zh: '有无数个圆' } : NO_CIRCLE;
    return { label, comparison: '', reason: faultOf(solution) ?? NO_CIRCLE };
  }
  const equation = standardForm(circle.center, circle.radiusSquared, solution.write.style);
  return {
    label: { en: 'One circle', zh: '唯一的圆' },
    comparison: equation,
    reason: { en: tex`Its equation is $${equation}$.`, zh: tex`它的方程是 $${equation}$。` },
  };
}
