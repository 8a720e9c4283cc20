export function pointOnCircle(a: number, b: number, r: number, degrees: number): [number, number] {
  const theta = (degrees * Math.PI) / 180;
  const cos = Math.cos(theta);
  const sin = Math.sin(theta);
  const dx = r * cos;
  const dy = r * sin;
  return [a + dx, b + dy];
}
