import { straightMark } from '../../../derivation/marks';
import { math } from '../../../notation/math';
import { realLineIn } from '../../model/figure';
import type { Model } from '../../model/model';
import { isFixed, type Line, type Thing } from '../../model/things';
import { rowsBehind } from '../../statement/problem';
import { inside } from '../contacts';
import { askIdea } from '../idea';
import { treeOfQuantity } from '../print';
import { Sheet } from '../sheet';
import { putBack, type Candidate } from './check';

export const askedIn = (model: Model, rows: readonly number[]): Thing | undefined =>
  model.row(rows.at(-1) ?? 0).things[0];

export const isVertical = ({ choices }: Model): boolean =>
  Object.keys(choices).some((key) => choices[key] && key.startsWith('vertical'));

const [YES, NO] = [
  { en: 'Yes', zh: '符合' },
  { en: 'No', zh: '不符合' },
];

/** A line through a given point has no slope to solve for when it is vertical, so it is simply tried. */
export function tryVertical(model: Model, rows: readonly number[], sheet: Sheet): Candidate[] {
  const candidate = putBack(model, rows, {});
  const lines = [...rowsBehind(model.problem, rows)]
    .flatMap((row) => model.row(row).things.flatMap(inside))
    .filter(({ word, kind }) => word === 'unknown' && kind === 'line');
  const { fault } = candidate;
  const known = lines.filter(isFixed).slice(0, 1) as Line[];
  sheet.add('vertical', 'line', {
    name: 'case',
    title: { en: 'Try the vertical line apart', zh: '单独讨论斜率不存在的情况' },
    why: {
      en: 'A vertical line has no slope, so the equation above leaves it out.',
      zh: '垂直于 $x$ 轴的直线没有斜率，上面所设的方程不包括它。',
    },
    numbers: known.map((line) => math`x = ${treeOfQuantity(line.c.neg())}`),
    marks: known.map((line) => straightMark(realLineIn(line), { term: 'along', dashed: true })),
    conclusion: {
      text: fault
        ? { en: `For a vertical line, ${fault.en}, so it is no solution.`, zh: `此时${fault.zh}，不合题意。` }
        : { en: 'This line meets every condition too.', zh: '这条直线也符合题意。' },
    },
    ask: () =>
      askIdea({
        prompt: {
          en: 'No slope gives the vertical line. Does it meet the conditions?',
          zh: '斜率不存在的直线还没有考虑。它符合题意吗？',
        },
        hint: { en: 'Draw it, and test each condition.', zh: '画出这条直线，逐个检验条件。' },
        right: fault ? NO : YES,
        wrong: [[fault ? YES : NO]],
      }),
  });
  return fault ? [] : [candidate];
}
