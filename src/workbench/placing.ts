import { readNumber } from '../algebra';
import type { Real, RealLike } from '../math/real';
import { realOf } from '../math/root';
import { Surd } from '../math/surd';
import { rounded } from '../notation/rounding';
import { formatValue } from '../scene/format';
import { verticalKey, type Placing, type Unknown } from '../solver';

// Where the unknowns stand, as a link holds it: the number of a solution, or values such as k=0.5;slope=vertical.

const VERTICAL = 'vertical';

export type Slid = Readonly<Record<string, RealLike | typeof VERTICAL>>;

export function placingOf(at: string, solutions: readonly Placing[]): Placing {
  const solution = solutions[Number(at) - 1];
  if (solution) return solution;
  const [values, choices]: [Record<string, Real>, Record<string, boolean>] = [{}, {}];
  for (const [letter = '', text = ''] of at ? at.split(';').map((pair) => pair.split('=')) : []) {
    const read = readNumber(text);
    if (text === VERTICAL) choices[verticalKey({ kind: 'line', letters: [letter], row: 0 })] = true;
    else if (read.kind !== 'error') values[letter] = read.value;
  }
  return { values, choices };
}

/** The unknowns' values, with a vertical line's slope saying so. */
function slidOf(unknowns: readonly Unknown[], { values, choices }: Placing): Slid {
  const vertical = unknowns.filter((unknown) => choices?.[verticalKey(unknown)]);
  return { ...values, ...Object.fromEntries(vertical.map(({ letters }) => [letters[0], VERTICAL])) };
}

const written = (value: Slid[string]): string =>
  value === VERTICAL ? value : formatValue(realOf(value).rational ?? Surd.of(rounded(value, 4)));

/** Moves some unknowns. Where that brings them within `reach` of a solution, they all go to it exactly. */
export function slide(
  unknowns: readonly Unknown[],
  from: Placing,
  to: Slid,
  solutions: readonly Placing[],
  reach: number,
): string {
  const near = solutions.findIndex((solution) => {
    const there = slidOf(unknowns, solution);
    return Object.entries(to).every(
      ([letter, value]) =>
        there[letter] === value || Math.abs(Number(there[letter]) - Number(value)) <= reach,
    );
  });
  if (near >= 0) return String(near + 1);
  return Object.entries({ ...slidOf(unknowns, from), ...to })
    .map(([letter, value]) => `${letter}=${written(value)}`)
    .join(';');
}
