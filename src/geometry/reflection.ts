import { isZero, type Fraction } from '../math/fraction';
import { Surd } from '../math/surd';
import { dot, lengthSquared, scale, subtract, type Vector } from '../math/vector';

export interface Reflection {
  /** v · n, for the unit normal n. Negative while moving into the surface. */
  readonly normalSpeed: Surd;
  readonly isApproaching: boolean;
  /** The part of the velocity along the normal, and the rest, which runs along the surface. */
  readonly normalPart: Vector;
  readonly slide: Vector;
  /** After a perfect bounce. */
  readonly mirrored: Vector;
  readonly after: Vector;
}

/**
 * v′ = v − (1 + e)(v · n) n. The normal comes twice, so the root in its length cancels, and `outward`
 * may have any length. What is already leaving keeps its velocity.
 */
export function reflection(velocity: Vector, outward: Vector, bounciness: Fraction): Reflection {
  const [span, product] = [lengthSquared(outward), dot(velocity, outward)];
  if (isZero(span)) throw new RangeError('A normal must not be (0, 0).');
  const normalPart = scale(outward, product.div(span));
  const slide = subtract(velocity, normalPart);
  const isApproaching = product.lt(0);
  return {
    normalSpeed: Surd.sqrt(span).mul(product.div(span)),
    isApproaching,
    normalPart,
    slide,
    mirrored: isApproaching ? subtract(slide, normalPart) : velocity,
    after: isApproaching ? subtract(slide, scale(normalPart, bounciness)) : velocity,
  };
}
