import { withinBudget } from '../../../algebra/letters/budget';
import { criticalValues } from '../../../algebra/letters/cells';
import type { Values as Exact } from '../../../algebra/letters/poly';
import { Surd } from '../../../math/surd';
import { resultOf, type Result } from '../../answer/result';
import { branchesOf, trialsOf, type Branch, type Trial } from '../../answer/search';
import { errorsOf } from '../../answer/solveProblem';
import { realIn } from '../../model/figure';
import { Model } from '../../model/model';
import { signOf, type Thing } from '../../model/things';
import { readProblem, unknownsBehind, type Problem } from '../../statement/problem';
import { sceneOf, type Scene } from './scene';
import { distinct, isNear } from './worth';

/** The values that a range or an extreme is taken over. */
export interface Spread {
  /** The problem's letter, if that is what it is of. */
  readonly letter?: string;
  readonly has: (value: number) => boolean;
  readonly ends: readonly number[];
  /** Where any one condition starts or stops holding. */
  readonly critical: readonly number[];
  /** Those that some condition, taken alone, allows. */
  readonly closed: readonly number[];
}

/** Questions that share their solutions. A line is right if it is right for any one part. */
export interface Part {
  readonly results: readonly Result[];
  readonly scenes: readonly Scene[];
  readonly spread?: Spread;
  /** The problem's letters that other parts are about. */
  readonly foreign: readonly string[];
  /** The part again at other values of its letters, whether or not they solve it. */
  readonly at: (values: Exact) => Scene;
}

export interface Solved {
  readonly problem: Problem;
  /** One for each question. Undefined where it could not be answered. */
  readonly results: readonly (Result | undefined)[];
  readonly parts: readonly Part[];
}

/** The numbers that a part's questions come to. */
export const answersIn = ({ results }: Part): number[] =>
  results.flatMap(({ things }) =>
    things.flatMap((thing) => (thing.kind === 'number' && thing.value.real ? Number(thing.value.real) : [])),
  );

const MOST_SAMPLES = 6;

function spreadOf({ ranged, problem, rows }: Result, branches: readonly Branch[]): Spread | undefined {
  if (!ranged) return undefined;
  const asked = problem.rows[rows.at(-1) ?? 0]?.statement?.parts[0];
  const letter = problem.unknowns.find(
    ({ letters }) => asked?.kind === 'variable' && letters[0] === asked.name,
  )?.letters[0];
  const pieces = ranged.intervals.map(({ from, to }) =>
    [from, to].map(({ value, reached }, side) => ({
      at: value ? Number(realIn(value)) : side ? Infinity : -Infinity,
      isIn: !!reached,
    })),
  );
  const critical = letter
    ? ranged.branches.flatMap(({ stages: [stage] }) => (stage ? criticalValues(stage, {}) : []))
    : [];
  const loose = branches.flatMap(({ model }) =>
    model.facts.filter(({ sign }) => sign === '≤' || sign === '≥'),
  );
  const ends = pieces
    .flat()
    .map(({ at }) => at)
    .filter(Number.isFinite);
  return {
    letter,
    has: (value) =>
      pieces.some(
        (piece) =>
          piece.find(({ at }) => isNear(at, value))?.isIn ??
          (value > Number(piece[0]?.at) && value < Number(piece[1]?.at)),
      ),
    ends,
    critical: distinct([...ends, ...critical.map(Number)]),
    closed: critical
      .filter((root) => loose.some(({ value }) => signOf(value.at({ [letter ?? '']: root }) ?? value) === 0))
      .map(Number),
  };
}

/** Solutions that tell of no coincidence come first. */
function samplesOf(branches: readonly Branch[]): Trial[] {
  const found: Trial[] = [];
  for (const other of [true, false])
    for (const branch of branches) {
      let count = 0;
      for (const trial of trialsOf(branch, {}, other)) {
        if (trial.thing && trial.freedom > 0 && found.push(trial) && ++count >= MOST_SAMPLES / 2) break;
      }
    }
  return found.slice(0, MOST_SAMPLES);
}

