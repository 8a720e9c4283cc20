export function pushOut(cx: number, cy: number, r: number, nx: number, ny: number, d: number): [number, number] {
  const depth = r - d;
  const x = cx + depth * nx;
  const y = cy + depth * ny;
  return [x, y];
}
