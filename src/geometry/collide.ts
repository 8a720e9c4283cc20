import { exact, square, type Fraction, type FractionLike } from '../math/fraction';
import type { Vector } from '../math/vector';
import { circleCircle } from './circleCircle';
import { circlePoint, type Collision } from './circlePoint';
import { circlePolygon } from './circlePolygon';
import { circleRect } from './circleRect';
import { circleRotatedRect } from './circleRotatedRect';
import { circleSegment } from './circleSegment';
import type { Circle } from './shapes';

interface PointInput {
  readonly x: FractionLike;
  readonly y: FractionLike;
}

interface BoxInput extends PointInput {
  readonly width: FractionLike;
  readonly height: FractionLike;
}

export type CircleInput = PointInput &
  ({ readonly r: FractionLike } | { readonly radiusSquared: FractionLike });

export type ShapeInput =
  | ({ readonly kind: 'point' } & PointInput)
  | ({ readonly kind: 'circle' } & CircleInput)
  | ({ readonly kind: 'rect' } & BoxInput)
  | ({ readonly kind: 'rotatedRect'; readonly degrees: FractionLike } & BoxInput)
  | { readonly kind: 'segment'; readonly from: PointInput; readonly to: PointInput }
  | { readonly kind: 'polygon'; readonly vertices: readonly PointInput[] };

function readNumber(value: FractionLike, name: string): Fraction {
  // Not `instanceof`: a caller may hold another copy of fraction.js.
  const isValid = typeof value === 'number' ? Number.isFinite(value) : typeof value?.d === 'bigint';
  if (!isValid)
    throw new RangeError(`${name} must be a finite number or a fraction, but is ${String(value)}.`);
  return exact(value);
}

function readLength(value: FractionLike, name: string): Fraction {
  const length = readNumber(value, name);
  if (length.lt(0)) throw new RangeError(`${name} must not be negative, but is ${length.toString()}.`);
  return length;
}

function readPoint({ x, y }: PointInput, name: string): Vector {
  return { x: readNumber(x, `${name}.x`), y: readNumber(y, `${name}.y`) };
}

function readSize({ width, height }: BoxInput): Vector {
  return { x: readLength(width, 'shape.width'), y: readLength(height, 'shape.height') };
}

function readCircle(input: CircleInput, name: string): Circle {
  const radiusSquared =
    'radiusSquared' in input
      ? readLength(input.radiusSquared, `${name}.radiusSquared`)
      : square(readLength(input.r, `The radius ${name}.r`));
  return { center: readPoint(input, name), radiusSquared };
}

/** Tests a circle against any filled shape, exactly. Throws a RangeError that names an impossible value. */
export function collide(circleInput: CircleInput, shape: ShapeInput): Collision {
  const circle = readCircle(circleInput, 'circle');
  switch (shape.kind) {
    case 'point':
      return circlePoint(circle, readPoint(shape, 'shape'));
    case 'circle':
      return circleCircle(circle, readCircle(shape, 'shape'));
    case 'rect':
      return circleRect(circle, { corner: readPoint(shape, 'shape'), size: readSize(shape) });
    case 'rotatedRect':
      return circleRotatedRect(circle, {
        center: readPoint(shape, 'shape'),
        size: readSize(shape),
        degrees: readNumber(shape.degrees, 'shape.degrees'),
      });
    case 'segment':
      return circleSegment(circle, {
        from: readPoint(shape.from, 'shape.from'),
        to: readPoint(shape.to, 'shape.to'),
      });
    case 'polygon':
      return circlePolygon(
        circle,
        shape.vertices.map((vertex, index) => readPoint(vertex, `shape.vertices[${index}]`)),
      );
    default:
      throw new RangeError(`Unknown kind of shape: ${String((shape as ShapeInput).kind)}.`);
  }
}
