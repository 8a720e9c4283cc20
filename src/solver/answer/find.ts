import { areSame } from '../../algebra/letters/roots';
import type { Real } from '../../math/real';
import { realIn } from '../model/figure';
import { isFixed, numbersIn, signOf, type Thing } from '../model/things';
import type { Problem } from '../statement/problem';
import { branchesOf, trialsOf, type Branch, type Trial } from './search';

/** The numbers of a thing, the same however its equation is scaled. */
function signature(thing: Thing): Real[] {
  const numbers = numbersIn(thing);
  const scale = thing.kind === 'line' || thing.kind === 'curve' ? numbers.find(signOf) : undefined;
  return numbers.map((value) => (scale ? realIn(value).div(realIn(scale)) : realIn(value)));
}

export function sameThing(one: Thing, other: Thing): boolean {
  if (one.kind === 'word' && other.kind === 'word') return one.says === other.says;
  const [mine, theirs] = [signature(one), signature(other)];
  return (
    one.kind === other.kind &&
    mine.length === theirs.length &&
    mine.every((value, index) => Number.isNaN(Number(value)) || areSame(value, theirs[index] as Real))
  );
}

export const distinctThings = (things: readonly Thing[]): Thing[] =>
  things.filter((thing, index) => things.findIndex((other) => sameThing(thing, other)) === index);

export interface Found {
  readonly branches: readonly Branch[];
  readonly trials: readonly Trial[];
  /** Each distinct result, unless there are endlessly many. */
  readonly things?: readonly Thing[];
  /** The results are in the problem's own letters, since nothing fixes those. */
  readonly inLetters?: boolean;
}

export const askedIn = ({ model, rows }: Branch): Thing => model.row(rows.at(-1) ?? 0).things[0] as Thing;

/** All that the last of these rows can be. */
export function find(problem: Problem, rows: readonly number[]): Found {
  const branches = branchesOf(problem, rows);
  const trials: Trial[] = [];
  const results = (some: readonly Trial[]): Thing[] =>
    distinctThings(some.flatMap(({ thing }) => thing ?? []));
  for (const branch of branches) {
    const isConstant =
      askedIn(branch).kind !== 'word' &&
      isFixed(askedIn(branch)) &&
      branch.stages.some(({ equation }) => !equation);
    const own: Trial[] = [];
    for (const trial of trialsOf(branch)) if (own.push(trial) && trial.thing && isConstant) break;
    trials.push(...own);
    if (isConstant || !own.some(({ thing, freedom }) => thing && freedom > 0)) continue;
    // Within a cell the result is analytic, so it is constant there if a second, unremarkable point gives it again.
    const known = results(own);
    let varies = askedIn(branch).kind === 'word' && known.length > 1;
    for (const { thing } of trialsOf(branch, {}, true))
      if ((varies ||= !!thing && !known.some((one) => sameThing(one, thing)))) break;
    if (varies) return { branches, trials };
  }
  return { branches, trials, things: results(trials) };
}
