export function ringPoint(a: number, b: number, r: number, n: number, turn: number, i: number): [number, number] {
  const phi = (turn * Math.PI) / 180;
  const theta = phi + (2 * Math.PI * i) / n;
  const x = a + r * Math.cos(theta);
  const y = b + r * Math.sin(theta);
  return [x, y];
}
