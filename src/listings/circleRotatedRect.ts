import { circleRectCollision } from './circleRect';

export function circleRotatedRectCollision(
  cx: number,
  cy: number,
  r: number,
  mx: number,
  my: number,
  w: number,
  h: number,
  degrees: number,
): boolean {
  const ox = cx - mx;
  const oy = cy - my;
  const angle = (degrees * Math.PI) / 180;
  const cos = Math.cos(angle);
  const sin = Math.sin(angle);
  const u = ox * cos + oy * sin;
  const v = oy * cos - ox * sin;
  return circleRectCollision(u, v, r, -w / 2, -h / 2, w, h);
}
