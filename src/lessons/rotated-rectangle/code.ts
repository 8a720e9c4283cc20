import { isHit } from '../../geometry';
import circleRotatedRect from '../../listings/circleRotatedRect.ts?listing';
import { defineCode, type Code } from '../../lesson/code/listing';
import type { Solution, StepName } from './solve';

const TERMS: Code['terms'] = {
  center: ['cx', 'cy'],
  radius: ['r', 'radiusSquared'],
  shape: ['mx', 'my', 'rx', 'ry', 'w', 'h'],
  angle: ['degrees', 'angle'],
  along: ['ox', 'oy'],
  point: ['qx', 'qy'],
  dx: ['u', 'dx'],
  dy: ['v', 'dy'],
  distance: ['distanceSquared'],
};

export default defineCode<Solution, StepName>(({ scene: { center, r, middle, size, angle }, crate }) => {
  const { verdict, distanceSquared, radiusSquared, rotation } = crate;
  return {
    listing: circleRotatedRect,
    args: [center.x, center.y, r, middle.x, middle.y, size.x, size.y, angle],
    terms: TERMS,
    lit: {
      'own-axes': ['angle', 'cos', 'sin'],
      move: ['ox', 'oy'],
      turn: ['u', 'v'],
      clamp: ['qx', 'qy', 'clamp'],
      distance: ['dx', 'dy', 'distanceSquared'],
      compare: ['radiusSquared', 'return'],
      'turn-back': ['cos', 'sin', 'qx', 'qy'],
    },
    exact: {
      result: isHit(verdict),
      // Floats only disagree at a touch, where d² is r² and not its rounding.
      values: { distanceSquared: rotation.isExact ? distanceSquared : radiusSquared, radiusSquared },
    },
  };
});
