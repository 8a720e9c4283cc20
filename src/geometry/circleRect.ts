import { add, type Vector } from '../math/vector';
import { circlePoint, type Collision } from './circlePoint';
import { clamp, sideOf, type Side } from './clamp';
import { requireSize, type Circle, type Rect } from './shapes';

export interface RectCollision extends Collision {
  readonly min: Vector;
  readonly max: Vector;
  /** Which of the nine regions holds the center: four corners, four edges, or the inside. */
  readonly region: { readonly x: Side; readonly y: Side };
}

/** d² = dx² + dy², and x has no effect on dy nor y on dx, so each is made least by its own clamp. */
export function circleRect(circle: Circle, { corner: min, size }: Rect): RectCollision {
  requireSize(size);
  const max = add(min, size);
  const { x, y } = circle.center;
  const closest = { x: clamp(x, min.x, max.x), y: clamp(y, min.y, max.y) };
  const region = { x: sideOf(x, min.x, max.x), y: sideOf(y, min.y, max.y) };
  return { ...circlePoint(circle, closest), min, max, region };
}
