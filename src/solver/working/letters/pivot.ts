import type { Expression } from '../../../algebra/expression';
import { partsIn } from '../../../algebra/letters/poly';
import type { Quantity } from '../../../algebra/letters/quantity';
import { nameTree } from '../../../algebra/read/statementTokens';
import { askPoint } from '../../../derivation/ask';
import { dotMark } from '../../../derivation/marks';
import { row } from '../../../notation/arithmetic';
import { math } from '../../../notation/math';
import { fixedPointsOf } from '../../answer/fixedPoints';
import { realPointIn } from '../../model/figure';
import {
  lettersIn,
  lineValue,
  minus,
  norm,
  ONE,
  point,
  X,
  Y,
  type Line,
  type Point,
  type Thing,
} from '../../model/things';
import { collected, tex, treeOfQuantity, upright } from '../print';
import { zeroLine } from '../roots';
import { labeled, Sheet, sourceOf } from '../sheet';

/** The point that a line passes through whatever its unknown is, with the step that finds it where it is not given. */
export function writePivot(family: Thing, sheet: Sheet): (Point & Thing) | undefined {
  const [fixed] = family.kind === 'line' ? fixedPointsOf(family) : [];
  const given = family.from?.find(
    (part) => fixed && part.kind === 'point' && norm(minus(part, fixed)).isZero,
  );
  if (given) sheet.work(given);
  if (given || !fixed) return given as Point & Thing;
  const pivot = {
    ...fixed,
    name: norm(fixed).isZero ? 'O' : sheet.free(`pivot ${sourceOf(family)}`, 'P', 'Q', 'M'),
  };
  const side = lineValue(family as Line, point(X, Y));
  const [unknown = ''] = lettersIn(family);
  const [parts, name] = [partsIn(side.top, unknown).map((part) => side.with(part)), nameTree(unknown)];
  const grouped = (part: Quantity, power: number): readonly [Quantity, Expression | string] => {
    const [sign, times] = [
      upright(part.top) === part.top ? ONE : ONE.neg(),
      power > 1 ? math`${name}^${String(power)}` : name,
    ];
    return power === 0 || part.isZero ? [part, ''] : [sign, math`${times}${treeOfQuantity(part.mul(sign))}`];
  };
  const why = {
    en: tex`Collect the terms in $${name}$. Where every part is 0, the equation holds whatever $${name}$ is.`,
    zh: tex`按 $${name}$ 整理。各部分都为 0 时，不论 $${name}$ 取何值，方程都成立。`,
  };
  sheet.add('pivot', 'line', {
    name: 'point',
    title: { en: 'Find the point that the line turns about', zh: '求直线所过的定点' },
    why,
    numbers: [
      math`${collected(parts.map(grouped).reverse())} = 0`,
      row(
        ...parts
          .filter((part) => !part.isZero)
          .reverse()
          .map(({ top }) => zeroLine(top)),
      ),
      labeled(nameTree(pivot.name), fixed),
    ],
    marks: [dotMark(realPointIn(fixed), { label: nameTree(pivot.name) })],
    ask: () =>
      askPoint({
        prompt: {
          en: tex`Which point is on the line for every $${name}$?`,
          zh: tex`不论 $${name}$ 取何值，直线都经过哪个点？`,
        },
        answer: realPointIn(fixed),
        mistakes: [],
        hint: why,
      }),
  });
  return pivot;
}
