import { pointOnCircle } from './pointOnCircle';

export function nextFrame(a: number, b: number, r: number, degrees: number, speed: number, dt: number): [number, number, number] {
  const turned = degrees + speed * dt;
  const moon = pointOnCircle(a, b, r, turned);
  return [turned, moon[0], moon[1]];
}
