import type { Vector } from '../math/vector';
import { circlePoint, type Collision } from './circlePoint';
import { circleSegment, type SegmentCollision } from './circleSegment';
import type { Circle, Polygon, Segment } from './shapes';

export interface EdgeCollision extends SegmentCollision {
  readonly index: number;
  readonly edge: Segment;
  /** Where the ray from the center crosses this edge, if it counts. */
  readonly crossing: Vector | undefined;
}

export interface PolygonCollision extends Collision {
  readonly edges: readonly EdgeCollision[];
  readonly nearest: EdgeCollision;
  /** Where a ray from the center toward +x crosses the edges, from left to right. */
  readonly crossings: readonly Vector[];
  /** By the even-odd rule. For a center on an edge it may go either way, and d is 0 both ways. */
  readonly centerInside: boolean;
}

export function edgesOf(polygon: Polygon): Segment[] {
  return polygon.map((from, index) => ({ from, to: polygon[(index + 1) % polygon.length] ?? from }));
}

/**
 * An edge counts if one end is above the ray and the other is not. So a ray through a vertex counts
 * it once where the outline passes through, and twice or not at all where it only turns back.
 */
function rayCrossing(start: Vector, { from, to }: Segment): Vector | undefined {
  if (from.y.gt(start.y) === to.y.gt(start.y)) return undefined;
  const x = from.x.add(to.x.sub(from.x).mul(start.y.sub(from.y)).div(to.y.sub(from.y)));
  return x.gt(start.x) ? { x, y: start.y } : undefined;
}

/** The closest point is on the nearest edge, unless the center is inside: then it is the center. */
export function circlePolygon(circle: Circle, polygon: Polygon): PolygonCollision {
  if (polygon.length < 3)
    throw new RangeError(`A polygon needs at least 3 vertices, but has ${polygon.length}.`);
  const edges = edgesOf(polygon).map((edge, index) => ({
    ...circleSegment(circle, edge),
    index,
    edge,
    crossing: rayCrossing(circle.center, edge),
  }));
  const nearest = edges.reduce((best, edge) => (edge.distanceSquared.lt(best.distanceSquared) ? edge : best));
  const crossings = edges.flatMap(({ crossing }) => crossing ?? []).sort((a, b) => a.x.compare(b.x));
  const centerInside = crossings.length % 2 === 1;
  const closest = centerInside ? circle.center : nearest.closest;
  return { ...circlePoint(circle, closest), edges, nearest, crossings, centerInside };
}
