import type { Surd } from '../math/surd';
import type { SurdPoint } from '../math/surdPoint';
import { coefficientOf, monic, type Polynomial } from './polynomial';

/** x² + linear·x + corner = (x + half)², or the same in y. */
export interface CompletedSquare {
  readonly linear: Surd;
  readonly half: Surd;
  readonly corner: Surd;
}

/** Every value on the way from k(x² + y² + Dx + Ey + F) = 0 to the standard form. */
export interface CompletedSquares {
  readonly leading: Surd;
  /** x² + y² + Dx + Ey + F */
  readonly general: Polynomial;
  readonly x: CompletedSquare;
  readonly y: CompletedSquare;
  readonly constant: Surd;
  readonly center: SurdPoint;
  /** Zero for a single point, and negative where there is none. */
  readonly radiusSquared: Surd;
  /** D² + E² − 4F, which is 4r². */
  readonly discriminant: Surd;
}

function complete(linear: Surd): CompletedSquare {
  const half = linear.div(2);
  return { linear, half, corner: half.square() };
}

/** For a polynomial of degree 2 whose x² and y² have one coefficient, and which has no xy. */
export function completeSquares(polynomial: Polynomial): CompletedSquares {
  const general = monic(polynomial);
  const [x, y] = [complete(coefficientOf(general, 1, 0)), complete(coefficientOf(general, 0, 1))];
  const constant = coefficientOf(general, 0, 0);
  const radiusSquared = x.corner.add(y.corner).sub(constant);
  return {
    leading: coefficientOf(polynomial, 2, 0),
    general,
    x,
    y,
    constant,
    center: { x: x.half.neg(), y: y.half.neg() },
    radiusSquared,
    discriminant: radiusSquared.mul(4),
  };
}
