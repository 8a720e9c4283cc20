import { isHit } from '../../geometry';
import circlePolygon from '../../listings/circlePolygon.ts?listing';
import { defineCode } from '../../lesson/code/listing';
import type { Solution, StepName } from './solve';

export default defineCode<Solution, StepName>(({ scene: { center, r, vertices }, rock }) => ({
  listing: circlePolygon,
  args: [center.x, center.y, r, vertices.map(({ x, y }) => [x, y])],
  terms: {
    center: ['cx', 'cy'],
    radius: ['r', 'radiusSquared'],
    shape: ['vertices', 'ax', 'ay', 'bx', 'by'],
    along: ['along', 't', 'x', 'crossings'],
    point: ['qx', 'qy'],
    distance: ['distanceSquared'],
  },
  lit: {
    edges: ['ux', 'uy'],
    'one-edge': ['circleSegmentCollision'],
    nearest: ['distanceSquared', 'touchesEdge'],
    ray: ['crossings', 'inside'],
    crossing: ['x', 'crossings'],
    compare: ['radiusSquared', 'return'],
  },
  exact: {
    result: isHit(rock.verdict),
    values: { distanceSquared: rock.nearest.distanceSquared, radiusSquared: rock.radiusSquared },
  },
}));
