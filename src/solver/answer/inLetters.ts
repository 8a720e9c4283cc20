import { Beyond } from '../../algebra/letters/budget';
import { samples } from '../../algebra/letters/cells';
import type { Pivot } from '../../algebra/letters/eliminate';
import { discriminantOf, factorsOf } from '../../algebra/letters/factor';
import {
  distinctPolys,
  lettersOf,
  partsIn,
  primitive,
  product,
  type Values,
} from '../../algebra/letters/poly';
import { Quantity } from '../../algebra/letters/quantity';
import {
  isFixed,
  lettersIn,
  line,
  number,
  numbersIn,
  ONE,
  thingAt,
  type Point,
  type Thing,
} from '../model/things';
import { unknownsBehind, type Problem } from '../statement/problem';
import { askedIn, sameThing, type Found } from './find';
import { isAt, vanishes, type Traced } from './locus';
import { branchesOf, trialsOf, witness, type Branch, type Targets } from './search';

// Where the conditions fix nothing in numbers, the problem's own letters are taken as given, as a book does. Special
// values of them, such as the a = 0 that makes two points one, are passed over.

type Solution = Readonly<Record<string, Quantity>>;

const ownLetters = (problem: Problem, rows: readonly number[]): string[] => [
  ...new Set(
    rows
      .flatMap((row) => unknownsBehind(problem, row))
      .flatMap(({ kind, letters, isAngle }) => (kind === 'number' && !isAngle ? letters : [])),
  ),
];

const holdsOnly = (thing: Thing, given: readonly string[]): boolean =>
  lettersIn(thing).every((letter) => given.includes(letter));

/** The branches that leave the given letters free. Those letters get their values first. */
const generalBranches = (
  problem: Problem,
  rows: readonly number[],
  given: readonly string[],
  targets: Targets = () => ({}),
): Branch[] =>
  branchesOf(problem, rows, (thing) => ({
    ...targets(thing),
    ...Object.fromEntries(given.map((letter) => [letter, Quantity.letter(letter)])),
  })).filter(({ chain }) => !chain.pivots.some(({ letter }) => given.includes(letter)));

/** Unremarkable values for the first letters, from each cell in which that many of them are free. */
const placesIn = ({ stages }: Branch, letters: number, free = letters): Values[] =>
  [...samples(stages.slice(0, letters), {}, true)].flatMap(({ values, freedom }) =>
    freedom >= free ? [values] : [],
  );

function rootsOf({ letter, equation }: Pivot, known: Solution): Solution[] {
  const parts = partsIn(equation, letter);
  const [c, b, a, square] = [...parts, discriminantOf(parts)].map((part) =>
    Quantity.fraction(part).at(known),
  );
  if (parts.length > 3 || !a || !b || !c || (square ? a : b).isZero) throw new Beyond('methods');
  const roots = square
    ? [-1, 1].map((sign) => square.sqrt().mul(sign).sub(b).div(a).div(2))
    : [c.neg().div(b)];
  return roots.map((root) => ({ ...known, [letter]: root }));
}

function withoutCommonFactor(thing: Thing): Thing {
  if (thing.kind !== 'line') return thing;
  const scale = [thing.b, thing.a].find(({ isZero }) => !isZero) ?? ONE;
  return line(thing.a.div(scale), thing.b.div(scale), thing.c.div(scale));
}

function formulasIn(branch: Branch): Thing[] {
  // The order of two results is of no account where both are given, and the test in numbers tells where it is.
  const orders = numbersIn(askedIn(branch)).flatMap(({ atoms }) =>
    Object.keys(atoms).filter((name) => atoms[name]?.kind === 'either'),
  );
  return branch.chain.pivots
    .reduceRight<Solution[]>(
      (all, pivot) => all.flatMap((known) => rootsOf(pivot, known)),
      [Object.fromEntries(orders.map((name) => [name, ONE]))],
    )
    .flatMap((solution) => thingAt(askedIn(branch), solution) ?? [])
    .flatMap((thing) =>
      thing.kind === 'number' ? [thing, number(thing.value.abs())] : withoutCommonFactor(thing),
    );
}

