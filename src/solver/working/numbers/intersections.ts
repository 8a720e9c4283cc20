import type { Expression } from '../../../algebra/expression';
import { Beyond } from '../../../algebra/letters/budget';
import { isNumber } from '../../../algebra/letters/poly';
import { nameTree } from '../../../algebra/read/statementTokens';
import { dotMark } from '../../../derivation/marks';
import type { Step } from '../../../derivation/step';
import { circlesMeet } from '../../../methods/circlesMeet';
import { lineCrossing } from '../../../methods/lineCrossing';
import { lineMeetsCircle } from '../../../methods/lineMeetsCircle';
import { distinct, row } from '../../../notation/arithmetic';
import { math } from '../../../notation/math';
import { realPointIn } from '../../model/figure';
import { point, valueAt, X, Y, ZERO, type Line, type Path, type Point, type Thing } from '../../model/things';
import { equationAt, treeOfQuantity } from '../print';
import { solveFor, valuesLine, zeroLine } from '../roots';
import { labeled, type Sheet } from '../sheet';
import type { Call, Method } from './method';

/** The names that a problem gives to a command's results. */
export function resultNames({ tree }: Thing, { problem }: Sheet): Expression[] {
  const statement = problem.rows.find((one) => one.statement?.parts[0] === tree)?.statement;
  return statement?.kind === 'object' ? statement.names.map(nameTree) : [];
}

/** A line's general point, by x where y is easy to solve for, and else by y. */
export function pointAlong({ a, b, c }: Line): { free: 'x' | 'y'; at: Point; solved: Expression } {
  const byY = b.isZero || (!b.real && !!a.real && !a.isZero);
  const bound = byY ? b.mul(Y).add(c).div(a).neg() : a.mul(X).add(c).div(b).neg();
  return {
    free: byY ? 'y' : 'x',
    at: byY ? point(bound, Y) : point(X, bound),
    solved: math`${byY ? 'x' : 'y'} = ${treeOfQuantity(bound)}`,
  };
}

function withCurve(
  { among = [] }: Call,
  line: Line,
  curve: Path,
  names: readonly Expression[],
  { style: { tex } }: Sheet,
): Step {
  const { free, at, solved } = pointAlong(line);
  const { top } = valueAt(curve, at) ?? ZERO;
  const { lines, roots } = isNumber(top) ? { lines: [], roots: [] } : solveFor(free, top);
  return {
    name: 'points',
    title: { en: 'Find where they meet', zh: '求交点' },
    why: {
      en: tex`On the line, $${solved}$. Put that into the curve’s equation.`,
      zh: tex`把 $${solved}$ 代入曲线的方程。`,
    },
    numbers: isNumber(top)
      ? []
      : distinct([
          equationAt(curve, at),
          roots.length !== 1 && zeroLine(top),
          ...lines,
          roots.length > 0 && valuesLine(free, roots),
        ]),
    conclusion:
      among.length > 0
        ? { lines: [row(...among.map((found, index) => labeled(names[index], found)))] }
        : { text: { en: 'That has no solution, so they do not meet.', zh: '方程无解，所以没有交点。' } },
    marks: among.map((found, index) => dotMark(realPointIn(found as Point), { label: names[index] })),
  };
}

/** A quadratic that factors needs neither Δ nor the formula. */
function byFactoring(steps: readonly [Step, Step, Step], line: Line, circle: Path): readonly Step[] {
  const [substitution, points] = [steps[0], steps[2]];
  const { free, at } = pointAlong(line);
  const { top } = valueAt(circle, at) ?? ZERO;
  const { lines, roots, way } = solveFor(free, top);
  if (roots.length < 2 || !roots.every((root) => root.rational) || way === 'formula') return steps;
  const [en, zh] = way === 'root' ? ['Take the square root', '直接开平方'] : ['Factor it', '因式分解'];
  const why = {
    en: `${en}. Put each $${free}$ back into the line’s equation to get the other coordinate.`,
    zh: `${zh}，求出 $${free}$，再代回直线方程求另一个坐标。`,
  };
  const { ask, conclusion } = points;
  const found = [...lines, valuesLine(free, roots), ...(conclusion?.lines?.slice(-2) ?? [])];
  return [
    substitution,
    { ...points, why, conclusion: { lines: found }, ask: ask && (() => ({ ...ask(), hint: why })) },
  ];
}

export const intersection: Method = (call, sheet) => {
  const [one, other] =
    call.from[1].kind === 'line' && call.from[0].kind !== 'line' ? [call.from[1], call.from[0]] : call.from;
  if (one.kind !== 'line' && (one.kind !== 'circle' || other.kind !== 'circle')) throw new Beyond('methods');
  const { style } = sheet;
  // Substituting needs a circle's equation, but not its center.
  sheet.work(...call.from.filter(({ word }) => word !== 'equation' || sheet.inLetters.size > 0));
  const own = resultNames(call, sheet);
  const count = call.among?.length ?? 0;
  const isArc = call.from.some((path) => 'side' in path && path.side);
  const names = count === 1 && !isArc ? [sheet.christen(call, 'P', 'Q', 'N')] : own.length === 2 ? own : [];
  if (one.kind !== 'line')
    return sheet.add(
      'meeting',
      'two-circles',
      ...circlesMeet(
        sheet.circle(one),
        sheet.circle(other),
        style,
        names,
        nameTree(sheet.free('chord line', 'l', 'n')),
      ).steps,
    );
  if (other.kind === 'line')
    return sheet.add(
      'meeting',
      'line',
      ...lineCrossing(sheet.line(one), sheet.line(other), style, names[0]).steps,
    );
  if (other.kind !== 'circle')
    return sheet.add('meeting', undefined, withCurve(call, one, other as Path, names, sheet));
  if (isArc) sheet.work(other);
  const { steps } = lineMeetsCircle(sheet.line(one), sheet.circle(other), style, names);
  sheet.add('meeting', 'line', ...byFactoring(steps, one, other));
};
