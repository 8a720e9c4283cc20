import type { Real } from '../../math/real';
import { Surd } from '../../math/surd';
import { coprime, type Chain } from './eliminate';
import { factorsOf } from './factor';
import {
  degreeIn,
  derivative,
  distinctPolys,
  divided,
  isNil,
  isNumber,
  isPositive,
  leadIn,
  put,
  type Poly,
  type Values,
} from './poly';
import { resultant } from './resultant';
import { areSame, inOrder, realRoots } from './roots';

// Critical values, and a test value between each two, taken letter by letter: a small cylindrical decomposition.

/** A letter is a root of its equation. Without one it is free, and nothing changes between the roots of its cuts. */
export interface Stage {
  readonly letter: string;
  readonly equation?: Poly;
  readonly cuts: readonly Poly[];
}

/** Where, in the later letters, the roots of these come, go or cross. With an equation, only its own roots count. */
function shadow(letter: string, cuts: readonly Poly[], equation?: Poly): Poly[] {
  const all = coprime(equation ? [equation, ...cuts] : cuts).filter((p) => degreeIn(p, letter) > 0);
  const own = equation ? all.filter((p) => divided(equation, p)) : all;
  return own.flatMap((p, index) => [
    leadIn(p, letter),
    ...(degreeIn(p, letter) > 1 ? [resultant(p, derivative(p, letter), letter)] : []),
    ...all
      .filter((other) => !own.slice(0, index + 1).includes(other))
      .map((other) => resultant(p, other, letter)),
  ]);
}

/** The stages of a chain, in the order in which their letters get values: the kept ones first, from the last. */
export function stagesOf(
  { pivots }: Chain,
  letters: readonly string[],
  kept: readonly string[],
  given: readonly Poly[],
): Stage[] {
  const fixed = pivots.map(({ letter }) => letter);
  const order = [...[...new Set([...fixed, ...letters])].filter((letter) => !kept.includes(letter)), ...kept];
  let pending = given;
  return order
    .map((letter, index): Stage => {
      const equation = pivots.find((pivot) => pivot.letter === letter)?.equation;
      const cuts = pending.filter((p) => degreeIn(p, letter) > 0);
      if (order.slice(index + 1).some((later) => !fixed.includes(later))) {
        const cast = distinctPolys(shadow(letter, cuts, equation)).flatMap(factorsOf);
        pending = distinctPolys([...pending.filter((p) => !cuts.includes(p)), ...cast]).filter(
          (p) => !isPositive(p),
        );
      }
      return { letter, equation, cuts };
    })
    .reverse();
}

export const criticalValues = ({ equation, cuts }: Stage, values: Values): Real[] =>
  inOrder((equation ? [equation] : cuts).flatMap((p) => realRoots(put(p, values))));

/** A simple fraction between two values. The `other` one is in sevenths, so that it tells of no coincidence. */
function between(low: Real | undefined, high: Real | undefined, other = false): Surd {
  const from = low ? Number(low) : Number(high ?? 2) - 4;
  const width = (high ? Number(high) : from + 4) - from;
  const target = from + width * (other ? 0.37 : 0.5);
  for (let bottom = other ? 7 : 1; ; bottom *= 2) {
    const top = Math.round(target * bottom);
    if ((Math.abs(top / bottom - target) < width / 4 && (!other || top % 7 !== 0)) || bottom > 1e13)
      return Surd.of(top).div(bottom);
  }
}

/** The intervals and the critical values by turns, from the left: the critical values are at the odd places. */
export const testValues = (critical: readonly Real[], other = false): Real[] => [
  ...critical.flatMap((value, index) => [between(critical[index - 1], value, other), value]),
  between(critical.at(-1), undefined, other),
];

export interface Sample {
  readonly values: Values;
  /** How many of its letters could move a little, with nothing changing. */
  readonly freedom: number;
}

/** A point of every cell that agrees with the values so far. */
export function* samples(
  stages: readonly Stage[],
  values: Values = {},
  other = false,
  freedom = 0,
): Generator<Sample> {
  const [stage, ...rest] = stages;
  if (!stage) return yield { values, freedom };
  const { [stage.letter]: given, ...earlier } = values;
  if (given) {
    const left = stage.equation && put(stage.equation, earlier);
    if (!left || (isNumber(left) ? isNil(left) : realRoots(left).some((root) => areSame(root, given))))
      yield* samples(rest, values, other, freedom);
    return;
  }
  const critical = criticalValues(stage, values);
  const open = stage.equation ? [] : testValues(critical, other).filter((_, index) => index % 2 === 0);
  for (const value of open) yield* samples(rest, { ...values, [stage.letter]: value }, other, freedom + 1);
  for (const value of critical) yield* samples(rest, { ...values, [stage.letter]: value }, other, freedom);
}
