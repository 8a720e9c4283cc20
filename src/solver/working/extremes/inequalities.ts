import { Beyond } from '../../../algebra/letters/budget';
import { plain } from '../../../notation/plain';
import type { Result } from '../../answer/result';
import type { Model } from '../../model/model';
import { meeting } from '../conditions/meeting';
import { inequalityStep, stretchesOf } from '../letters/inequality';
import { SetUp } from '../letters/setUp';
import { jobOf } from '../numbers/method';
import type { Stretch } from '../print';
import { Sheet } from '../sheet';
import { lineAndArc } from './arc';
import { freePointIn, writeHiddenPath } from './hiddenPath';

/** The values of a letter: an inequality for each condition, and what they have in common. */
export function byInequalities(
  letter: string,
  model: Model,
  result: Result,
  sheet: Sheet,
  byDiscriminant: boolean,
): { found: Stretch[]; hasOtherWay: boolean } {
  const { rows } = result;
  const setUp = new SetUp(sheet, model, rows, byDiscriminant, (found) => {
    if (found.sign === '=') return;
    const step = inequalityStep(found, letter);
    if (plain(found.lines.at(-1) ?? '') !== plain(step.conclusion?.lines?.[0] ?? ''))
      sheet.add('range', undefined, step);
  });
  const [only = 0, ...others] = rows.filter(
    (row) => model.problem.rows[row]?.statement?.kind === 'condition',
  );
  const statement = model.problem.rows[only]?.statement;
  const onArc =
    statement?.kind === 'condition' &&
    others.length === 0 &&
    lineAndArc(statement.word, model.row(only).things, setUp);
  if (onArc) return { found: onArc, hasOtherWay: false };
  const mover = freePointIn(rows.flatMap((row) => model.row(row).things));
  // The path that a point is given on needs no equation: it is used as it stands.
  const own = mover?.word === 'unknown' && sheet.isNew(`on ${jobOf(mover)}`) ? (mover.from ?? []) : [];
  const equations = setUp.conditions(true).filter(({ sign }) => sign === '=');
  const [one, other] =
    mover && own.length + equations.length === 2
      ? [...own, ...equations.map((equation) => writeHiddenPath(mover, equation, sheet))]
      : [];
  if (one && other) {
    sheet.remark({ en: 'The point must be on both.', zh: '这个点要同时在两个图形上。' });
    const setting = { sheet, model, row: only, byDiscriminant: false };
    setUp.write(
      'both',
      { en: 'They must have a common point', zh: '它们要有公共点' },
      meeting('meets', one, other, undefined, setting),
    );
  } else if (equations.length > 0) throw new Beyond('methods');
  return {
    found: stretchesOf(
      setUp.found.filter(({ sign }) => sign !== '='),
      letter,
    ),
    hasOtherWay: setUp.hasOtherWay && !one,
  };
}
