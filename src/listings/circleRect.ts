import { clamp } from './clamp';

export function circleRectCollision(cx: number, cy: number, r: number, rx: number, ry: number, w: number, h: number): boolean {
  const qx = clamp(cx, rx, rx + w);
  const qy = clamp(cy, ry, ry + h);
  const dx = cx - qx;
  const dy = cy - qy;
  const distanceSquared = dx * dx + dy * dy;
  const radiusSquared = r * r;
  return distanceSquared <= radiusSquared;
}
