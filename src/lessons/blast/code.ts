import inCircle from '../../listings/inCircle.ts?listing';
import strictlyInCircle from '../../listings/strictlyInCircle.ts?listing';
import { defineCode, type Code } from '../../lesson/code/listing';
import type { Solution, StepName } from './solve';

const TERMS: Code['terms'] = {
  center: ['centerX', 'centerY', 'a', 'b'],
  radius: ['radius', 'r', 'radiusSquared'],
  point: ['enemyX', 'enemyY', 'x', 'y'],
  dx: ['dx'],
  dy: ['dy'],
  distance: ['distanceSquared'],
};

export default defineCode<Solution, StepName>(({ scene: { center, r, rule }, chosen }) => ({
  listing: rule === 'le' ? inCircle : strictlyInCircle,
  args: [chosen.position.x, chosen.position.y, center.x, center.y, r],
  terms: TERMS,
  lit: {
    edge: ['dx', 'dy', 'distanceSquared', 'radiusSquared'],
    gaps: ['dx', 'dy'],
    distance: ['distanceSquared'],
    'no-root': ['radiusSquared'],
    compare: ['return'],
    everyone: ['return'],
    floats: ['distanceSquared', 'radiusSquared'],
  },
  exact: {
    result: chosen.isHit,
    values: { distanceSquared: chosen.distanceSquared, radiusSquared: chosen.radiusSquared },
  },
}));
