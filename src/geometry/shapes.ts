import type { Fraction } from '../math/fraction';
import type { Scalar } from '../math/real';
import type { Surd } from '../math/surd';
import type { Vector } from '../math/vector';

/** A circle carries r², which stays a fraction when r is √13. */
export interface Circle<N = Fraction> {
  readonly center: Vector<N>;
  readonly radiusSquared: N;
}

/** `corner` is the least corner: bottom left on paper, top left on a screen. */
export interface Rect {
  readonly corner: Vector;
  readonly size: Vector;
}

export interface RotatedRect {
  readonly center: Vector;
  readonly size: Vector;
  /** Counterclockwise. */
  readonly degrees: Fraction;
}

export interface Segment {
  readonly from: Vector;
  readonly to: Vector;
}

/** Vertices in order, in either winding. The last joins the first. */
export type Polygon = readonly Vector[];

export function circleOf(center: Vector, radius: Surd): Circle {
  const radiusSquared = radius.square().rational;
  if (!radiusSquared || radius.sign() < 0)
    throw new RangeError('A radius must be the square root of a fraction.');
  return { center, radiusSquared };
}

export function requireCircle<N extends Scalar<N>>({ radiusSquared }: Circle<N>): void {
  if (radiusSquared.compare(0) < 0)
    throw new RangeError(`r² must not be negative, but is ${Number(radiusSquared)}.`);
}

export function requireSize({ x, y }: Vector): void {
  if (x.lt(0) || y.lt(0)) {
    throw new RangeError(
      `A width or height must not be negative, but the size is ${x.toString()} by ${y.toString()}.`,
    );
  }
}
