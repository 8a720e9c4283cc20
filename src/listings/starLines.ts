export function starLines(n: number, k: number): [number, number][] {
  const lines: [number, number][] = [];
  for (let i = 0; i < n; i++) {
    const j = (i + k) % n;
    lines.push([i, j]);
  }
  return lines;
}
