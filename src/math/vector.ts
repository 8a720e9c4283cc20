import { exact, snapTo, type Fraction, type FractionLike } from './fraction';
import type { Scalar } from './real';

/** An exact point or displacement in the plane. */
export interface Vector<N = Fraction> {
  readonly x: N;
  readonly y: N;
}

/** A point in floats, for drawing and for pointer input. */
export interface FloatPoint {
  readonly x: number;
  readonly y: number;
}

/** Anything with two coordinates that `Number` can read: floats, fractions or surds. */
export interface PointLike {
  readonly x: { valueOf(): number };
  readonly y: { valueOf(): number };
}

export const vector = (x: FractionLike, y: FractionLike): Vector => ({ x: exact(x), y: exact(y) });
export const ORIGIN = vector(0, 0);

export const add = <N extends Scalar<N>>(a: Vector<N>, b: Vector<N>): Vector<N> => ({
  x: a.x.add(b.x),
  y: a.y.add(b.y),
});
export const subtract = <N extends Scalar<N>>(a: Vector<N>, b: Vector<N>): Vector<N> => ({
  x: a.x.sub(b.x),
  y: a.y.sub(b.y),
});
export const scale = <N extends Scalar<N>>(a: Vector<N>, factor: N): Vector<N> => ({
  x: a.x.mul(factor),
  y: a.y.mul(factor),
});
export const dot = <N extends Scalar<N>>(a: Vector<N>, b: Vector<N>): N => a.x.mul(b.x).add(a.y.mul(b.y));
export const lengthSquared = <N extends Scalar<N>>(a: Vector<N>): N => dot(a, a);
export const samePoint = <N>(a: Vector<{ equals(other: N): boolean }>, b: Vector<N>): boolean =>
  a.x.equals(b.x) && a.y.equals(b.y);

export const toFloats = (a: PointLike): FloatPoint => ({ x: Number(a.x), y: Number(a.y) });

export function snapPoint(point: FloatPoint, step?: Fraction): Vector {
  return { x: snapTo(point.x, step), y: snapTo(point.y, step) };
}

export function floatDistance(a: PointLike, b: PointLike): number {
  return Math.hypot(Number(a.x) - Number(b.x), Number(a.y) - Number(b.y));
}

/** The direction from one point to another, in radians counterclockwise from the x-axis. */
export function bearing(from: PointLike, to: PointLike): number {
  return Math.atan2(Number(to.y) - Number(from.y), Number(to.x) - Number(from.x));
}

export function polar(origin: PointLike, distance: number, radians: number): FloatPoint {
  return {
    x: Number(origin.x) + distance * Math.cos(radians),
    y: Number(origin.y) + distance * Math.sin(radians),
  };
}

/** Where a point of a frame lies, once that frame is turned and set down at `origin`. */
export function placed(point: PointLike, origin: PointLike, radians: number): FloatPoint {
  return polar(polar(origin, Number(point.x), radians), Number(point.y), radians + Math.PI / 2);
}

export const toRadians = (degrees: Fraction | number): number => (Number(degrees) * Math.PI) / 180;
export const toDegrees = (radians: number): number => (radians * 180) / Math.PI;
