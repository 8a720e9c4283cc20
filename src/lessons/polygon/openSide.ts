import type { Polygon } from '../../geometry';
import { bearing, ORIGIN, polar, type FloatPoint } from '../../math/vector';

/** The direction that leads away from both of a vertex's edges, where there is most room. */
export function openDirection(vertices: Polygon, index: number): number {
  const [before = ORIGIN, at = ORIGIN, after = ORIGIN] = [-1, 0, 1].map((step) =>
    vertices.at((index + step) % vertices.length),
  );
  const [first, second] = [bearing(at, before), bearing(at, after)];
  const between = (first + second) / 2;
  return Math.abs(first - second) < Math.PI ? between + Math.PI : between;
}

/** The point so far from a vertex in that direction. */
export function openSide(vertices: Polygon, index: number, distance: number): FloatPoint {
  return polar(vertices[index] ?? ORIGIN, distance, openDirection(vertices, index));
}
