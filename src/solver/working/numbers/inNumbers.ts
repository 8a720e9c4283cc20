import type { Text } from '../../../i18n/language';
import type { Result } from '../../answer/result';
import { Model } from '../../model/model';
import type { Thing } from '../../model/things';
import { answerStep, endingInAnswer } from '../conclusion';
import type { Sheet, SolverStep } from '../sheet';
import { workAbsence } from './absence';
import { circleParts } from './circles';

const WHY = {
  given: { en: 'It can be read from what is given.', zh: '由已知条件直接得到。' },
  named: {
    en: 'Two results are named from left to right, or else from the bottom up.',
    zh: '两个结果按从左到右、从下到上的顺序命名。',
  },
  kept: { en: 'Keep what meets every condition.', zh: '保留符合全部条件的结果。' },
  none: { en: 'Nothing meets every condition.', zh: '没有符合全部条件的结果。' },
} satisfies Record<string, Text>;

/** Writes the way to the thing that a question asks for. */
export function workAsked(asked: Thing, sheet: Sheet): void {
  const [circle] = asked.from ?? [];
  if (circle && (asked.word === 'Center' || asked.word === 'Radius'))
    circleParts(circle, sheet, asked.word === 'Center' ? 'center' : 'radius');
  else if (asked.word === 'Circle' || (asked.kind === 'circle' && asked.word === 'equation'))
    circleParts(asked, sheet, 'equation');
  else sheet.work(asked);
}

/** The working of a question without unknowns. */
export function inNumbers(result: Result, sheet: Sheet): SolverStep[] {
  const { problem, rows, solutions, things } = result;
  const asked = solutions.flatMap(({ thing }) => thing ?? []);
  const [first] = asked;
  if (!first) {
    const tree = problem.rows[rows.at(-1) ?? 0]?.statement?.parts[0];
    if (tree && result.reason === 'nothing') workAbsence(tree, new Model(problem), sheet);
    return sheet.steps.at(-1)?.conclusion?.text
      ? sheet.steps
      : [...sheet.steps, answerStep(result, WHY.none)];
  }
  for (const thing of asked) workAsked(thing, sheet);
  const isOnArc = first.from?.some((path) => 'side' in path && path.side);
  // A circle that is found in some other way ends in its equation, and not in the part that is asked for.
  const isPart = ['Center', 'Radius'].includes(first.word ?? '') && first.from?.[0]?.word === 'Reflect';
  const isWhole =
    !isPart && (first.among?.length ?? 1) === things.length && !isOnArc && result.asking === 'find';
  if (sheet.steps.length > 0 && isWhole) return endingInAnswer(sheet.steps, result);
  return [
    ...sheet.steps,
    answerStep(
      result,
      WHY[
        sheet.steps.length === 0 ? 'given' : rows.length === 1 && first.name && !isOnArc ? 'named' : 'kept'
      ],
    ),
  ];
}
