import { circleSegmentCollision } from '../circleSegment';

export function circlePolygonCollision(cx: number, cy: number, r: number, vertices: [number, number][]): boolean {
  let touches = false;
  let [ax, ay] = vertices.at(-1) ?? [0, 0];
  for (const [bx, by] of vertices) {
    touches = touches || circleSegmentCollision(cx, cy, r, ax, ay, bx, by);
    [ax, ay] = [bx, by];
  }
  return touches;
}
