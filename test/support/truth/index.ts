import { expect } from 'vitest';
import { hasVariable } from '../../../src/algebra/expression';
import { treeOf } from '../../../src/notation/math';
import { plain } from '../../../src/notation/plain';
import { NO_VALUE } from './arithmetic';
import { isValue, titleOf } from './evaluate';
import { bindLetters, Letters } from './letters';
import { follows, holdsAt, samples } from './relations';
import { claimsOf, statementsIn } from './statements';

// Redoes working as a careful student would, and judges every relation in it.

/** The only reasons for which a relation may go unchecked. */
export const EXCUSES = {
  condition:
    'An inequality that is stated and not claimed: in a step’s `letters`, as a range, or in an unknown.',
  form: 'A formula in a step’s `letters` that has a placeholder in it, has no value, or is not applied in this scene.',
  description: 'An arrow, ⊥ or ∥.',
};

const isInequality = (sign) => '<>≤≥≠'.includes(sign);
const isRange = ({ parts, signs }) =>
  signs.length === 2 && signs.every(isInequality) && parts.map(hasVariable).join() === 'false,true,false';

/** Such as A = C ≠ 0, B = 0, in which even the equations are conditions. */
const isRequirement = ({ isGeneral, line }) => isGeneral && /[≠⇔]/.test(plain(line));

function relationOf(piece) {
  const { parts } = Array.isArray(piece) ? { parts: piece } : treeOf(piece);
  return { left: parts[0], sign: '=', right: parts[1] };
}

const isPoint = (solution) => typeof solution === 'string' || 'kind' in solution;

/** A solution is the values of some letters, or a formula for a point. */
function solutionOf(solution, letters) {
  if (!isPoint(solution)) return new Letters(solution, letters);
  const point = letters.try(treeOf(solution));
  return isValue(point) ? new Letters({}, letters).set('x', point[0]).set('y', point[1]) : [];
}

/** The values that the working itself offers for a letter: k₁ and k₂, or k = 1 ± 2. */
function offeredValues(name, claims, letters) {
  const numbered = [1, 2].map((index) => letters.valueOf(`${name}_${index}`));
  const listed = claims.find(
    ({ cases }) =>
      cases.length > 1 &&
      cases.every(
        ({ left, right }) => titleOf(left, letters.valueOf) === name && isValue(letters.try(right)),
      ),
  );
  const values = numbered.every(Boolean)
    ? numbered
    : (listed?.cases.map(({ right }) => letters.try(right)) ?? []);
  return values.map((value) => new Letters({}, letters).set(name, value));
}

/**
 * A verdict on each relation: `true`, `false`, `unchecked`, or one of the EXCUSES. All `facts` are optional:
 * - `letters`: what letters are worth, such as { r: 5, P: { x, y }, d: '|PC|' }. Others take the value that a line gives them.
 * - `equations`: the curves that the working is about, as formulas or pairs of sides. A line may rearrange or combine them.
 * - `solutions`: lists such as [{ x: 3, y: 4 }, { x: 5, y: 0 }] or ['P_1', 'P_2']. A line may hold at every member of one list.
 * - `unknowns`: the letters of those, if they are not x, y and the solutions' own.
 * - `checks`: what must hold of values that the working only announces, such as '|T - C| = r'. One whose letters have no value is passed over.
 * - `inStep`: by a step's name, letters that mean something else there.
 * - `limits`: letters that an inequality is solved for. At their values its sides must be equal.
 * - `placeholders`: letters of a general form that stand for no number here.
 * - `notApplied`: steps that state a formula, and then say that this scene has no use for it.
 */
