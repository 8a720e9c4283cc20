import type { Real, RealLike } from './real';
import { realOf } from './root';
import { Surd, type SurdLike } from './surd';

/** A point or displacement whose coordinates may hold roots, such as (√3, 0). */
export interface SurdPoint {
  readonly x: Surd;
  readonly y: Surd;
}

/** Either that, or a vector of fractions. */
export interface ExactPoint {
  readonly x: SurdLike;
  readonly y: SurdLike;
}

/** A point that may be known only approximately. */
export interface RealPoint {
  readonly x: Real;
  readonly y: Real;
}

export interface RealPointLike {
  readonly x: RealLike;
  readonly y: RealLike;
}

/** Exact in, exact out: over `Surd` this is a `SurdPoint`, and over `Real` a `RealPoint`. */
export interface PointOver<N> {
  readonly x: N;
  readonly y: N;
}

export const surdPoint = ({ x, y }: ExactPoint): SurdPoint => ({ x: Surd.of(x), y: Surd.of(y) });

export const realPoint = ({ x, y }: RealPointLike): RealPoint => ({ x: realOf(x), y: realOf(y) });

/** start + times · step */
export function along(start: ExactPoint, step: ExactPoint, times?: SurdLike): SurdPoint;
export function along(start: RealPointLike, step: RealPointLike, times?: RealLike): RealPoint;
export function along(start: RealPointLike, step: RealPointLike, times: RealLike = 1): RealPoint {
  const factor = realOf(times);
  return { x: factor.mul(step.x).add(start.x), y: factor.mul(step.y).add(start.y) };
}

export function offsetTo(from: ExactPoint, to: ExactPoint): SurdPoint;
export function offsetTo(from: RealPointLike, to: RealPointLike): RealPoint;
export function offsetTo(from: RealPointLike, to: RealPointLike): RealPoint {
  return along(to, from, -1);
}

export const squaredLength = <N extends Real>({ x, y }: PointOver<N>): N => x.square().add(y.square()) as N;

/** A quarter turn counterclockwise. */
export const perpendicular = <N extends Real>({ x, y }: PointOver<N>): PointOver<N> => ({
  x: y.neg() as N,
  y: x,
});
