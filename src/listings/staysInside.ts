export function staysInside(cx: number, cy: number, r: number, rx: number, ry: number, w: number, h: number): boolean {
  const left = cx - rx;
  const right = rx + w - cx;
  const low = cy - ry;
  const high = ry + h - cy;
  const room = Math.min(left, right, low, high);
  return room >= r;
}
