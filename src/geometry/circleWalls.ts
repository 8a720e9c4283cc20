import type { Fraction } from '../math/fraction';
import { add, type Vector } from '../math/vector';
import { circlePoint, type Collision } from './circlePoint';
import { requireSize, type Circle, type Rect } from './shapes';

export interface Wall {
  /** The point of the wall's line that is level with the center. */
  readonly foot: Vector;
  /** From the center to the wall. Negative where the center is past it. */
  readonly room: Fraction;
}

export interface WallCollision extends Collision {
  readonly min: Vector;
  readonly max: Vector;
  /** Least x, greatest x, least y, greatest y. */
  readonly walls: readonly [Wall, Wall, Wall, Wall];
  readonly nearest: Wall;
}

/** A circle against everything outside a rectangle: `apart` means that it stays inside. */
export function circleWalls(circle: Circle, { corner: min, size }: Rect): WallCollision {
  requireSize(size);
  const max = add(min, size);
  const { x, y } = circle.center;
  const walls = [
    { foot: { x: min.x, y }, room: x.sub(min.x) },
    { foot: { x: max.x, y }, room: max.x.sub(x) },
    { foot: { x, y: min.y }, room: y.sub(min.y) },
    { foot: { x, y: max.y }, room: max.y.sub(y) },
  ] as const;
  const nearest = walls.reduce((best, wall) => (wall.room.lt(best.room) ? wall : best));
  const closest = nearest.room.lt(0) ? circle.center : nearest.foot;
  return { ...circlePoint(circle, closest), min, max, walls, nearest };
}
