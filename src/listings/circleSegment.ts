import { clamp } from './clamp';

export function circleSegmentCollision(cx: number, cy: number, r: number, ax: number, ay: number, bx: number, by: number): boolean {
  const ux = bx - ax;
  const uy = by - ay;
  const lengthSquared = ux * ux + uy * uy;
  const dot = (cx - ax) * ux + (cy - ay) * uy;
  const along = lengthSquared > 0 ? dot / lengthSquared : 0;
  const t = clamp(along, 0, 1);
  const qx = ax + t * ux;
  const qy = ay + t * uy;
  const distanceSquared = (cx - qx) ** 2 + (cy - qy) ** 2;
  const radiusSquared = r * r;
  return distanceSquared <= radiusSquared;
}
