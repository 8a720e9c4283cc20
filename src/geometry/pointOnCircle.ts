import { wrap, type Fraction } from '../math/fraction';
import { Approximate, type Real } from '../math/real';
import { Surd } from '../math/surd';
import type { RealPoint } from '../math/surdPoint';
import { toRadians, type Vector } from '../math/vector';

/** Two coordinates that are exact, or else floats. */
export interface Pair {
  readonly x: Surd | number;
  readonly y: Surd | number;
}

export interface PointOnCircle<Point = Pair> {
  /** In [0, 360). */
  readonly degrees: Fraction;
  readonly radians: number;
  /** True at the multiples of 30° and 45°, where every pair below holds surds. */
  readonly isExact: boolean;
  /** (cos θ, sin θ). */
  readonly unit: Point;
  /** From the center to the point. */
  readonly offset: Point;
  readonly position: Point;
}

/** cos²θ at the special angles of the first quadrant. */
const COS_SQUARED = new Map([
  [0, 1],
  [30, 0.75],
  [45, 0.5],
  [60, 0.25],
  [90, 0],
]);

/** (a + r cos θ, b + r sin θ). A special angle's mirror images have the same values, but for their signs. */
export function pointOnCircle(
  center: Vector,
  radius: Surd,
  angle: Fraction,
  alwaysFloats = false,
): PointOnCircle {
  const degrees = wrap(angle, 360);
  const radians = toRadians(degrees);
  const [cos, sin] = [Math.cos(radians), Math.sin(radians)];
  const halfTurn = Number(degrees) % 180;
  const cosSquared = COS_SQUARED.get(Math.min(halfTurn, 180 - halfTurn));

  if (alwaysFloats || cosSquared === undefined) {
    const offset = { x: Number(radius) * cos, y: Number(radius) * sin };
    const position = { x: Number(center.x) + offset.x, y: Number(center.y) + offset.y };
    return { degrees, radians, isExact: false, unit: { x: cos, y: sin }, offset, position };
  }
  const unit = {
    x: Surd.sqrt(cosSquared).mul(Math.sign(cos)),
    y: Surd.sqrt(1 - cosSquared).mul(Math.sign(sin)),
  };
  const offset = { x: radius.mul(unit.x), y: radius.mul(unit.y) };
  const position = { x: offset.x.add(center.x), y: offset.y.add(center.y) };
  return { degrees, radians, isExact: true, unit, offset, position };
}

/** For working that is printed: a float is `Approximate`, so it brings its ≈. In motion every value is, so that lines keep their shape. */
export function realPointOnCircle(
  center: Vector,
  radius: Surd,
  angle: Fraction,
  isMoving = false,
): PointOnCircle<RealPoint> {
  const { unit, offset, position, ...point } = pointOnCircle(center, radius, angle);
  const real = (value: Surd | number): Real =>
    isMoving || typeof value === 'number' ? new Approximate(Number(value)) : value;
  const both = ({ x, y }: Pair): RealPoint => ({ x: real(x), y: real(y) });
  return {
    ...point,
    isExact: point.isExact && !isMoving,
    unit: both(unit),
    offset: both(offset),
    position: both(position),
  };
}
