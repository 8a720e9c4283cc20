import { circleSegmentCollision } from './circleSegment';

export function circlePolygonCollision(cx: number, cy: number, r: number, vertices: [number, number][]): boolean {
  let touchesEdge = false;
  let crossings = 0;
  let [ax, ay] = vertices.at(-1) ?? [0, 0];
  for (const [bx, by] of vertices) {
    if (circleSegmentCollision(cx, cy, r, ax, ay, bx, by)) {
      touchesEdge = true;
    }
    if (ay > cy !== by > cy) {
      const x = ax + ((bx - ax) * (cy - ay)) / (by - ay);
      if (x > cx) {
        crossings += 1;
      }
    }
    [ax, ay] = [bx, by];
  }
  const inside = crossings % 2 === 1;
  return touchesEdge || inside;
}
