export function circleCircleCollision(x1: number, y1: number, r1: number, x2: number, y2: number, r2: number): boolean {
  const dx = x2 - x1;
  const dy = y2 - y1;
  const distanceSquared = dx * dx + dy * dy;
  const reachSquared = r1 * r1 + r2 * r2;
  return distanceSquared <= reachSquared;
}
