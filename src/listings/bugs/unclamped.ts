export function circleSegmentCollision(cx: number, cy: number, r: number, ax: number, ay: number, bx: number, by: number): boolean {
  const ux = bx - ax;
  const uy = by - ay;
  const dot = (cx - ax) * ux + (cy - ay) * uy;
  const t = dot === 0 ? 0 : dot / (ux * ux + uy * uy);
  const dx = cx - (ax + t * ux);
  const dy = cy - (ay + t * uy);
  return dx * dx + dy * dy <= r * r;
}
