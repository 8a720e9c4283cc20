export function polygonFit(r: number, n: number): [number, number] {
  const half = Math.PI / n;
  const gap = r - r * Math.cos(half);
  const side = 2 * r * Math.sin(half);
  const ratio = (n * side) / (2 * r);
  return [gap, ratio];
}
