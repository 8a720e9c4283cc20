import { splitAngle } from '../../algebra/letters/angle';
import { Beyond, spend } from '../../algebra/letters/budget';
import { samples, stagesOf, type Stage } from '../../algebra/letters/cells';
import { cleared } from '../../algebra/letters/clear';
import { triangulate, type Chain } from '../../algebra/letters/eliminate';
import { factorsOf } from '../../algebra/letters/factor';
import { distinctPolys, lettersOf, type Poly, type Values } from '../../algebra/letters/poly';
import { Quantity } from '../../algebra/letters/quantity';
import { Surd } from '../../math/surd';
import { realIn } from '../model/figure';
import { Model } from '../model/model';
import { numbersIn, satisfies, signOf, type Thing } from '../model/things';
import { cosineLetter } from '../model/turns';
import { unknownsBehind, type Problem } from '../statement/problem';
import { casesOf } from './scope';

// Algebra only proposes. Whether values are a solution is decided by working the problem, as stated, in numbers.

/** One case of a problem, with its equations in triangular form. */
export interface Branch {
  readonly model: Model;
  readonly rows: readonly number[];
  readonly chain: Chain;
  readonly stages: readonly Stage[];
}

/** Values that were put back into the problem. */
export interface Trial {
  readonly branch: Branch;
  readonly model: Model;
  readonly freedom: number;
  /** The first row that they fail, if any. */
  readonly failed?: number;
  /** What the last row is about. */
  readonly thing?: Thing;
}

/** Names for quantities whose values are sought. They are eliminated last, in this order. */
export type Targets = (thing: Thing) => Readonly<Record<string, Quantity>>;

/** The letters that these rows are solved for. */
const lettersFor = (problem: Problem, rows: readonly number[]): string[] => [
  ...new Set(
    rows
      .flatMap((row) => unknownsBehind(problem, row))
      .flatMap(({ letters, isAngle }) => (isAngle ? letters.map(cosineLetter) : letters)),
  ),
];

export function branchesIn(model: Model, rows: readonly number[], targets: Targets): Branch[] {
  const failure = rows.map((row) => model.row(row)).find(({ holds }) => !holds);
  if (failure?.fault?.reason === 'beyond') throw new Beyond('methods');
  if (failure) return [];
  const [thing] = model.row(rows.at(-1) ?? 0).things;
  const sought = thing ? targets(thing) : {};
  const kept = Object.keys(sought);
  const facts = [
    ...model.facts,
    ...Object.entries(sought).map(([letter, value]) => ({
      value: value.sub(Quantity.letter(letter)),
      sign: '=',
    })),
  ];

  let systems: Poly[][] = [[]];
  const [cuts, nonzero]: [Poly[], Poly[]] = [[], []];
  for (const { value, sign } of facts) {
    const parts = cleared(value);
    cuts.push(...parts.cuts);
    if (sign === '=') systems = systems.flatMap((system) => parts.zeros.map((zero) => [...system, zero]));
    else cuts.push(...parts.zeros.flatMap(factorsOf));
    if (['≠', '<', '>'].includes(sign))
      nonzero.push(
        ...factorsOf(value.top).filter((p) => lettersOf(p).every((letter) => !value.atoms[letter])),
      );
    spend(systems.length * 10);
  }
  // A quantity such as |k − 1| may be constant on one side of a value, and not on the other.
  for (const value of thing ? numbersIn(thing) : [])
    if (thing?.kind !== 'curve' && !value.real)
      cuts.push(...cleared(splitAngle(value)?.cosine ?? value).cuts);

  const letters = lettersFor(model.problem, rows);
  const used = [...facts.map(({ value }) => value), ...(thing ? numbersIn(thing) : [])].flatMap(
    (value) => value.letters,
  );
  return systems
    .flatMap((equations) =>
      triangulate(equations, kept, { pivots: [], nonzero: distinctPolys(nonzero), moves: [] }),
    )
    .map((chain) => ({
      model,
      rows,
      chain,
      stages: stagesOf(
        chain,
        letters.filter((letter) => used.includes(letter)),
        kept,
        distinctPolys(cuts),
      ),
    }));
}

export const branchesOf = (
  problem: Problem,
  rows: readonly number[],
  targets: Targets = () => ({}),
): Branch[] => casesOf(problem, rows).flatMap((model) => branchesIn(model, rows, targets));

function putBack(branch: Branch, found: Values, freedom: number): Trial {
  const { problem, choices, implied } = branch.model;
  spend(60);
  const letters = lettersFor(problem, branch.rows);
  // A letter that nothing depends on may be anything.
  const values = Object.fromEntries(letters.map((letter) => [letter, found[letter] ?? Surd.of(1)]));
  for (const [letter, value] of implied) values[letter] = value.at(values)?.real ?? Surd.of(0);
  const model = new Model(problem, values, choices);
  // In numbers, an equation that is no circle is just another curve.
  const noCircle = branch.model.facts.find(
    ({ value, sign, cause }) =>
      cause === 'notACircle' && sign !== '?' && !satisfies(signOf(value.at(values) ?? value) ?? NaN, sign),
  );
  if (noCircle?.sign === '>' && signOf(noCircle.value.at(values) ?? noCircle.value) === 0)
    model.isOnOpenEdge = true;
  const failed = noCircle?.row ?? branch.rows.find((row) => !model.row(row).holds);
  if (failed !== undefined && (model.isInDoubt || model.row(failed).fault?.reason === 'beyond'))
    throw new Beyond('methods');
  for (const [letter, value] of model.implied) values[letter] = realIn(value);
  return {
    branch,
    model,
    freedom,
    failed,
    thing: failed === undefined ? model.row(branch.rows.at(-1) ?? 0).things[0] : undefined,
  };
}

/** Tries a point of every cell of a branch. With `other`, the points that are free to move are other ones. */
export function* trialsOf(branch: Branch, given: Values = {}, other = false): Generator<Trial> {
  for (const { values, freedom } of samples(branch.stages, given, other))
    yield putBack(branch, values, freedom);
}

/** A solution with these values for the targets, if there is one. */
export function witness(
  branches: readonly Branch[],
  given: Values = {},
  accepts: (thing: Thing) => boolean = () => true,
): Trial | undefined {
  for (const branch of branches)
    for (const trial of trialsOf(branch, given)) if (trial.thing && accepts(trial.thing)) return trial;
  return undefined;
}
