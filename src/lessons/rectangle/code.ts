import { isHit } from '../../geometry';
import circleRect from '../../listings/circleRect.ts?listing';
import staysInside from '../../listings/staysInside.ts?listing';
import { defineCode, type Code } from '../../lesson/code/listing';
import type { Solution, StepName } from './solve';

const TERMS: Code['terms'] = {
  center: ['cx', 'cy'],
  radius: ['r', 'radiusSquared'],
  shape: ['rx', 'ry', 'w', 'h'],
  point: ['qx', 'qy'],
  dx: ['dx', 'left', 'right'],
  dy: ['dy', 'low', 'high'],
  distance: ['distanceSquared', 'room'],
};

export default defineCode<Solution, StepName>(
  ({ scene: { center, r, corner, size, test }, rug, fence }): Code<StepName> => {
    const shared = { args: [center.x, center.y, r, corner.x, corner.y, size.x, size.y], terms: TERMS };
    if (test === 'stay') {
      return {
        ...shared,
        listing: staysInside,
        lit: {
          room: ['left', 'right', 'low', 'high'],
          'nearest-wall': ['room'],
          compare: ['return'],
          'safe-zone': ['return'],
        },
        exact: { result: fence.verdict !== 'overlapping', values: { room: fence.nearest.room } },
      };
    }
    const { verdict, distanceSquared, radiusSquared } = rug;
    return {
      ...shared,
      listing: circleRect,
      lit: {
        clamp: ['qx', 'clamp'],
        'both-axes': ['qx', 'qy'],
        closest: ['qx', 'qy'],
        gaps: ['dx', 'dy'],
        distance: ['distanceSquared'],
        compare: ['radiusSquared', 'return'],
      },
      exact: { result: isHit(verdict), values: { distanceSquared, radiusSquared } },
    };
  },
);