function partOf(results: readonly Result[]): Part {
  const [result] = results as [Result];
  const { problem, asking, found, ranged } = result;
  const branches = found?.branches ?? branchesOf(problem, result.rows);
  const answers: readonly Thing[] = asking === 'locus' ? result.things : [];
  const spread = spreadOf(result, branches);
  const singles = ranged
    ? ranged.intervals.flatMap(({ from, to }) => [from.reached ?? [], to.reached ?? []].flat())
    : found
      ? branches.flatMap((branch) =>
          branch.stages.every(({ equation }) => equation) ? [...trialsOf(branch)] : [],
        )
      : [];
  const samples = samplesOf(branches);
  const base = (singles.find(({ thing }) => thing) ?? samples[0] ?? result.solutions[0])?.model;
  const at = (values: Exact, role: Scene['role'] = 'single'): Scene =>
    sceneOf(new Model(problem, { ...base?.values, ...values }, base?.choices), role, answers);
  const letter = spread?.letter;
  const scenes = [
    ...singles.map(({ model, thing }) => sceneOf(model, thing ? 'single' : 'rejected', answers)),
    ...samples.map(({ model }) => sceneOf(model, 'sample', answers)),
    ...(letter && ranged ? ranged.intervals : []).flatMap(({ from, to }) =>
      [from, to].flatMap(({ value, reached }) =>
        value && !reached ? at({ [letter ?? '']: value.real ?? Surd.of(0) }, 'edge') : [],
      ),
    ),
  ];
  // Where nothing is found, as when a line misses its circle, the givens are still there.
  if (scenes.length === 0 && problem.unknowns.length === 0) scenes.push(at({}));
  const own = Object.keys(scenes[0]?.letters ?? {});
  const foreign = problem.unknowns
    .flatMap(({ kind, letters }) => (kind === 'number' ? letters : []))
    .filter((one) => !own.includes(one));
  // Line after line is worked from the same wrong root.
  const tried = new Map<string, Scene>();
  function atOnce(values: Exact): Scene {
    const key = Object.entries(values)
      .map(([name, value]) => `${name}=${Number(value)}`)
      .join();
    return tried.get(key) ?? (tried.set(key, at(values)).get(key) as Scene);
  }
  return { results, scenes, spread, foreign, at: atOnce };
}

function attempt<Value>(work: () => Value): Value | undefined {
  try {
    return withinBudget(work);
  } catch {
    return undefined;
  }
}

function solve(text: string): Solved {
  const problem = readProblem(text);
  const broken = new Set(attempt(() => errorsOf(problem))?.map(({ row }) => row));
  const results = problem.rows.flatMap(({ statement }, row) => {
    if (statement?.kind !== 'question') return [];
    const result =
      broken.size > 0 ? undefined : attempt(() => resultOf(problem, row, statement.word, broken));
    return [!result?.reason || result.reason === 'nothing' ? result : undefined];
  });
  const answered = results.filter((result) => result !== undefined);
  const isFixed = ({ rows }: Result): boolean =>
    rows.every((row) => unknownsBehind(problem, row).length === 0);
  const [fixed, open] = [answered.filter(isFixed), answered.filter((result) => !isFixed(result))];
  // What is fixed is in every scene, so it needs no part of its own.
  const groups = open.length > 0 ? open.map((result) => [result, ...fixed]) : fixed.length > 0 ? [fixed] : [];
  const parts = groups.flatMap((group) => attempt(() => partOf(group)) ?? []);
  return {
    problem,
    results: parts.length < groups.length ? results.map(() => undefined) : results,
    parts: parts.filter(({ scenes }) => scenes.length > 0),
  };
}

const MOST_KEPT = 24;
const kept = new Map<string, Solved>();

/** A problem is solved once, however many lines are typed. */
export function solved(text: string): Solved {
  const known = kept.get(text) ?? solve(text);
  kept.delete(text);
  kept.set(text, known);
  if (kept.size > MOST_KEPT) kept.delete(kept.keys().next().value as string);
  return known;
}
