export function reflect(vx: number, vy: number, nx: number, ny: number, e: number): [number, number] {
  const dot = vx * nx + vy * ny;
  if (dot >= 0) {
    return [vx, vy];
  }
  const change = (1 + e) * dot;
  return [vx - change * nx, vy - change * ny];
}
