export function timeOfImpact(cx: number, cy: number, r1: number, sx: number, sy: number, px: number, py: number, r2: number): number | null {
  const reach = r1 + r2;
  const mx = cx - px;
  const my = cy - py;
  const a = sx * sx + sy * sy;
  const b = 2 * (mx * sx + my * sy);
  const c = mx * mx + my * my - reach * reach;
  const discriminant = b * b - 4 * a * c;
  if (c <= 0) {
    return 0;
  }
  if (b >= 0 || discriminant < 0) {
    return null;
  }
  const t = (-b - Math.sqrt(discriminant)) / (2 * a);
  return t;
}
