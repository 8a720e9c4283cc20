import { clamp } from './clamp';

export function rectNormal(cx: number, cy: number, rx: number, ry: number, w: number, h: number): [number, number, number] {
  const dx = cx - clamp(cx, rx, rx + w);
  const dy = cy - clamp(cy, ry, ry + h);
  const d = Math.hypot(dx, dy);
  if (d > 0) {
    const nx = dx / d;
    const ny = dy / d;
    return [nx, ny, d];
  }
  const left = cx - rx;
  const right = rx + w - cx;
  const low = cy - ry;
  const high = ry + h - cy;
  const room = Math.min(left, right, low, high);
  if (room === left || room === right) {
    return [room === left ? -1 : 1, 0, -room];
  }
  return [0, room === low ? -1 : 1, -room];
}
