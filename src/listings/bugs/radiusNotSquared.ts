export function inCircle(enemyX: number, enemyY: number, centerX: number, centerY: number, radius: number): boolean {
  const dx = enemyX - centerX;
  const dy = enemyY - centerY;
  const distanceSquared = dx * dx + dy * dy;
  return distanceSquared <= radius;
}
