import { isHit } from '../../geometry';
import circleCircle from '../../listings/circleCircle.ts?listing';
import { defineCode } from '../../lesson/code/listing';
import type { Solution, StepName } from './solve';

export default defineCode<Solution, StepName>(
  ({ scene: { center, r, other, r2 }, collision: { verdict, distanceSquared }, reachSquared }) => ({
    listing: circleCircle,
    args: [center.x, center.y, r, other.x, other.y, r2],
    terms: {
      center: ['x1', 'y1'],
      shape: ['x2', 'y2'],
      radius: ['r1', 'r2', 'reach', 'reachSquared'],
      dx: ['dx'],
      dy: ['dy'],
      distance: ['distanceSquared'],
    },
    lit: {
      distance: ['dx', 'dy', 'distanceSquared'],
      reach: ['reach'],
      grow: ['reach'],
      compare: ['reachSquared', 'return'],
      positions: ['distanceSquared', 'reach'],
      crossings: ['distanceSquared'],
      discs: ['return'],
    },
    exact: { result: isHit(verdict), values: { distanceSquared, reachSquared } },
  }),
);
