import { isHit } from '../../geometry';
import listing from '../../listings/circleSegment.ts?listing';
import { defineCode } from '../../lesson/code/listing';
import type { Solution, StepName } from './solve';

export default defineCode<Solution, StepName>(
  ({ scene: { center, r, from, to }, beam: { verdict, distanceSquared, radiusSquared } }) => ({
    listing,
    args: [center.x, center.y, r, from.x, from.y, to.x, to.y],
    terms: {
      center: ['cx', 'cy'],
      radius: ['r', 'radiusSquared'],
      shape: ['ax', 'ay', 'bx', 'by'],
      along: ['ux', 'uy', 'along', 't'],
      point: ['qx', 'qy'],
      distance: ['distanceSquared'],
    },
    lit: {
      line: ['ux', 'uy'],
      dot: ['dot'],
      project: ['lengthSquared', 'along'],
      clamp: ['t', 'clamp'],
      closest: ['qx', 'qy'],
      distance: ['distanceSquared'],
      compare: ['radiusSquared', 'return'],
    },
    exact: { result: isHit(verdict), values: { distanceSquared, radiusSquared } },
  }),
);
