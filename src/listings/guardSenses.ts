export function guardSenses(t: number, ax: number, ay: number, bx: number, by: number, px: number, py: number, r: number): boolean {
  const s = Math.min(t % 10, 10 - (t % 10));
  const gx = ax + (s * (bx - ax)) / 5;
  const gy = ay + (s * (by - ay)) / 5;
  const dx = px - gx;
  const dy = py - gy;
  const distanceSquared = dx * dx + dy * dy;
  const radiusSquared = r * r;
  return distanceSquared <= radiusSquared;
}
