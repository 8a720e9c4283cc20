import { circleRectCollision } from '../circleRect';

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
  const angle = (degrees * Math.PI) / 180;
  const u = (cx - mx) * Math.cos(angle) - (cy - my) * Math.sin(angle);
  const v = (cy - my) * Math.cos(angle) + (cx - mx) * Math.sin(angle);
  return circleRectCollision(u, v, r, -w / 2, -h / 2, w, h);
}
