import { Beyond } from '../../algebra/letters/budget';
import { samples, stagesOf } from '../../algebra/letters/cells';
import { triangulate } from '../../algebra/letters/eliminate';
import { lettersOf, totalDegree, type Poly } from '../../algebra/letters/poly';
import { Quantity } from '../../algebra/letters/quantity';
import { isExactPoly } from '../../algebra/letters/resultant';
import { equationOf, isNearlyZero, point, signOf, valueAt, ZERO, type Path, type Point } from './things';

const AXES = ['y', 'x'];

const isKnownConic = (p: Poly): boolean =>
  isExactPoly(p) && totalDegree(p) <= 2 && lettersOf(p).every((letter) => AXES.includes(letter));

function isOn(path: Path, p: Point): boolean {
  const value = valueAt(path, p) ?? ZERO;
  if (signOf(value) && isNearlyZero(value)) throw new Beyond('methods');
  return signOf(value) === 0;
}

const compare = (p: Point, q: Point): number => signOf(p.x.sub(q.x)) || (signOf(p.y.sub(q.y)) ?? 0);

/** The common points of two conics without unknowns, left to right and then bottom to top. */
export function crossings(one: Path, other: Path): Point[] {
  const equations = [one, other].map((path) => equationOf(path).top);
  if (!equations.every(isKnownConic)) throw new Beyond('methods');
  const found = triangulate(equations, AXES, { pivots: [], nonzero: [], moves: [] }).flatMap((chain) => [
    ...samples(stagesOf(chain, [], AXES, [])),
  ]);
  if (found.some(({ freedom }) => freedom > 0)) throw new Beyond('methods');
  return found
    .map(({ values: { x = 0, y = 0 } }) => point(Quantity.of(x), Quantity.of(y)))
    .filter((p) => isOn(one, p) && isOn(other, p))
    .sort(compare)
    .filter((p, index, all) => index === 0 || compare(all[index - 1] as Point, p) !== 0);
}
