import type { Expression } from '../../../algebra/expression';
import type { Values } from '../../../algebra/letters/poly';
import type { Quantity } from '../../../algebra/letters/quantity';
import { askChoice } from '../../../derivation/ask';
import { sentences, universal, type Text } from '../../../i18n/language';
import { Surd } from '../../../math/surd';
import { row as sideBySide } from '../../../notation/arithmetic';
import { math } from '../../../notation/math';
import { DELTA } from '../../../notation/quadratic';
import { Model } from '../../model/model';
import { satisfies, signOf, ZERO, type Circle, type Line } from '../../model/things';
import type { Cause } from '../../statement/faults';
import { rowsBehind, unknownsBehind } from '../../statement/problem';
import { tex, treeOfQuantity } from '../print';
import { valuesLine } from '../roots';
import type { Sheet } from '../sheet';
import { lengthToLine } from './measures';
import { conditionText } from './setUp';

/** Values that the algebra proposed, put back into the problem as it was stated. */
export interface Candidate {
  readonly found: Values;
  readonly model: Model;
  /** Why it is dropped, as the end of a sentence. */
  readonly fault?: Text;
}

const FAULTS: Partial<Record<Cause, Text>> = {
  notACircle: { en: 'the equation is no circle, since $r^2 \\le 0$', zh: '$r^2 \\le 0$，方程不表示圆' },
  badRadius: { en: 'the radius is not above 0', zh: '半径不是正数' },
  noCommonPoint: { en: 'there are no common points, since $\\Delta < 0$', zh: '$\\Delta < 0$，没有交点' },
  onlyOne: { en: 'there is only one common point', zh: '只有一个公共点' },
  noChord: { en: 'the line cuts no chord', zh: '直线与圆不相交，没有弦' },
  noTangent: { en: 'the point is inside the circle', zh: '点在圆内，没有切线' },
  samePoint: { en: 'two of the points coincide', zh: '有两个点重合' },
  collinear: { en: 'the three points are on one line', zh: '三点共线' },
  parallel: { en: 'the lines are parallel', zh: '两直线平行' },
  vertical: { en: 'the line has no slope', zh: '斜率不存在' },
};

function faultAt(model: Model, general: Model, row: number): Text {
  const { fault, things } = model.row(row);
  if (fault) return FAULTS[fault.reason] ?? { en: 'the figure does not exist', zh: '图形不存在' };
  const { en, zh } = conditionText(general.row(row).holds ? general : model, row);
  const [line, circle] = ['line', 'circle'].map((kind) => things.find((thing) => thing.kind === kind));
  const isComparison = model.problem.rows[row]?.statement?.kind === 'comparison';
  const sides = things.flatMap((thing) =>
    thing.kind === 'number' ? tex`$${treeOfQuantity(thing.value)}$` : [],
  );
  const evidence =
    line && circle
      ? tex`$d = ${treeOfQuantity(lengthToLine((circle as Circle).center, line as Line).value)}$, $r = ${treeOfQuantity((circle as Circle).radius)}$`
      : undefined;
  const isMeasured =
    isComparison && sides.length === 2 && things.some(({ word }) => word && word !== 'arithmetic');
  const shown = evidence
    ? universal(evidence)
    : isMeasured
      ? { en: `the sides are ${sides.join(' and ')}`, zh: `两边分别是 ${sides.join(' 和 ')}` }
      : undefined;
  return {
    en: `“${en}” fails${shown ? ` (${shown.en})` : ''}`,
    zh: `不满足“${zh.trim()}”${shown ? `（${shown.zh}）` : ''}`,
  };
}

export function putBack(general: Model, rows: readonly number[], found: Values): Candidate {
  const { problem, choices, implied, facts } = general;
  const letters = rows.flatMap((row) => unknownsBehind(problem, row).flatMap((unknown) => unknown.letters));
  const values = Object.fromEntries(letters.map((letter) => [letter, found[letter] ?? Surd.of(1)]));
  for (const [letter, value] of implied) values[letter] = value.at(values)?.real ?? Surd.of(0);
  const model = new Model(problem, values, choices);
  const isNoCircle = facts.some(
    ({ value, sign, cause }) =>
      cause === 'notACircle' && sign !== '?' && !satisfies(signOf(value.at(values) ?? value) ?? NaN, sign),
  );
  const failed = [...rowsBehind(problem, rows)]
    .sort((one, other) => one - other)
    .find((row) => !model.row(row).holds);
  return {
    found,
    model,
    fault: isNoCircle
      ? FAULTS.notACircle
      : failed === undefined
        ? undefined
        : faultAt(model, general, failed),
  };
}

export const foundLine = ({ found }: Candidate): Expression =>
  sideBySide(
    ...Object.entries(found)
      .sort(([one], [other]) => (one < other ? -1 : 1))
      .map(([letter, value]) => valuesLine(letter, [value])),
  );

/** What the equations left out, or may have brought in. */
export interface Doubts {
  readonly hasInequalities: boolean;
  readonly wasSquared: boolean;
  /** Of a pair of points that was used without being found. */
  readonly discriminant?: Quantity;
}

function deltaAt(discriminant: Quantity, { model }: Candidate): Expression {
  const value = discriminant.at(model.values) ?? ZERO;
  return value.isZero
    ? math`${DELTA} = 0`
    : math`${DELTA} = ${treeOfQuantity(value)} ${signOf(value) === 1 ? '>' : '<'} 0`;
}

/** Says which candidates are dropped, and why. Where none is, it is written only if there was something to check. */
export function writeCheck(
  candidates: readonly Candidate[],
  sheet: Sheet,
  { hasInequalities, wasSquared, discriminant }: Doubts,
): void {
  const dropped = candidates.filter(({ fault }) => fault);
  if (candidates.length === 0 || (dropped.length === 0 && !hasInequalities && !discriminant)) return;
  const named = (candidate: Candidate): string => tex`$${foundLine(candidate)}$`;
  const reasons = dropped.map((one) => ({
    en: `With ${named(one)}, ${one.fault?.en}, so drop it.`,
    zh: `当 ${named(one)} 时，${one.fault?.zh}，舍去。`,
  }));
  const kept = candidates.filter(({ fault }) => !fault);
  const why = wasSquared
    ? {
        en: 'Squaring can bring in a false root, and the equations do not hold every condition.',
        zh: '平方可能产生增根，方程也没有包含全部条件，所以要检验。',
      }
    : {
        en: 'The equations do not hold every condition of the problem.',
        zh: '方程没有包含题目的全部条件，所以要检验。',
      };
  const [first] = dropped;
  sheet.add('solutions', undefined, {
    name: 'check',
    title: { en: 'Put each back into the problem', zh: '代回原题检验' },
    why,
    conclusion: {
      lines: candidates.flatMap((one) =>
        discriminant ? math`${foundLine(one)} \Rightarrow ${deltaAt(discriminant, one)}` : [],
      ),
      text:
        dropped.length > 0
          ? sentences(...reasons)
          : { en: 'Every condition is met, so nothing is dropped.', zh: '经检验，符合题意。' },
    },
    ask:
      first && dropped.length === 1 && kept.length > 0
        ? () =>
            askChoice({
              prompt: { en: 'Which of these must be dropped?', zh: '哪一个应该舍去？' },
              options: Object.fromEntries(
                candidates.map((one, index) => [String(index), { en: named(one), zh: named(one) }]),
              ),
              answer: String(candidates.indexOf(first)),
              mistakes: [],
              hint: {
                en: 'Read the problem again. Which condition has not been used?',
                zh: '再读一遍题目，还有哪个条件没有用到？',
              },
            })
        : undefined,
  });
}
