import { isZero } from '../math/fraction';
import { Surd } from '../math/surd';
import { along, type SurdPoint } from '../math/surdPoint';
import { lengthSquared, vector, type Vector } from '../math/vector';
import { circleRect, type RectCollision } from './circleRect';
import { circleWalls } from './circleWalls';
import type { Circle, Rect } from './shapes';

export interface Contact {
  readonly collision: RectCollision;
  /** The center is in the rectangle or on its outline, so the gap gives no direction. */
  readonly isInside: boolean;
  /** The point of the outline that is closest to the center. */
  readonly surface: Vector;
  /** From the outline to the center. Negative inside. */
  readonly distance: Surd;
  /** The shortest way out, at some length that keeps it free of roots. */
  readonly outward: Vector;
  /** The same direction, at length 1. */
  readonly normal: SurdPoint;
  /** r − d. Negative where the shapes are apart. */
  readonly depth: Surd;
  /** The center, moved out until the shapes just touch. Shapes that are apart stay where they are. */
  readonly pushed: SurdPoint;
}

/** In the order of `circleWalls`, which also settles a tie. */
const WALL_NORMALS = [vector(-1, 0), vector(1, 0), vector(0, -1), vector(0, 1)];

/** How deep a circle is in a rectangle, and the shortest move that frees it. */
export function rectContact(circle: Circle, rect: Rect): Contact {
  const collision = circleRect(circle, rect);
  const isInside = isZero(collision.distanceSquared);
  const inside = isInside ? circleWalls(circle, rect) : undefined;
  const outward = (inside && WALL_NORMALS[inside.walls.indexOf(inside.nearest)]) ?? collision.gap;
  const length = Surd.sqrt(lengthSquared(outward));
  const distance = inside ? Surd.of(inside.nearest.room.neg()) : length;
  const normal = { x: Surd.of(outward.x).div(length), y: Surd.of(outward.y).div(length) };
  const depth = Surd.sqrt(circle.radiusSquared).sub(distance);
  const push = collision.verdict === 'apart' ? 0 : depth;
  return {
    collision,
    isInside,
    surface: inside?.nearest.foot ?? collision.closest,
    distance,
    outward,
    normal,
    depth,
    pushed: along(circle.center, normal, push),
  };
}
