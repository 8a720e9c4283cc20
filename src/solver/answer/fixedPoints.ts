import { withinBudget } from '../../algebra/letters/budget';
import { Quantity } from '../../algebra/letters/quantity';
import type { RealPoint } from '../../math/surdPoint';
import { IN_NUMBERS, realPointIn } from '../model/figure';
import { meeting, pointsOf } from '../model/meeting';
import { Model } from '../model/model';
import {
  isFixed,
  lettersIn,
  lineValue,
  thingAt,
  type Circle,
  type Line,
  type Point,
  type Thing,
} from '../model/things';
import type { Problem } from '../statement/problem';

/** The points that a line or circle passes through whatever its unknowns are: where two of the family meet, if all do. */
export function fixedPointsOf(family: Thing): Point[] {
  if ((family.kind !== 'line' && family.kind !== 'circle') || isFixed(family)) return [];
  const [one, other] = [7, 11].map((start) => {
    const values = Object.fromEntries(
      lettersIn(family).map((letter, index) => [letter, Quantity.of(start ** (index + 1)).div(13)]),
    );
    return thingAt({ ...family, side: undefined } as Thing, values) ?? family;
  }) as [Line | Circle, Line | Circle];
  const found = meeting(one, other, IN_NUMBERS);
  return (Array.isArray(found) ? found : pointsOf(found, IN_NUMBERS)).filter(
    (p) => isFixed(p) && lineValue(family, p).isZero,
  );
}

/** For each line or circle that is given by an equation with unknowns. Never throws. */
export function fixedPoints(problem: Problem): { name: string; point: RealPoint }[] {
  const model = new Model(problem);
  return [...problem.names].flatMap(([name, row]) => {
    try {
      const family = withinBudget(() => model.row(row), 0.05).things.find((thing) => thing.name === name);
      return family?.word === 'equation'
        ? withinBudget(() => fixedPointsOf(family), 0.05).map((p) => ({ name, point: realPointIn(p) }))
        : [];
    } catch {
      return [];
    }
  });
}
