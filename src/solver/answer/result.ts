import { attempt, Beyond } from '../../algebra/letters/budget';
import { realIn } from '../model/figure';
import { number, numbersIn, type Thing } from '../model/things';
import type { Problem } from '../statement/problem';
import type { Asking } from '../statement/statement';
import { find, type Found } from './find';
import { findInLetters, locusInLetters } from './inLetters';
import { locus, type Traced } from './locus';
import { range, type Interval, type Ranged } from './range';
import { groupsFor } from './scope';
import { branchesOf, witness, type Trial } from './search';
import { withStandIns } from './standIns';

export type Reason = 'tooFew' | 'contradictory' | 'nothing' | 'unbounded' | 'beyond' | 'budget' | 'broken';

/** What a question came to, and how, before any of it is put into words. */
export interface Result {
  readonly problem: Problem;
  readonly asking: Asking;
  /** The rows that bear on it. The last is its own. */
  readonly rows: readonly number[];
  readonly reason?: Reason;
  readonly things: readonly Thing[];
  readonly intervals: readonly Interval[];
  readonly solutions: readonly Trial[];
  /** A solution for each group of unknowns that it does not depend on. */
  readonly aside: readonly Trial[];
  /** An extreme that is never quite reached. Books give it as the answer all the same. */
  readonly isOnlyApproached?: boolean;
  readonly found?: Found;
  readonly ranged?: Ranged;
  readonly traced?: Traced;
}

function leftToRight(one: Thing, other: Thing): number {
  const theirs = numbersIn(other);
  const gaps = numbersIn(one).map((value, index) => Number(realIn(value)) - Number(theirs[index]?.real));
  return one.kind === 'line' ? 0 : (gaps.find((gap) => Math.abs(gap) > 1e-9) ?? 0);
}

/** For a further way to an answer, whose failure changes nothing. */
function ifPossible<Answer>(work: () => Answer): Answer | undefined {
  const answer = attempt(work, 0.5);
  return answer instanceof Beyond ? undefined : answer;
}

function outcomeOf(problem: Problem, asking: Asking, rows: readonly number[]): Partial<Result> {
  if (asking === 'find') {
    const found = find(problem, rows);
    const solutions = found.trials.filter(({ thing }) => thing);
    if (found.things) return { found, things: [...found.things].sort(leftToRight), solutions };
    const general = ifPossible(() => findInLetters(problem, rows, found));
    return general?.things ? { found: general, things: general.things } : { found, reason: 'tooFew' };
  }
  if (asking === 'locus') {
    const inNumbers = locus(problem, rows);
    const traced = inNumbers.things ? inNumbers : ifPossible(() => locusInLetters(problem, rows));
    return traced?.things
      ? { traced, things: traced.things, solutions: traced.trials }
      : { reason: 'tooFew' };
  }
  const ranged = range(problem, rows, asking);
  const { intervals } = ranged;
  if (asking === 'range')
    return {
      ranged,
      intervals,
      solutions: intervals.flatMap(({ from, to, inside }) => [
        ...new Set([from.reached ?? inside, to.reached ?? inside]),
      ]),
    };
  const end = asking === 'min' ? intervals[0]?.from : intervals.at(-1)?.to;
  if (!end?.value) return { ranged, reason: end && 'unbounded' };
  return {
    ranged,
    things: [number(end.value)],
    solutions: end.reached ? [end.reached] : [],
    isOnlyApproached: !end.reached,
  };
}

/** The problem as it is stated comes first, since the working and the checker follow its letters. */
function outcomeEitherWay(problem: Problem, asking: Asking, rows: readonly number[]): Partial<Result> {
  const restated = ifPossible(() => withStandIns(problem, rows));
  if (!restated) return outcomeOf(problem, asking, rows);
  const direct = attempt(() => outcomeOf(problem, asking, rows), 0.25);
  if (!(direct instanceof Beyond)) return direct;
  return { ...outcomeOf(restated, asking, rows), found: undefined };
}

/** A solution of rows that ask nothing, or why none could be sought. */
const solutionOf = (problem: Problem, rows: readonly number[]): Trial | Beyond | undefined =>
  attempt(() => witness(branchesOf(problem, rows)), 0.25);

export function resultOf(
  problem: Problem,
  question: number,
  asking: Asking,
  broken: ReadonlySet<number>,
): Result {
  const [rows = [question], ...others] = groupsFor(problem, question);
  const blank: Result = { problem, asking, rows, things: [], intervals: [], solutions: [], aside: [] };
  if (rows.some((row) => broken.has(row))) return { ...blank, reason: 'broken' };
  const aside = others
    .filter((group) => !group.some((row) => broken.has(row)))
    .map((group) => solutionOf(problem, group));
  if (aside.includes(undefined)) return { ...blank, reason: 'contradictory' };
  const result = {
    ...blank,
    ...outcomeEitherWay(problem, asking, rows),
    aside: aside.flatMap((trial) => (trial instanceof Beyond ? [] : (trial ?? []))),
  };
  if (result.reason || result.things.length + result.intervals.length > 0) return result;
  return {
    ...result,
    reason: rows.length > 1 && !solutionOf(problem, rows.slice(0, -1)) ? 'contradictory' : 'nothing',
  };
}
