import { Beyond } from '../../../algebra/letters/budget';
import { lettersOf, partsIn } from '../../../algebra/letters/poly';
import { Quantity } from '../../../algebra/letters/quantity';
import { areSame } from '../../../algebra/letters/roots';
import { nameOf, nameTree } from '../../../algebra/read/statementTokens';
import type { Text } from '../../../i18n/language';
import { chain } from '../../../notation/arithmetic';
import { plain } from '../../../notation/plain';
import { valueIn } from '../../answer/range';
import type { Result } from '../../answer/result';
import { realIn } from '../../model/figure';
import type { Model } from '../../model/model';
import { isFixed, lettersIn, number, ZERO, type Point, type Thing } from '../../model/things';
import { rowsBehind } from '../../statement/problem';
import { attempt } from '../attempt';
import { answerStep, goingOnToAnswer } from '../conclusion';
import { inside } from '../contacts';
import { meeting } from '../letters/conditions';
import { letterIn } from '../letters/demand';
import { askedIn } from '../letters/find';
import { inequalityStep, stretchesOf } from '../letters/inequality';
import { SetUp } from '../letters/setUp';
import { symbolFor } from '../phrase';
import { substituted, tex, treeOfQuantity, treeOfThing, type Stretch } from '../print';
import { Sheet, sourceOf, type SolverStep } from '../sheet';
import { lineAndArc } from './arc';
import { chordThroughPoint } from './chord';
import { writeHiddenPath } from './hiddenPath';
import { byMirror } from './mirror';
import { byMovingLine } from './movingLine';
import { inOneLetter } from './oneLetter';
import { distanceFromPath } from './reach';
import type { Question, Route } from './route';
import { bySquaredDistance } from './squaredDistance';
import { byTangents } from './tangents';
import { triangleOnFixedBase } from './triangle';

const WHY = {
  all: {
    en: 'Every condition must hold, so keep what they have in common.',
    zh: '各个条件要同时成立，取交集。',
  },
  min: { en: 'Take the least of the values that it can have.', zh: '在所有可能的取值中，取最小的一个。' },
  max: { en: 'Take the greatest of the values that it can have.', zh: '在所有可能的取值中，取最大的一个。' },
  ends: {
    en: 'A bound at which the figure breaks down is left out.', zh: '图形在某个界处不存在时，这个界取不到。' },
} satisfies Record<string, Text>;

const sameEnd = (one: Stretch['from'] = {}, other: Stretch['from'] = {}): boolean =>
  one.value && other.value ? areSame(realIn(one.value), realIn(other.value)) : !one.value && !other.value;

/** The working is shown only if it comes to the very answer that was found without it. */
function agrees(found: readonly Stretch[], { asking, ranged }: Result, withEnds: boolean): boolean {
  const known = ranged?.intervals ?? [];
  const agree = (one: Stretch, other?: Stretch): boolean =>
    (['from', 'to'] as const).every(
      (end) => sameEnd(one[end], other?.[end]) && (!withEnds || !one[end].reached === !other?.[end].reached),
    );
  return known.length > 0 && asking !== 'range'
      ? asking === 'min'
        ? sameEnd(found[0]?.from, known[0]?.from)
        : sameEnd(found.at(-1)?.to, known.at(-1)?.to)
      : found.length === known.length && found.every((one, index) => agree(one, known[index]));
  
}

function questionIn(model: Model, rows: readonly number[], asked: Thing): Omit<Question, 'asking' | 'sheet'> {
  const { problem } = model;
  const held = [...rowsBehind(problem, rows)].flatMap((row) => {
    const [statement, { things }] = [problem.rows[row]?.statement, model.row(row)];
    const isOn = statement?.kind === 'condition' && statement.word === 'on';
    return isOn
      ? [things]
      : things
          .flatMap(inside)
          .flatMap((thing) =>
            thing.word === 'unknown' && thing.kind === 'point' && thing.from?.[0]
              ? [[thing, thing.from[0]]]
              : [],
          );
  });
  const sources = held.map(([mover]) => mover && sourceOf(mover) + mover.name);
  const movers = held.flatMap(([mover], index) =>
    mover && sources.indexOf(sources[index]) === index ? mover : [],
  );
  const pathOf = (point: Thing): Thing | undefined =>
    held.find(
      ([mover, path]) =>
        mover && path && mover.tree === point.tree && isFixed(path) && !('side' in path && path.side),
    )?.[1];
  return { asked, movers, pathOf };
}


const ROUTES: readonly Route[] = [byTangents, distanceFromPath, byMirror, triangleOnFixedBase, chordThroughPoint, byMovingLine, bySquaredDistance, inOneLetter];

/** The one point behind these things whose coordinates are two free letters. */
const freePointIn = (things: readonly Thing[]): (Point & Thing) | undefined =>
  things.flatMap(inside).find((thing): thing is Point & Thing => thing.kind === 'point' && !!letterIn(thing.x) && !!letterIn(thing.y) && lettersIn(thing).length === 2);

