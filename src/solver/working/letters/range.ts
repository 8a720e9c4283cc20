import { Beyond } from '../../../algebra/letters/budget';
import { isNumber, keyOf, single } from '../../../algebra/letters/poly';
import { areSame } from '../../../algebra/letters/roots';
import type { Text } from '../../../i18n/language';
import { valueIn } from '../../answer/range';
import type { Result } from '../../answer/result';
import { realIn } from '../../model/figure';
import type { Model } from '../../model/model';
import { isFixed, type Thing } from '../../model/things';
import { rowsBehind } from '../../statement/problem';
import { answerStep, endingInAnswer } from '../conclusion';
import type { Stretch } from '../print';
import { sourceOf, type Sheet, type SolverStep } from '../sheet';
import { ROUTES, type Question } from './extremes';
import { askedIn } from './find';
import { inequalityStep, stretchesOf } from './inequality';
import { inside, SetUp } from './setUp';

const WHY = {
  all: {
    en: 'Every condition must hold, so keep what they have in common.',
    zh: '各个条件要同时成立，取交集。',
  },
  min: { en: 'Take the least of the values that it can have.', zh: '在所有可能的取值中，取最小的一个。' },
  max: { en: 'Take the greatest of the values that it can have.', zh: '在所有可能的取值中，取最大的一个。' },
  range: { en: 'It takes every value between its bounds.', zh: '两个界之间的值都能取到。' },
  ends: {
    en: 'It takes every value between its bounds. Try each bound itself: the figure may not allow it.',
    zh: '两个界之间的值都能取到；端点要代回检验，图形不一定允许。',
  },
} satisfies Record<string, Text>;

const sameEnd = (one: Stretch['from'] = {}, other: Stretch['from'] = {}): boolean =>
  one.value && other.value ? areSame(realIn(one.value), realIn(other.value)) : !one.value && !other.value;

/** The working is shown only if it comes to the very answer that was found without it. */
function confirm(found: readonly Stretch[], { asking, ranged }: Result, withEnds: boolean): void {
  const known = ranged?.intervals ?? [];
  const agree = (one: Stretch, other?: Stretch): boolean =>
    (['from', 'to'] as const).every(
      (end) => sameEnd(one[end], other?.[end]) && (!withEnds || !one[end].reached === !other?.[end].reached),
    );
  const isRight =
    known.length > 0 && asking !== 'range'
      ? asking === 'min'
        ? sameEnd(found[0]?.from, known[0]?.from)
        : sameEnd(found.at(-1)?.to, known.at(-1)?.to)
      : found.length === known.length && found.every((one, index) => agree(one, known[index]));
  if (!isRight) throw new Beyond('methods');
}

function questionIn(model: Model, rows: readonly number[], asked: Thing, sheet: Sheet): Question {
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
  return { asked, sheet, movers, pathOf };
}

/** The working of `range`, `min` and `max`. */
export function rangeWorking(
  result: Result,
  model: Model,
  sheet: Sheet,
  byDiscriminant: boolean,
): { steps: SolverStep[]; hasOtherWay: boolean } {
  const { rows, asking, reason } = result;
  const asked = askedIn(model, rows);
  if (!asked) throw new Beyond('methods');
  const ended = (why: Text): SolverStep[] => {
    sheet.add('the', undefined, answerStep(result, why));
    return sheet.steps;
  };
  const extreme = asking === 'min' || asking === 'max' ? WHY[asking] : undefined;
  const { top, bottom } = valueIn(asked);
  const letter =
    !isNumber(top) && bottom.length === 0 && keyOf(top) === keyOf(single(top.letter))
      ? top.letter
      : undefined;
  const question = questionIn(model, rows, asked, sheet);
  if (
    !letter ||
    valueIn(asked).atoms[letter] ||
    question.movers.some(
      (mover) =>
        mover.word === 'unknown' ||
        (question.pathOf(mover)?.kind === 'circle' &&
          (mover as Thing & { kind: 'point' }).x.letters.length +
            (mover as Thing & { kind: 'point' }).y.letters.length >
            1),
    )
  ) {
    const found = ROUTES.reduce<Stretch[] | undefined>((known, route) => known ?? route(question), undefined);
    if (!found) throw new Beyond('methods');
    confirm(found, result, false);
    const isClosed = result.intervals.every(({ from, to }) =>
      [from, to].every((end) => !end.value || end.reached),
    );
    return { steps: ended(extreme ?? WHY[isClosed ? 'range' : 'ends']), hasOtherWay: false };
  }
  const setUp = new SetUp(sheet, model, rows, byDiscriminant, (inequality) => {
    const isSolved =
      inequality.lines.length === 1 &&
      inequality.lines[0]?.kind === 'chain' &&
      inequality.lines[0].parts[0]?.kind === 'variable';
    if (!isSolved) sheet.add('range', undefined, inequalityStep(inequality, letter));
  });
  const inequalities = setUp.conditions(true);
  confirm(stretchesOf(inequalities, letter), result, true);
  const isStated =
    inequalities.length === 1 && !extreme && !reason && sheet.steps.at(-1)?.name === 'range-inequality';
  return {
    steps: isStated ? endingInAnswer(sheet.steps, result) : ended(extreme ?? WHY.all),
    hasOtherWay: setUp.hasOtherWay,
  };
}
