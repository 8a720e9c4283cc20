export function guardSees(gx: number, gy: number, fx: number, fy: number, px: number, py: number, r: number, degrees: number): boolean {
  const dx = px - gx;
  const dy = py - gy;
  const distanceSquared = dx * dx + dy * dy;
  const ahead = fx * dx + fy * dy;
  const alpha = (degrees * Math.PI) / 180;
  const needed = Math.sqrt(distanceSquared) * Math.cos(alpha);
  return distanceSquared <= r * r && ahead >= needed;
}