/** The question again, after its one equation has been used to hold a point to a path, or to get rid of a letter. */
function withConditionUsed(question: Question, setUp: SetUp): Question | undefined {
  const { asked, sheet } = question;
  const [equation, more] = setUp.conditions(false);
  if (!equation || more) return undefined;
  const mover = freePointIn([asked]);
  const path = mover && writeHiddenPath(mover, equation, sheet);
  if (path) return { ...question, movers: [mover], pathOf: (thing) => (thing.tree === mover.tree ? path : undefined) };
  const letter = lettersOf(equation.poly).at(-1) ?? '';
  const [rest = ZERO, times = ZERO, higher] = partsIn(equation.poly, letter).map((part) => Quantity.fraction(part));
  const given = times.real && !higher ? rest.div(times).neg() : undefined;
  const value = given && valueIn(asked).at({ [letter]: given });
  if (!value) return undefined;
  const put = tex`$${nameTree(letter)} = ${treeOfQuantity(given)}$`;
  sheet.add('extreme', undefined, {
    name: 'substitute',
    title: { en: 'Leave one letter', zh: '消元，化为一个字母的函数' },
    why: { en: `The condition gives ${put}. Put that in.`, zh: `由条件得 ${put}，代入所求的式子。` },
    numbers: [chain(symbolFor(asked), substituted(treeOfThing(asked), { [nameOf(nameTree(letter))]: treeOfQuantity(given) }), treeOfQuantity(value))],
  });
  return { ...question, asked: number(value) };
}

/** Tries each route on a sheet of its own, first on the question as it stands. */
function byRoute(result: Result, model: Model, asked: Thing, blank: Sheet): SolverStep[] | undefined {
  const stated = { ...questionIn(model, result.rows, asked), asking: result.asking, sheet: blank };
  const firstRoute = (question?: Question): SolverStep[] | undefined => {
    for (const route of question ? ROUTES : []) {
      const sheet = blank.fork();
      const found = attempt(() => question && route({ ...question, sheet }));
      if (found && agrees(found, result, false)) return sheet.steps;
    }
    return undefined;
  };
  return firstRoute(stated) ?? firstRoute(withConditionUsed(stated, new SetUp(blank, model, result.rows)));
}

/** The values of a letter: an inequality for each condition, and what they have in common. */
function byInequalities(letter: string, model: Model, result: Result, sheet: Sheet, byDiscriminant: boolean): { found: Stretch[]; hasOtherWay: boolean } {
  const { rows } = result;
  const setUp = new SetUp(sheet, model, rows, byDiscriminant, (found) => {
    if (found.sign === '=') return;
    const step = inequalityStep(found, letter);
    if (plain(found.lines.at(-1) ?? '') !== plain(step.conclusion?.lines?.[0] ?? '')) sheet.add('range', undefined, step);
  });
  const [only = 0, ...others] = rows.filter((row) => model.problem.rows[row]?.statement?.kind === 'condition');
  const statement = model.problem.rows[only]?.statement;
  const onArc = statement?.kind === 'condition' && others.length === 0 && lineAndArc(statement.word, model.row(only).things, setUp);
  if (onArc) return { found: onArc, hasOtherWay: false };
  const equations = setUp.conditions(true).filter(({ sign }) => sign === '=');
  const mover = freePointIn(rows.flatMap((row) => model.row(row).things));
  const [one, other] = equations.length === 2 && mover ? equations.map((equation) => writeHiddenPath(mover, equation, sheet)) : [];
  if (one && other) {
    sheet.remark({ en: 'The point must be on both.', zh: '这个点要同时在两个图形上。' });
    const setting = { sheet, model, row: only, byDiscriminant: false };
    setUp.write('both', { en: 'They must have a common point', zh: '它们要有公共点' }, meeting('meets', one, other, undefined, setting));
  } else if (equations.length > 0) throw new Beyond('methods');
  return { found: stretchesOf(setUp.found.filter(({ sign }) => sign !== '='), letter), hasOtherWay: setUp.hasOtherWay && !one };
}

/** The working of `range`, `min` and `max`. */
export function rangeWorking(result: Result, model: Model, sheet: Sheet, byDiscriminant: boolean): { steps: SolverStep[]; hasOtherWay: boolean } {
  const { rows, asking, reason, intervals } = result;
  const asked = askedIn(model, rows);
  if (!asked) throw new Beyond('methods');
  const extreme = asking === 'min' || asking === 'max' ? WHY[asking] : undefined;
  const letter = letterIn(valueIn(asked));
  const routed = letter && !freePointIn([asked]) && !asked.from?.some(({ kind }) => kind === 'circle') ? undefined : attempt(() => byRoute(result, model, asked, sheet.fork()));
  if (routed) {
    const isClosed = intervals.every(({ from, to }) => [from, to].every((end) => !end.value || end.reached));
    const isSeparate = routed.at(-1)?.name === 'extreme-inequality' && extreme;
    return { steps: isSeparate ? [...routed, answerStep(result, extreme)] : goingOnToAnswer(routed, result, isClosed ? undefined : WHY.ends), hasOtherWay: false };
  }
  if (!letter) throw new Beyond('methods');
  const { found, hasOtherWay } = byInequalities(letter, model, result, sheet, byDiscriminant);
  if (!agrees(found, result, true)) throw new Beyond('methods');
  const last = sheet.steps.at(-1)?.name;
  const isWhole = last === 'arc-count' || (last === 'range-inequality' && sheet.steps.filter(({ name }) => name.includes('-condition')).length === 1 && !extreme && !reason);
  return { steps: isWhole ? goingOnToAnswer(sheet.steps, result) : [...sheet.steps, answerStep(result, extreme ?? WHY.all)], hasOtherWay };
}