export function judgeSteps(steps, facts = {}) {
  const statements = steps.flatMap(statementsIn);
  const shared = new Letters(facts.letters);
  const scoped = new Map();
  const scope = () =>
    Object.entries(facts.inStep ?? {}).forEach(([step, own]) => scoped.set(step, new Letters(own, shared)));
  scope();
  const lettersIn = (step) => scoped.get(step) ?? shared;
  const equations = (facts.equations ?? []).map(relationOf);
  const solutions = (facts.solutions ?? []).filter((list) => list.length > 0);
  const namesIn = ({ left, right }, letters) => [...letters.namesIn(left), ...letters.namesIn(right)];
  // Unknowns range over a curve or a list, so no line can fix them.
  const unknowns = facts.unknowns ?? [
    ...new Set([
      ...(equations.length > 0 ? ['x', 'y'] : []),
      ...solutions.flat().flatMap((one) => (isPoint(one) ? ['x', 'y'] : Object.keys(one))),
    ]),
  ];
  const asserted = statements.filter(
    (statement, index) =>
      !isRequirement(statement) &&
      !(statement.isGeneral && facts.notApplied?.includes(statement.step)) &&
      ![statement, statements[index - 1]].some((one) => one?.after === 'or'),
  );
  bindLetters(asserted, lettersIn, shared, (name) => unknowns.includes(name));
  // A step's own letters may be formulas in those that have only now been bound.
  scope();
  const claims = claimsOf(statements);
  const checks = claimsOf(statementsIn({ name: 'facts', numbers: facts.checks })).filter(
    ({ cases: [one] }) => typeof holdsAt(one, shared) === 'boolean',
  );
  const isOpen = (letters) => (name) => !letters.valueOf(name) && !letters.valueOf(`${name}²`);
  const inEquations = equations.flatMap((equation) => namesIn(equation, shared));
  // Such as t, where its formula divides by zero.
  const hasNoValue = (name) =>
    facts.placeholders?.includes(name) ||
    claims.some(
      ({ cases: [{ left, right }] }) =>
        titleOf(left, shared.valueOf) === name && shared.try(right) === NO_VALUE,
    );

  function verdictOn({ statement, cases }) {
    const letters = lettersIn(statement.step);
    const [{ sign }] = cases;
    if ('→⊥∥'.includes(sign)) return 'description';
    if (isRequirement(statement) || (isInequality(sign) && (statement.isGeneral || isRange(statement))))
      return 'condition';

    if (statement.isGeneral && facts.notApplied?.includes(statement.step)) return 'form';

    const names = [...new Set(cases.flatMap((one) => namesIn(one, letters)))];
    const isAtLimit = names.some((name) => facts.limits?.includes(name)) && isInequality(sign);
    const results = cases.map((one) => holdsAt(isAtLimit ? { ...one, sign: '=' } : one, letters));
    const isAboutLetters = cases.some(({ left }) => hasVariable(left));
    if (isAboutLetters ? results.includes(true) : results.every((result) => result === true)) return 'true';
    const open = names.filter(isOpen(letters));
    if (open.length === 0) return statement.isGeneral && results.includes(NO_VALUE) ? 'form' : 'false';

    const holdsOn = (points) => {
      const table = points.map((point) => cases.map((one) => holdsAt(one, point) === true));
      return (
        points.length > 0 &&
        table.every((row) => row.includes(true)) &&
        cases.every((_, at) => table.some((row) => row[at]))
      );
    };
    const lists = [
      ...solutions.map((list) => list.flatMap((one) => solutionOf(one, letters))),
      ...(open.length === 1 && !unknowns.includes(open[0]) ? [offeredValues(open[0], claims, letters)] : []),
    ];
    if (lists.some(holdsOn)) return 'true';
    const isSolved = lists.some(([point]) => point && open.every((name) => point.valueOf(name)));
    if (isInequality(sign)) return isSolved ? 'false' : 'condition';
    if (samples(open, letters).every((point) => cases.every((one) => holdsAt(one, point) === true)))
      return 'true';
    const isAboutEquations = open.every((name) => inEquations.includes(name));
    if (
      isAboutEquations &&
      cases.length === 1 &&
      follows(cases[0], equations, [...new Set(inEquations.filter(isOpen(letters)))], letters)
    )
      return 'true';
    if (statement.isGeneral && open.some(hasNoValue)) return 'form';
    return isSolved || isAboutEquations ? 'false' : 'unchecked';
  }

  return [...claims, ...checks].map((claim) => ({
    step: claim.statement.step,
    verdict: verdictOn(claim),
    get text() {
      return claim.cases
        .map(({ left, sign, right }) => `${plain(left)} ${sign} ${plain(right)}`)
        .join(' or ');
    },
  }));
}

export const faultsIn = (steps, facts) =>
  judgeSteps(steps, facts)
    .filter(({ verdict }) => verdict !== 'true' && !(verdict in EXCUSES))
    .map(({ step, verdict, text }) => `${step}: ${verdict}: ${text}`);

/** Fails on a relation that is false, and on one that cannot be checked. */
export function expectTrue(steps, facts, about) {
  expect(faultsIn(steps, facts), about).toEqual([]);
}
