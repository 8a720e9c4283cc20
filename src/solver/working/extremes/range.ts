import { Beyond } from '../../../algebra/letters/budget';
import { areSame } from '../../../algebra/letters/roots';
import type { Text } from '../../../i18n/language';
import { valueIn } from '../../answer/range';
import type { Result } from '../../answer/result';
import { realIn } from '../../model/figure';
import type { Model } from '../../model/model';
import { isFixed, type Thing } from '../../model/things';
import { rowsBehind } from '../../statement/problem';
import { answerStep, goingOnToAnswer } from '../conclusion';
import { inside } from '../contacts';
import { ifPossible } from '../ifPossible';
import { askedIn } from '../letters/cases';
import { letterIn } from '../letters/demand';
import { SetUp } from '../letters/setUp';
import type { Stretch } from '../print';
import { Sheet, sourceOf, type SolverStep } from '../sheet';
import { chordThroughPoint } from './chord';
import { freePointIn, withConditionUsed } from './hiddenPath';
import { byInequalities } from './inequalities';
import { byMirror } from './mirror';
import { byDistanceFromLine, byMovingLine } from './movingLine';
import { inOneLetter } from './oneLetter';
import { distanceFromPath } from './reach';
import type { Question, Route } from './route';
import { bySquaredDistance } from './squaredDistance';
import { byTangents } from './tangents';
import { triangleAtCenter, triangleOnFixedBase } from './triangle';
import { fromTurningLine } from './turningLine';

const WHY = {
  all: {
    en: 'Every condition must hold, so keep what they have in common.',
    zh: '各个条件要同时成立，取交集。',
  },
  min: { en: 'Take the least of the values that it can have.', zh: '在所有可能的取值中，取最小的一个。' },
  max: { en: 'Take the greatest of the values that it can have.', zh: '在所有可能的取值中，取最大的一个。' },
  ends: {
    en: 'A bound that the figure only comes close to is left out.',
    zh: '只能无限接近的端点取不到。',
  },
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

const ROUTES: readonly Route[] = [
  byTangents,
  distanceFromPath,
  fromTurningLine,
  byMirror,
  triangleOnFixedBase,
  triangleAtCenter,
  chordThroughPoint,
  byMovingLine,
  byDistanceFromLine,
  bySquaredDistance,
  inOneLetter,
];

/** Tries each route on a sheet of its own, first on the question as it stands. */
function byRoute(result: Result, model: Model, asked: Thing, blank: Sheet): SolverStep[] | undefined {
  const stated = {
    ...questionIn(model, result.rows, asked),
    asking: result.asking,
    isOnlyApproached: result.isOnlyApproached,
    sheet: blank,
  };
  const firstRoute = (question?: Question): SolverStep[] | undefined => {
    for (const route of question ? ROUTES : []) {
      const sheet = blank.fork();
      const found = ifPossible(() => question && route({ ...question, sheet }));
      if (found && agrees(found, result, false)) return sheet.steps;
    }
    return undefined;
  };
  return firstRoute(stated) ?? firstRoute(withConditionUsed(stated, new SetUp(blank, model, result.rows)));
}

/** The working of `range`, `min` and `max`. */
export function rangeWorking(
  result: Result,
  model: Model,
  sheet: Sheet,
  byDiscriminant: boolean,
): { steps: SolverStep[]; hasOtherWay: boolean } {
  const { rows, asking, reason, intervals } = result;
  const asked = askedIn(model, rows);
  if (!asked) throw new Beyond('methods');
  const extreme = asking === 'min' || asking === 'max' ? WHY[asking] : undefined;
  const letter = letterIn(valueIn(asked));
  const routed =
    letter && !freePointIn([asked]) && !asked.from?.some(({ kind }) => kind === 'circle')
      ? undefined
      : ifPossible(() => byRoute(result, model, asked, sheet.fork()));
  if (routed) {
    const isClosed = intervals.every(({ from, to }) => [from, to].every((end) => !end.value || end.reached));
    const isSeparate = routed.at(-1)?.name === 'extreme-inequality' && extreme;
    return {
      steps: isSeparate
        ? [...routed, answerStep(result, extreme)]
        : goingOnToAnswer(routed, result, isClosed ? undefined : WHY.ends),
      hasOtherWay: false,
    };
  }
  if (!letter) throw new Beyond('methods');
  const { found, hasOtherWay } = byInequalities(letter, model, result, sheet, byDiscriminant);
  if (!agrees(found, result, true)) throw new Beyond('methods');
  const last = sheet.steps.at(-1)?.name;
  const isWhole =
    last === 'arc-count' ||
    (last === 'range-inequality' &&
      sheet.steps.filter(({ name }) => name.includes('-condition')).length === 1 &&
      !extreme &&
      !reason);
  return {
    steps: isWhole
      ? goingOnToAnswer(sheet.steps, result)
      : [...sheet.steps, answerStep(result, extreme ?? WHY.all)],
    hasOtherWay,
  };
}
