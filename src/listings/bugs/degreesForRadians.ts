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
  const cos = Math.cos(degrees);
  const sin = Math.sin(degrees);
  const u = (cx - mx) * cos + (cy - my) * sin;
  const v = (cy - my) * cos - (cx - mx) * sin;
  return circleRectCollision(u, v, r, -w / 2, -h / 2, w, h);
}
