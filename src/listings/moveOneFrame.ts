import { timeOfImpact } from './timeOfImpact';

export function moveOneFrame(
  cx: number,
  cy: number,
  r1: number,
  vx: number,
  vy: number,
  px: number,
  py: number,
  r2: number,
  fps: number,
): [number, number] {
  const sx = vx / fps;
  const sy = vy / fps;
  const impact = timeOfImpact(cx, cy, r1, sx, sy, px, py, r2);
  const share = impact === null ? 1 : Math.min(impact, 1);
  return [cx + share * sx, cy + share * sy];
}
