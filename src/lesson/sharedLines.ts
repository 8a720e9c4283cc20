import type { Expression } from '../algebra/expression';
import type { Real } from '../math/real';
import { realOf, squareRoot } from '../math/root';
import { calculated, dotProduct } from '../notation/arithmetic';
import { mark, math } from '../notation/math';
import type { Printable, PrintablePoint } from '../notation/rounding';
import { D, DX, DY, R } from '../notation/symbols';
import type { Term } from '../notation/terms';
import { comparison, verdictSign, type Compared } from './verdictText';

// Every test ends the same way: two gaps, d², and the comparison. The words around them are each lesson's own.

export const PYTHAGORAS = math`${D}^2 = ${DX}^2 + ${DY}^2`;
export const HIT_TEST = math`${D}^2 \le ${R}^2`;

const exactly = (number: Printable): Real =>
  realOf(typeof number === 'object' && 'kind' in number ? number.value : number);

/** dx and dy, each as `to` minus `from`. */
export function gapLines(
  [to, toTerm]: readonly [PrintablePoint, Term],
  [from, fromTerm]: readonly [PrintablePoint, Term],
  gap?: PrintablePoint,
): Expression[] {
  const line = (axis: 'x' | 'y', name: Expression, term: Term): Expression => {
    const [end, start] = [to[axis], from[axis]];
    const size = gap?.[axis] ?? exactly(end).sub(exactly(start));
    return math`${name} = ${calculated((show) => math`${mark(toTerm, show(end))} - ${mark(fromTerm, show(start))}`, size, term)}`;
  };
  return [line('x', DX, 'dx'), line('y', DY, 'dy')];
}

export function distanceLine({ x, y }: PrintablePoint, distanceSquared: Printable): Expression {
  return math`${D}^2 = ${calculated((show) => math`${mark('dx', show(x))}^2 + ${mark('dy', show(y))}^2`, distanceSquared, 'distance')}`;
}

export function radiusLine({ radiusSquared }: Pick<Compared, 'radiusSquared'>): Expression {
  return math`${R}^2 = ${calculated((show) => math`${mark('radius', show(squareRoot(radiusSquared)))}^2`, radiusSquared, 'radius')}`;
}

export const comparisonLine = (compared: Compared): Expression =>
  math`${comparison(compared)} \Rightarrow ${D} ${verdictSign(compared)} ${R}`;

/** 7 × 6 + 4 × (−2) = 34 */
export function dotProductLine(
  [one, oneTerm]: readonly [PrintablePoint, Term],
  [other, otherTerm]: readonly [PrintablePoint, Term],
  result: Printable,
): Expression {
  return calculated(
    (show) =>
      dotProduct(
        [{ x: show(one.x), y: show(one.y) }, oneTerm],
        [{ x: show(other.x), y: show(other.y) }, otherTerm],
      ),
    result,
  );
}
