import { rectNormal } from './rectNormal';
import { pushOut } from './pushOut';
import { reflect } from './reflect';

export function bounceOffRect(
  cx: number,
  cy: number,
  r: number,
  vx: number,
  vy: number,
  rx: number,
  ry: number,
  w: number,
  h: number,
  e: number,
): [[number, number], [number, number]] {
  const [nx, ny, d] = rectNormal(cx, cy, rx, ry, w, h);
  let position: [number, number] = [cx, cy];
  let velocity: [number, number] = [vx, vy];
  if (d <= r) {
    position = pushOut(cx, cy, r, nx, ny, d);
    velocity = reflect(vx, vy, nx, ny, e);
  }
  return [position, velocity];
}
