import type { Text } from '../../i18n/language';
import { NO_RADIUS } from '../../methods/circleFromParts';
import { NO_CENTER } from '../../methods/circleThroughThree';
import { shortForms } from '../../notation/circle';
import { tex } from '../../notation/tex';
import type { Outcome } from '../../lesson/lesson';
import { circleIn, type Solution } from './solve';

const NO_CIRCLE: Text = { en: 'No circle', zh: '没有这样的圆' };

/** Why what is given fixes no circle, if it does not. */
export function faultOf(solution: Solution): Text | undefined {
  if (solution.given === 'three') return solution.through.fault && NO_CENTER[solution.through.fault];
  return circleIn(solution) ? undefined : NO_RADIUS[solution.given];
}

export function outcome(solution: Solution): Outcome {
  const circle = circleIn(solution);
  if (!circle) {
    const hasMany = solution.given === 'three' && solution.through.fault === 'coinciding';
    const label = hasMany ? { en: 'Many circles', zh: '有无数个圆' } : NO_CIRCLE;
    return { label, reason: faultOf(solution) ?? NO_CIRCLE };
  }
  const equation = solution.style.math`${shortForms(circle).standard}`;
  return {
    label: { en: 'One circle', zh: '唯一的圆' },
    comparison: equation,
    reason: { en: tex`Its equation is $${equation}$.`, zh: tex`它的方程是 $${equation}$。` },
  };
}
