import type { Surd } from '../math/surd';
import type { SurdPoint } from '../math/surdPoint';
import { coefficientOf, monomial, plus, type Polynomial } from './polynomial';

/** What Ax² + Bxy + Cy² + Dx + Ey + F = 0 draws. A `reach` is the longest half-axis, as a float. */
export type Conic =
  | {
      readonly kind: 'ellipse' | 'hyperbola' | 'crossingLines' | 'point';
      readonly center: SurdPoint;
      readonly reach: number;
    }
  | { readonly kind: 'parabola' | 'parallelLines' | 'nothing' }
  // The polynomial is a multiple of this one's square.
  | { readonly kind: 'line'; readonly line: Polynomial };

type Coefficients = readonly [a: Surd, b: Surd, c: Surd, d: Surd, e: Surd, f: Surd];

/** With B² = 4AC the squared terms are one square, of 2Ax + By. Only a leftover linear term bends it. */
function withoutCenter([a, b, c, d, e, f]: Coefficients): Conic {
  if (!a.mul(e).mul(2).equals(b.mul(d)) || !c.mul(d).mul(2).equals(b.mul(e))) return { kind: 'parabola' };
  const [square, linear] = a.equals(0) ? [c, e] : [a, d];
  const sign = linear.square().compare(square.mul(f).mul(4));
  if (sign !== 0) return { kind: sign > 0 ? 'parallelLines' : 'nothing' };
  const [x, y] = a.equals(0) ? [b, c.mul(2)] : [a.mul(2), b];
  return { kind: 'line', line: plus(monomial(x, 1, 0), monomial(y, 0, 1), monomial(linear)) };
}

/** Moved to its center, the curve is Ax² + Bxy + Cy² + rest = 0. */
function withCenter([a, b, c, d, e, f]: Coefficients, determinant: Surd): Conic {
  const center = {
    x: b.mul(e).sub(c.mul(d).mul(2)).div(determinant),
    y: b.mul(d).sub(a.mul(e).mul(2)).div(determinant),
  };
  const rest = d.mul(center.x).add(e.mul(center.y)).div(2).add(f);
  // The two eigenvalues multiply to a quarter of the determinant, and the smaller gives the longer axis.
  const larger = (Math.abs(Number(a.add(c))) + Math.hypot(Number(a.sub(c)), Number(b))) / 2;
  const reach = Math.sqrt(Math.abs((4 * Number(rest) * larger) / Number(determinant)));
  if (determinant.sign() < 0) return { kind: rest.equals(0) ? 'crossingLines' : 'hyperbola', center, reach };
  if (rest.sign() === a.sign()) return { kind: 'nothing' };
  return { kind: rest.equals(0) ? 'point' : 'ellipse', center, reach };
}

/** Names the curve of a polynomial of degree 2, exactly. A circle counts as an ellipse. */
export function conicOf(polynomial: Polynomial): Conic {
  const of = (xPower: number, yPower: number): Surd => coefficientOf(polynomial, xPower, yPower);
  const coefficients = [of(2, 0), of(1, 1), of(0, 2), of(1, 0), of(0, 1), of(0, 0)] as const;
  const [a, b, c] = coefficients;
  const determinant = a.mul(c).mul(4).sub(b.square());
  return determinant.equals(0) ? withoutCenter(coefficients) : withCenter(coefficients, determinant);
}
