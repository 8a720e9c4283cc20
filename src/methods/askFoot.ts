import { askPoint, type Query } from '../derivation/ask';
import { circleMark, pathMark, rightAngleMark } from '../derivation/marks';
import { dropPerpendicular, normalOf, valueAt, type RealLine } from '../geometry';
import type { Text } from '../i18n/language';
import type { Real } from '../math/real';
import { along, perpendicular, type RealPoint } from '../math/surdPoint';
import { floatDistance } from '../math/vector';
import { shortened } from '../notation/rounding';
import { whereWrong } from './mistakes/lineMistakes';

/** Asks for a line's closest point to a center. An answer is drawn with the circle through it, which shows any closer ones. */
export function askFoot(center: RealPoint, line: RealLine, prompt: Text): Query {
  const { foot } = dropPerpendicular<Real>(center, line);
  const straight = (axis: 'x' | 'y', coefficient: Real): RealPoint | undefined =>
    coefficient.equals(0)
      ? undefined
      : { ...center, [axis]: shortened(center[axis].sub(valueAt(line, center).div(coefficient))) };
  const says = {
    en: 'That follows the grid, but the line is slanted. Part of it is inside the red circle, and so it is closer.',
    zh: '这是沿着格线走的，可直线是斜的。直线有一段在红圈里面，那里离圆心更近。',
  };
  return askPoint({
    prompt,
    answer: { x: shortened(foot.x), y: shortened(foot.y) },
    mistakes: whereWrong([
      { name: 'straight-up-or-down', gives: straight('y', line.b), says },
      { name: 'straight-across', gives: straight('x', line.a), says },
    ]),
    hint: {
      en: 'The point is on the line. Go from the center so that you meet the line at a right angle.',
      zh: '这个点在直线上。从圆心向直线作垂线，看看垂足在哪里。',
    },
    why: { en: 'The shortest way meets the line at a right angle.', zh: '垂线段最短。' },
    reveals: [rightAngleMark(foot, center, along(foot, perpendicular(normalOf(line))))],
    draw: (point) => [
      pathMark([center, point]),
      circleMark(center, floatDistance(center, point), { dashed: true }),
    ],
  });
}
