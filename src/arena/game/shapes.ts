import { circleCircleCollision } from '../../listings/circleCircle';
import { circlePolygonCollision } from '../../listings/circlePolygon';
import { circleRectCollision } from '../../listings/circleRect';
import { circleRotatedRectCollision } from '../../listings/circleRotatedRect';
import { circleSegmentCollision } from '../../listings/circleSegment';
import { clamp } from '../../listings/clamp';
import { floatDistance, toRadians, type FloatPoint } from '../../math/vector';

export interface Disc extends FloatPoint {
  readonly r: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** The shapes that `collide` takes, in floats. A rect's x, y is its least corner; a rotated one's, its center. */
export type Shape =
  | ({ readonly kind: 'circle' } & Disc)
  | ({ readonly kind: 'rect' } & FloatPoint & Size)
  | ({ readonly kind: 'rotatedRect'; readonly degrees: number } & FloatPoint & Size)
  | { readonly kind: 'segment'; readonly from: FloatPoint; readonly to: FloatPoint }
  | { readonly kind: 'polygon'; readonly vertices: readonly FloatPoint[] };

export const shifted = (point: FloatPoint, by: FloatPoint, times = 1): FloatPoint => ({
  x: point.x + by.x * times,
  y: point.y + by.y * times,
});

/** The unit vector from one point to another, or to the right where they coincide. */
export function direction(from: FloatPoint, to: FloatPoint): FloatPoint {
  const length = floatDistance(from, to);
  return length > 0 ? { x: (to.x - from.x) / length, y: (to.y - from.y) / length } : { x: 1, y: 0 };
}

function turned({ x, y }: FloatPoint, degrees: number): FloatPoint {
  const [cos, sin] = [Math.cos(toRadians(degrees)), Math.sin(toRadians(degrees))];
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}

/** Whether a circle hits a shape, by the listing that the shape's lesson shows. */
export function hits({ x, y }: FloatPoint, r: number, shape: Shape): boolean {
  switch (shape.kind) {
    case 'circle':
      return circleCircleCollision(x, y, r, shape.x, shape.y, shape.r);
    case 'rect':
      return circleRectCollision(x, y, r, shape.x, shape.y, shape.width, shape.height);
    case 'rotatedRect':
      return circleRotatedRectCollision(x, y, r, shape.x, shape.y, shape.width, shape.height, shape.degrees);
    case 'segment':
      return circleSegmentCollision(x, y, r, shape.from.x, shape.from.y, shape.to.x, shape.to.y);
    case 'polygon':
      return circlePolygonCollision(
        x,
        y,
        r,
        shape.vertices.map((vertex) => [vertex.x, vertex.y]),
      );
  }
}

/** How far along a segment, from 0 to 1, it comes closest to a point. */
export function shareAlong(point: FloatPoint, from: FloatPoint, along: FloatPoint): number {
  const dot = (point.x - from.x) * along.x + (point.y - from.y) * along.y;
  return clamp(dot / (along.x ** 2 + along.y ** 2) || 0, 0, 1);
}

function closestOnSegment(point: FloatPoint, from: FloatPoint, to: FloatPoint): FloatPoint {
  const along = shifted(to, from, -1);
  return shifted(from, along, shareAlong(point, from, along));
}

/** The listings say whether; this says where. Shapes are filled, so a point inside one is its own closest. */
export function closestPoint(point: FloatPoint, shape: Shape): FloatPoint {
  if (hits(point, 0, shape)) return { x: point.x, y: point.y };
  switch (shape.kind) {
    case 'circle':
      return shifted(shape, direction(shape, point), shape.r);
    case 'rect':
      return {
        x: clamp(point.x, shape.x, shape.x + shape.width),
        y: clamp(point.y, shape.y, shape.y + shape.height),
      };
    case 'rotatedRect': {
      const { width, height, degrees } = shape;
      const own = turned(shifted(point, shape, -1), -degrees);
      const clamped = { x: clamp(own.x, -width / 2, width / 2), y: clamp(own.y, -height / 2, height / 2) };
      return shifted(shape, turned(clamped, degrees));
    }
    case 'segment':
      return closestOnSegment(point, shape.from, shape.to);
    case 'polygon':
      return shape.vertices
        .map((vertex, index, all) => closestOnSegment(point, all.at(index - 1) ?? vertex, vertex))
        .reduce((best, next) => (floatDistance(next, point) < floatDistance(best, point) ? next : best));
  }
}

/** The corners of a shape in order; for a circle, those of the square around it. */
export function cornersOf(shape: Shape): readonly FloatPoint[] {
  const around = (middle: FloatPoint, x: number, y: number, degrees = 0): FloatPoint[] =>
    [
      { x, y },
      { x: -x, y },
      { x: -x, y: -y },
      { x, y: -y },
    ].map((corner) => shifted(middle, turned(corner, degrees)));
  switch (shape.kind) {
    case 'circle':
      return around(shape, shape.r, shape.r);
    case 'rect': {
      const half = { x: shape.width / 2, y: shape.height / 2 };
      return around(shifted(shape, half), half.x, half.y);
    }
    case 'rotatedRect':
      return around(shape, shape.width / 2, shape.height / 2, shape.degrees);
    case 'segment':
      return [shape.from, shape.to];
    case 'polygon':
      return shape.vertices;
  }
}
