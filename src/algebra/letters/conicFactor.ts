import type { Real } from '../../math/real';
import { Surd } from '../../math/surd';
import {
  add,
  derivative,
  divided,
  fromParts,
  isNil,
  mul,
  NIL,
  partsIn,
  primitive,
  put,
  single,
  sub,
  type Poly,
} from './poly';

const [X, Y] = [single('x'), single('y')];

/**
 * The line or conic that divides a polynomial in x and y and passes through a point of its curve, if there is one.
 * Five terms of the curve's series at that point are enough to fix a conic.
 */
export function conicFactor(p: Poly, x: Real, y: Real): Poly | undefined {
  const shifted = put(p, { x: add(X, x) });
  const rate = put(derivative(shifted, 'y'), { x: NIL, y }) as Real;
  if (!(x instanceof Surd && y instanceof Surd) || isNil(rate)) return undefined;
  const termOf = (series: Poly, power: number): Real => (partsIn(series, 'x')[power] ?? NIL) as Real;
  const terms: Real[] = [y];
  while (terms.length < 5)
    terms.push(
      termOf(put(shifted, { y: fromParts(terms, X) }), terms.length)
        .div(rate)
        .neg(),
    );

  // y² + (b + cx)y must leave no x³ or x⁴ along the curve. Without a y², the curve is a line or an upright parabola.
  const series = fromParts(terms, X);
  const [, , second, third, fourth] = terms as [Real, Real, Real, Real, Real];
  const [cubic, quartic] = [3, 4].map((power) => termOf(mul(series, series), power)) as [Real, Real];
  const determinant = third.square().sub(second.mul(fourth));
  const left = isNil(determinant)
    ? Y
    : mul(
        Y,
        add(
          Y,
          fromParts(
            [quartic.mul(second).sub(cubic.mul(third)), cubic.mul(fourth).sub(quartic.mul(third))].map(
              (top) => top.div(determinant),
            ),
            X,
          ),
        ),
      );
  const right = fromParts(partsIn(put(left, { y: series }), 'x').slice(0, 3), X);
  const factor = primitive(put(sub(left, right), { x: sub(X, x) }));
  return divided(p, factor) && factor;
}