/** Formulas, each kept only if it is the answer in numbers wherever there is one, and between them all of it. */
function solvedFor(problem: Problem, rows: readonly number[], given: readonly string[]): Found | undefined {
  const branches = generalBranches(problem, rows, given);
  const tests = branches
    .flatMap((branch) => placesIn(branch, given.length))
    .map((values) => ({
      values,
      answers: branches.flatMap((branch) =>
        [...trialsOf(branch, values)].flatMap(({ thing }) => thing ?? []),
      ),
    }))
    .filter(({ answers }) => answers.length > 0);
  const gives = (formula: Thing, values: Values, answer?: Thing): boolean => {
    const thing = thingAt(formula, values);
    return !!thing && !!answer && isFixed(thing) && sameThing(thing, answer);
  };
  const formulas = branches
    .flatMap(formulasIn)
    .filter(
      (formula) =>
        holdsOnly(formula, given) &&
        tests.every(({ values, answers }) => answers.some((answer) => gives(formula, values, answer))),
    )
    .filter(
      (formula, index, all) =>
        !all
          .slice(0, index)
          .some((other) => tests.every(({ values }) => gives(formula, values, thingAt(other, values)))),
    );
  const isComplete = tests.every(({ values, answers }) =>
    answers.every((answer) => formulas.some((formula) => gives(formula, values, answer))),
  );
  return tests.length > 0 && isComplete && !formulas.every(isFixed)
    ? { branches, trials: [], things: formulas, inLetters: true }
    : undefined;
}

/** What the last of these rows is, in the problem's own letters, if those settle it. */
export function findInLetters(
  problem: Problem,
  rows: readonly number[],
  inNumbers: Found,
): Found | undefined {
  const [main] = inNumbers.branches;
  if (!main) return undefined;
  const thing = askedIn(main);
  const given = ownLetters(problem, rows).filter((letter) => letter !== thing.name);
  const isDirect =
    main.chain.pivots.length === 0 && ![...main.model.asked].some((key) => key.startsWith('either'));
  if (thing.kind === 'word' || given.length === 0) return undefined;
  // A line's own equation would only be handed back.
  if (thing.kind === 'line' && thing.word === 'equation') return undefined;
  return isDirect && holdsOnly(thing, given)
    ? { ...inNumbers, things: [withoutCommonFactor(thing)], inLetters: true }
    : solvedFor(problem, rows, given);
}

/** The curve that the last row's point keeps to while the problem's own letters stay as they are. */
export function locusInLetters(problem: Problem, rows: readonly number[]): Traced | undefined {
  const given = ownLetters(problem, rows);
  if (given.length === 0) return undefined;
  const branches = generalBranches(problem, rows, given, (thing) => {
    const { x, y } = thing as Point;
    return { y, x };
  });
  const arcs = branches.flatMap((branch) =>
    placesIn(branch, given.length + 2, given.length + 1).map((values) => ({
      values,
      equation: branch.stages.slice(0, given.length + 2).find((stage) => stage.equation)?.equation,
      isReached: !!witness(branches, values, (thing) => isAt(thing, values)),
    })),
  );
  const reached = arcs.filter(({ isReached }) => isReached);
  const pieces = reached.map(
    ({ equation, values }) => equation && factorsOf(equation).find((p) => vanishes(p, values)),
  );
  if (!pieces.every((piece) => !!piece)) return undefined;
  const whole = primitive(product(distinctPolys(pieces)));
  const isMissed = ({ values, isReached }: (typeof arcs)[number]): boolean =>
    !isReached &&
    vanishes(whole, values) &&
    reached.some((other) => given.every((letter) => values[letter]?.equals(other.values[letter] ?? 0)));
  if (!lettersOf(whole).some((letter) => given.includes(letter))) return undefined;
  const things = [{ kind: 'curve' as const, equation: Quantity.fraction(whole) }];
  return { branches, things, trials: [], leftOut: [], isPartial: arcs.some(isMissed) };
}
