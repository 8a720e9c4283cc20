import { Beyond } from '../../algebra/letters/budget';
import { samples } from '../../algebra/letters/cells';
import { conicFactor } from '../../algebra/letters/conicFactor';
import { coprime } from '../../algebra/letters/eliminate';
import { factorsOf } from '../../algebra/letters/factor';
import {
  isNil,
  primitive,
  product,
  put,
  totalDegree,
  type Poly,
  type Values,
} from '../../algebra/letters/poly';
import { Quantity } from '../../algebra/letters/quantity';
import { isExactPoly } from '../../algebra/letters/resultant';
import { areSame } from '../../algebra/letters/roots';
import type { Real } from '../../math/real';
import { pathOf } from '../model/equations';
import { IN_NUMBERS, realIn } from '../model/figure';
import { point, signOf, type Point, type Thing } from '../model/things';
import type { Problem } from '../statement/problem';
import { distinctThings } from './find';
import { branchesOf, witness, type Branch, type Trial } from './search';

export interface Traced {
  readonly branches: readonly Branch[];
  /** One curve, or a few points. Left out where the point can fill a whole region. */
  readonly things?: readonly Thing[];
  readonly equation?: Poly;
  /** Single points of the curve that are never reached. */
  readonly leftOut: readonly Point[];
  /** Whole arcs of the curve are never reached. */
  readonly isPartial: boolean;
  readonly trials: readonly Trial[];
}

export const vanishes = (p: Poly, values: Values): boolean =>
  isNil(put(p, values)) || signOf(Quantity.of(put(p, values) as Real)) === 0;
export const isAt = (thing: Thing, values: Values): boolean =>
  (['x', 'y'] as const).every((axis) => areSame(realIn((thing as Point)[axis]), values[axis] as Real));
const placeOf = ({ x, y }: Values): Point => point(Quantity.of(x ?? 0), Quantity.of(y ?? 0));

/** Eliminates all but the point's x and y, and tests every arc and special point of what is left. */
export function locus(problem: Problem, rows: readonly number[]): Traced {
  const branches = branchesOf(problem, rows, (thing) => ({ y: (thing as Point).y, x: (thing as Point).x }));
  const tested = branches.flatMap(({ stages }) =>
    [...samples(stages.slice(0, 2))].map(({ values, freedom }) => ({
      values,
      freedom,
      equations: stages.slice(0, 2).flatMap(({ equation }) => (equation ? factorsOf(equation) : [])),
      trial: witness(branches, values, (thing) => isAt(thing, values)),
    })),
  );
  const reached = tested.filter(({ trial }) => trial);
  const trials = reached.flatMap(({ trial }) => trial ?? []);
  const nothingMore = { branches, trials, leftOut: [], isPartial: false };
  if (reached.some(({ freedom }) => freedom > 1)) return nothingMore;
  const arcs = reached.filter(({ freedom }) => freedom === 1);
  if (arcs.length === 0)
    return { ...nothingMore, things: distinctThings(reached.map(({ values }) => placeOf(values))) };

  // Squaring brings in whole curves that the point never reaches, so only the factor through each arc is kept.
  const pieces: Poly[] = [];
  for (const { equations, values } of arcs) {
    if (pieces.some((piece) => vanishes(piece, values))) continue;
    for (const p of equations.filter((one) => vanishes(one, values)))
      pieces.push((isExactPoly(p) && conicFactor(p, values.x as Real, values.y as Real)) || p);
  }
  const factors = coprime(pieces).filter((factor) => arcs.some(({ values }) => vanishes(factor, values)));
  const equation = primitive(product(factors));
  const isOnIt = ({ values }: { values: Values }): boolean =>
    factors.some((factor) => vanishes(factor, values));
  if (!reached.every(isOnIt)) throw new Beyond('methods');
  const missed = tested.filter((sample) => !sample.trial && isOnIt(sample));
  const isPartial = missed.some(({ freedom }) => freedom > 0);
  if (isPartial && factors.some((factor) => totalDegree(factor) > 2)) throw new Beyond('methods');
  const leftOut = isPartial ? [] : (distinctThings(missed.map(({ values }) => placeOf(values))) as Point[]);
  return {
    branches,
    trials,
    equation,
    things: [pathOf(Quantity.fraction(equation), IN_NUMBERS)],
    leftOut,
    isPartial,
  };
}
