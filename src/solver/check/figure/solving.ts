import { childrenOf, type Expression } from '../../../algebra/expression';
import { withinBudget } from '../../../algebra/letters/budget';
import { cleared } from '../../../algebra/letters/clear';
import { PI, Quantity } from '../../../algebra/letters/quantity';
import { fractionNear, realRoots } from '../../../algebra/letters/roots';
import { keyOf } from '../../../algebra/valueOf';
import { Approximate, type Real } from '../../../math/real';
import { operate } from '../../model/arithmetic';
import { IN_NUMBERS } from '../../model/figure';
import { number, type Thing } from '../../model/things';
import type { Link } from '../read/claim';
import { quadraticOf } from './plane';
import { distinct, gapOf, isNear, remembered, type Values } from './worth';

// Solves the student's own equations.

export const realNear = (value: number): Real => fractionNear(value) ?? new Approximate(value);

function thingOf(tree: Expression): Thing {
  if (tree.kind === 'number') return number(Quantity.of(tree.value));
  if (tree.kind === 'pi') return number(PI);
  // The model takes x and y for coordinates, which may not divide.
  if (tree.kind === 'variable') return number(Quantity.letter(`#${keyOf(tree)}`));
  if (tree.kind === 'group' || tree.kind === 'positive') return thingOf(tree.inner);
  return operate(tree, childrenOf(tree).map(thingOf), IN_NUMBERS);
}

/** For a link in one letter: the values at which its sides may be equal, or it stops having sides. */
export const turningPoints = remembered(({ left, right }: Link): number[] | undefined => {
  try {
    return withinBudget(() => {
      const gap = thingOf({ kind: 'difference', left, right });
      const { zeros, cuts } = cleared(gap.kind === 'number' ? gap.value : PI);
      return distinct([...zeros, ...cuts].flatMap(realRoots).map(Number));
    }, 0.02);
  } catch {
    return undefined;
  }
});

/** Those values, and one in each stretch between them, in order. */
export function probesAround(values: readonly number[]): number[] {
  const sorted = distinct(values).sort((one, other) => one - other);
  const simple = (low: number, high: number): number => {
    const whole = Math.round((low + high) / 2);
    return whole > low + 1e-6 && whole < high - 1e-6 ? whole : (low + high) / 2;
  };
  const last = sorted.at(-1) ?? 0;
  return [
    ...sorted.flatMap((value, index) => [simple(sorted[index - 1] ?? value - 2, value), value]),
    simple(last, last + 2),
  ];
}

/** The a, b and c of an equation that is quadratic in a letter. */
export function coefficientsOf(
  link: Link,
  letter: string,
  values: Values,
): [number, number, number] | undefined {
  const found = quadraticOf((t) => gapOf(link)({ ...values, [letter]: t }));
  return found && !isNear(found[0], 0) ? found : undefined;
}

/** Gaussian elimination on rows that end with their right sides. The matrix is positive definite. */
function eliminated(rows: number[][]): number[] {
  rows.forEach((pivot, at) => {
    for (const row of rows.filter((other) => other !== pivot)) {
      const times = Number(row[at]) / Number(pivot[at]);
      pivot.forEach((value, column) => (row[column] = Number(row[column]) - times * value));
    }
  });
  return rows.map((row, at) => Number(row.at(-1)) / Number(row[at]));
}

const dot = (u: readonly number[], v: readonly number[]): number =>
  u.reduce((sum, value, index) => sum + value * Number(v[index]), 0);

/** Values for the letters at which all the errors vanish, by Newton's method from the `attempt`th start. */
export function fit(
  letters: readonly string[],
  errors: (values: Values) => number[],
  attempt = 0,
): Values | undefined {
  const named = (place: readonly number[]): Values =>
    Object.fromEntries(letters.map((letter, at) => [letter, Number(place[at])]));
  let place = letters.map((_, at) =>
    attempt === 0 ? 1.3 + at * 0.41 : 9 * Math.sin(attempt * 2.4 + at * 1.7),
  );
  let [least, stalls] = [Infinity, 0];
  for (let round = 0; round < 60 && stalls < 3; round++) {
    const error = errors(named(place));
    const size = Math.sqrt(dot(error, error));
    if (size < 1e-11) return named(place);
    if (!Number.isFinite(size)) return undefined;
    [least, stalls] = size < least * 0.9 ? [size, 0] : [least, stalls + 1];
    const slopes = letters.map((_, at) =>
      errors(named(place.map((value, other) => (other === at ? value + 1e-6 : value)))).map(
        (moved, row) => (moved - Number(error[row])) / 1e-6,
      ),
    );
    // The little extra on the diagonal lets it work with fewer equations than letters.
    const step = eliminated(
      slopes.map((u, at) => [
        ...slopes.map((v, other) => dot(u, v) * (at === other ? 1 + 1e-9 : 1) + (at === other ? 1e-12 : 0)),
        dot(u, error),
      ]),
    );
    place = place.map((value, at) => value - Number(step[at]));
  }
  return least < 1e-8 ? named(place) : undefined;
}
