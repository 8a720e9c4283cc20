import type { Expression } from '../algebra/expression';
import type { RealLike } from '../math/real';
import { realOf, squareRoot } from '../math/root';
import type { RealPointLike } from '../math/surdPoint';
import { chain } from '../notation/arithmetic';
import { mark, math } from '../notation/math';
import { readable } from '../notation/rounding';
import { D, DX, DY, R } from '../notation/symbols';
import type { Term } from '../notation/terms';
import { comparison, verdictSign, type Compared } from './verdictText';

// Every test ends the same way: two gaps, d², and the comparison. The words around them are each lesson's own.

export const PYTHAGORAS = math`${D}^2 = ${DX}^2 + ${DY}^2`;
export const HIT_TEST = math`${D}^2 \le ${R}^2`;

/** dx and dy, each as `to` minus `from`. */
export function gapLines(
  [to, toTerm]: readonly [RealPointLike, Term],
  [from, fromTerm]: readonly [RealPointLike, Term],
): Expression[] {
  const line = (axis: 'x' | 'y', name: Expression, term: Term): Expression =>
    chain(
      name,
      math`${mark(toTerm, readable(to[axis]))} - ${mark(fromTerm, readable(from[axis]))}`,
      mark(term, readable(realOf(to[axis]).sub(from[axis]))),
    );
  return [line('x', DX, 'dx'), line('y', DY, 'dy')];
}

export function distanceLine({ x, y }: RealPointLike, distanceSquared: RealLike): Expression {
  return math`${D}^2 = ${mark('dx', readable(x))}^2 + ${mark('dy', readable(y))}^2 = ${mark('distance', readable(distanceSquared))}`;
}

export function radiusLine({ radiusSquared }: Pick<Compared, 'radiusSquared'>): Expression {
  return math`${R}^2 = ${mark('radius', readable(squareRoot(radiusSquared)))}^2 = ${mark('radius', readable(radiusSquared))}`;
}

export const comparisonLine = (compared: Compared): Expression =>
  math`${comparison(compared)} \Rightarrow ${D} ${verdictSign(compared)} ${R}`;
