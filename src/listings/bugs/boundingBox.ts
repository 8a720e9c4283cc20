export function circleRectCollision(cx: number, cy: number, r: number, rx: number, ry: number, w: number, h: number): boolean {
  const reachesX = cx + r >= rx && cx - r <= rx + w;
  const reachesY = cy + r >= ry && cy - r <= ry + h;
  return reachesX && reachesY;
}
