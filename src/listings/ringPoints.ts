export function ringPoints(a: number, b: number, r: number, n: number, turn: number): [number, number][] {
  const share = (2 * Math.PI) / n;
  const phi = (turn * Math.PI) / 180;
  const points: [number, number][] = [];
  for (let i = 0; i < n; i++) {
    const theta = phi + i * share;
    const x = a + r * Math.cos(theta);
    const y = b + r * Math.sin(theta);
    points.push([x, y]);
  }
  return points;
}
