export function circleRectCollision(cx: number, cy: number, r: number, rx: number, ry: number, w: number, h: number): boolean {
  const qx = cx < rx + w / 2 ? rx : rx + w;
  const qy = cy < ry + h / 2 ? ry : ry + h;
  const distanceSquared = (cx - qx) ** 2 + (cy - qy) ** 2;
  return distanceSquared <= r * r;
}
