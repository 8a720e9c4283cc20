export function strictlyInCircle(x: number, y: number, a: number, b: number, r: number): boolean {
  const dx = x - a;
  const dy = y - b;
  const distanceSquared = dx * dx + dy * dy;
  const radiusSquared = r * r;
  return distanceSquared < radiusSquared;
}
