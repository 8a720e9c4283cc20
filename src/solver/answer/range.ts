import { angleWith, splitAngle } from '../../algebra/letters/angle';
import { Beyond } from '../../algebra/letters/budget';
import { criticalValues, testValues, type Stage } from '../../algebra/letters/cells';
import { divided, isNil } from '../../algebra/letters/poly';
import { PI, Quantity } from '../../algebra/letters/quantity';
import { areSame, inOrder } from '../../algebra/letters/roots';
import { Approximate, type Real } from '../../math/real';
import { realIn } from '../model/figure';
import { ZERO, type Thing } from '../model/things';
import type { Problem } from '../statement/problem';
import { casesOf } from './scope';
import { branchesOf, witness, type Branch, type Trial } from './search';

export interface End {
  /** Left out where there is no end. */
  readonly value?: Quantity;
  /** Where it is reached, if it is. */
  readonly reached?: Trial;
}

export interface Interval {
  readonly from: End;
  readonly to: End;
  readonly inside: Trial;
}

export interface Ranged {
  readonly branches: readonly Branch[];
  readonly intervals: readonly Interval[];
}

/** The letter that stands for the quantity. No row can hold it, and it sorts first, so it is the innermost. */
export const TARGET = '#';

export const valueIn = (thing?: Thing): Quantity => (thing?.kind === 'number' ? thing.value : ZERO);

/** An angle is ranged through its cosine and an area without its π, which leaves the algebra exact. */
function standIn(value: Quantity): {
  of: (value: Quantity) => Quantity;
  back: (value: Quantity) => Quantity;
  falls: boolean;
} {
  const split = value.real ? undefined : splitAngle(value);
  if (split?.times.real && split.rest.real) {
    const of = (angle: Quantity): Quantity =>
      splitAngle(angle)?.cosine ??
      Quantity.of(new Approximate(Math.cos(Number(angle.sub(split.rest).div(split.times).real))));
    return {
      of,
      back: (cosine) => angleWith(cosine).mul(split.times).add(split.rest),
      falls: split.times.real.sign() > 0,
    };
  }
  const unit = !isNil(value.top) && divided(value.top, PI.top) ? PI : Quantity.of(1);
  return { of: (whole) => whole.div(unit), back: (part) => part.mul(unit), falls: false };
}

/** All the values of the last row's number: the critical ones are found, and each of them and each interval is tested. */
export function range(problem: Problem, rows: readonly number[]): Ranged {
  const last = rows.at(-1) ?? 0;
  const { of, back, falls } = standIn(valueIn(casesOf(problem, [last])[0]?.row(last).things[0]));
  const branches = branchesOf(problem, rows, (thing) => ({ [TARGET]: of(valueIn(thing)) }));
  const critical = inOrder(branches.flatMap(({ stages }) => criticalValues(stages[0] as Stage, {})));
  const reach = (value: Real): Trial | undefined =>
    witness(branches, { [TARGET]: value }, (thing) => areSame(realIn(of(valueIn(thing))), value));
  const tests = testValues(critical).map((value) => ({ value, trial: reach(value) }));
  if (falls) tests.reverse();

  const intervals: Interval[] = [];
  const endAt = (index: number, outward: number): End => {
    const end = tests[index % 2 ? index : index + outward];
    // Floats cannot show that an end is just missed.
    if (end?.value instanceof Approximate && !end.trial) throw new Beyond('methods');
    return {
      value:
        end &&
        (end.value instanceof Approximate && end.trial
          ? valueIn(end.trial.thing)
          : back(Quantity.of(end.value))),
      reached: end?.trial,
    };
  };
  tests.forEach(({ trial }, start) => {
    if (!trial || tests[start - 1]?.trial) return;
    let stop = start;
    while (tests[stop + 1]?.trial) stop++;
    intervals.push({ from: endAt(start, -1), to: endAt(stop, 1), inside: trial });
  });
  return { branches, intervals };
}
