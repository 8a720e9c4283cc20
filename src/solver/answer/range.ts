import { angleWith, splitAngle, turnOf } from '../../algebra/letters/angle';
import { Beyond } from '../../algebra/letters/budget';
import { criticalValues, testValues, type Stage } from '../../algebra/letters/cells';
import { divided, isNil, keyOf } from '../../algebra/letters/poly';
import { PI, Quantity } from '../../algebra/letters/quantity';
import { areSame, inOrder } from '../../algebra/letters/roots';
import { Approximate, type Real } from '../../math/real';
import { realIn } from '../model/figure';
import type { Model } from '../model/model';
import { ZERO, type Thing } from '../model/things';
import type { Problem } from '../statement/problem';
import type { Asking } from '../statement/statement';
import { withPointsPinned } from './pins';
import { casesOf } from './scope';
import { branchesIn, trialsOf, witness, type Branch, type Trial } from './search';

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
const TARGET = '#';

export const valueIn = (thing?: Thing): Quantity => (thing?.kind === 'number' ? thing.value : ZERO);

interface StandIn {
  /** Cases with the same key can be ranged together. */
  readonly key: string;
  readonly of: (value: Quantity) => Quantity;
  readonly back: (value: Quantity) => Quantity;
  readonly falls: boolean;
}

/** An angle is ranged through its cosine and an area without its π, which leaves the algebra exact. */
function standIn(value: Quantity): StandIn {
  const split = value.real ? undefined : splitAngle(value);
  if (split?.times.real && split.rest.real) {
    return {
      key: [split.times.real, split.rest.real].map(keyOf).join(),
      of: (angle) => turnOf(angle.sub(split.rest).div(split.times))[0],
      back: (cosine) => angleWith(cosine).mul(split.times).add(split.rest),
      falls: split.times.real.sign() > 0,
    };
  }
  const unit = !isNil(value.top) && divided(value.top, PI.top) ? PI : Quantity.of(1);
  return {
    key: keyOf(unit.top),
    of: (whole) => whole.div(unit),
    back: (part) => part.mul(unit),
    falls: false,
  };
}

/** The critical values are found, and each of them and each interval is tested. */
function rangeIn(cases: readonly Model[], rows: readonly number[], { of, back, falls }: StandIn): Ranged {
  const branches = cases.flatMap((model) =>
    branchesIn(model, rows, (thing) => ({ [TARGET]: of(valueIn(thing)) })),
  );
  const critical = inOrder(branches.flatMap(({ stages }) => criticalValues(stages[0] as Stage, {})));
  const reach = (value: Real): Trial | undefined =>
    witness(branches, { [TARGET]: value }, (thing) => areSame(realIn(of(valueIn(thing))), value));
  const tests = testValues(critical).map((value) => ({ value, trial: reach(value) }));
  if (falls) tests.reverse();

  const isOpenAt = (value: Real): boolean =>
    branches.some((branch) =>
      [...trialsOf(branch, { [TARGET]: value })].some(({ model }) => model.isOnOpenEdge),
    );
  const intervals: Interval[] = [];
  const endAt = (index: number, outward: number): End => {
    const end = tests[index % 2 ? index : index + outward];
    // In floats, that no solution was found is not enough to leave an end out.
    if (end?.value instanceof Approximate && !end.trial && !isOpenAt(end.value)) throw new Beyond('methods');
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

/** Negative where the first end lies to the left of the second. `outward` is the side on which a missing end is. */
function order(one: End, other: End, outward: number, otherOutward = outward): number {
  if (!one.value || !other.value) return (one.value ? 0 : outward) - (other.value ? 0 : otherOutward);
  const [mine, theirs] = [realIn(one.value), realIn(other.value)];
  return areSame(mine, theirs) ? 0 : mine.compare(theirs);
}

function united(all: readonly Interval[]): Interval[] {
  const outer = (one: End, other: End, outward: number): End =>
    (order(one, other, outward) * outward || (one.reached ? 1 : -1)) > 0 ? one : other;
  const closedFirst = (one: Interval, other: Interval): number =>
    order(one.from, other.from, -1) || Number(!one.from.reached) - Number(!other.from.reached);
  const kept: Interval[] = [];
  for (const next of [...all].sort(closedFirst)) {
    const last = kept.at(-1);
    const overlap = last
      ? order(last.to, next.from, 1, -1) || (last.to.reached || next.from.reached ? 1 : -1)
      : -1;
    if (last && overlap > 0) kept[kept.length - 1] = { ...last, to: outer(last.to, next.to, 1) };
    else kept.push(next);
  }
  return kept;
}

function allValues(problem: Problem, rows: readonly number[]): Ranged {
  const groups = new Map<string, { stand: StandIn; cases: Model[] }>();
  for (const model of casesOf(problem, rows)) {
    const stand = standIn(valueIn(model.row(rows.at(-1) ?? 0).things[0]));
    groups.set(stand.key, { stand, cases: [...(groups.get(stand.key)?.cases ?? []), model] });
  }
  const parts = [...groups.values()].map(({ cases, stand }) => rangeIn(cases, rows, stand));
  return {
    branches: parts.flatMap(({ branches }) => branches),
    intervals: united(parts.flatMap(({ intervals }) => intervals)),
  };
}

/** The values of the last row's number. For `min` and `max`, only the end that is asked for can be relied on. */
export function range(problem: Problem, rows: readonly number[], asking: Asking = 'range'): Ranged {
  const pinned = withPointsPinned(problem, rows, asking === 'max');
  const ranged = allValues(pinned, rows);
  if (pinned === problem || asking !== 'range') return ranged;
  // As the pinned points go round their circles, they fill all that lies between the least and the greatest.
  const [[low, ...lower], [high, ...higher]] = [
    ranged.intervals,
    allValues(withPointsPinned(problem, rows, true), rows).intervals,
  ];
  if (!low || !high || lower.length + higher.length > 0) return allValues(problem, rows);
  return { ...ranged, intervals: [{ ...low, to: high.to }] };
}
