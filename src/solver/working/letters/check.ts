import type { Expression } from '../../../algebra/expression';
import type { Values } from '../../../algebra/letters/poly';
import type { Quantity } from '../../../algebra/letters/quantity';
import { askChoice } from '../../../derivation/ask';
import { sentences, universal, type Text } from '../../../i18n/language';
import { Surd } from '../../../math/surd';
import { row as sideBySide } from '../../../notation/arithmetic';
import { math } from '../../../notation/math';
import { DELTA } from '../../../notation/quadratic';
import { sameThing } from '../../answer/find';
import { Model } from '../../model/model';
import { satisfies, signOf, ZERO } from '../../model/things';
import type { Cause } from '../../statement/faults';
import { rowsBehind, unknownsBehind } from '../../statement/problem';
import { conditionText } from '../conditions/wording';
import { tex, treeOfQuantity } from '../print';
import { valuesLine } from '../roots';
import type { Sheet } from '../sheet';
import { lengthToLine } from './measures';

/** Values that the algebra proposed, put back into the problem as it was stated. */
export interface Candidate {
  readonly found: Values;
  readonly model: Model;
  /** Why it is dropped, as the end of a sentence. */
  readonly fault?: Text;
  /** It fails an equation that it was found from. */
  readonly isFalseRoot?: boolean;
}

const FAULTS: Partial<Record<Cause, Text>> = {
  notACircle: { en: 'the equation is no circle, since $r^2 \\le 0$', zh: '$r^2 \\le 0$，方程不表示圆' },
  badRadius: { en: 'the radius is not above 0', zh: '半径不是正数' },
  noCommonPoint: { en: 'the common points do not exist', zh: '题中的交点不存在' },
  onlyOne: { en: 'there is only one common point', zh: '只有一个公共点' },
  noChord: { en: 'there is no chord', zh: '直线与圆不相交，没有弦' },
  noTangent: { en: 'the point is inside the circle', zh: '点在圆内，没有切线' },
  samePoint: { en: 'two of the points coincide', zh: '有两个点重合' },
  collinear: { en: 'the three points are on one line', zh: '三点共线' },
  parallel: { en: 'the lines are parallel', zh: '两直线平行' },
  vertical: { en: 'the line has no slope', zh: '斜率不存在' },
};

/** What shows that a condition fails. */
function evidenceAt(model: Model, row: number): Text | undefined {
  const { things } = model.row(row);
  const [one, other] = things;
  const [line, circle] = ['line', 'circle'].map((kind) => things.find((thing) => thing.kind === kind));
  if (line?.kind === 'line' && circle?.kind === 'circle')
    return universal(
      tex`$d = ${treeOfQuantity(lengthToLine(circle.center, line).value)}$, $r = ${treeOfQuantity(circle.radius)}$`,
    );
  if (one?.kind === 'line' && other && sameThing(one, other))
    return { en: 'they are the same line', zh: '两直线重合' };
  if (one?.kind !== 'number' || other?.kind !== 'number' || !(one.word || other.word)) return undefined;
  const [left, right] = [one, other].map(({ value }) => tex`$${treeOfQuantity(value)}$`);
  return other.word || other.name
    ? { en: `the sides are ${left} and ${right}`, zh: `两边分别是 ${left} 和 ${right}` }
    : { en: `it is ${left}`, zh: `此时它等于 ${left}` };
}

function faultAt(model: Model, general: Model, row: number): Text {
  const { fault } = model.row(row);
  if (fault) return FAULTS[fault.reason] ?? { en: 'the figure does not exist', zh: '图形不存在' };
  const { en, zh } = conditionText(general.row(row).holds ? general : model, row);
  const shown = evidenceAt(model, row);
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
  // A row that fails whatever the letters are worth is the reason, before any that fails only for these values.
  const inOrder = [...rowsBehind(problem, rows)].sort((one, other) => one - other);
  const failed =
    inOrder.find((row) => !general.row(row).holds) ?? inOrder.find((row) => !model.row(row).holds);
  return {
    found,
    model,
    isFalseRoot: facts.some(({ row, sign }) => row === failed && sign === '=' && !model.row(row).fault),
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

  const why =
    wasSquared && dropped.some(({ isFalseRoot }) => isFalseRoot)
      ? {
          en: 'Squaring can bring in a false root, so test each one.',
          zh: '两边平方可能产生增根，所以要逐个检验。',
        }
      : discriminant
        ? {
            en: 'The two points were taken for granted, and they exist only if $\\Delta > 0$.',
            zh: '前面默认有两个交点，所以要检验 $\\Delta > 0$。',
          }
        : {
            en: 'The equations leave out some of the conditions, so test each solution against the rest.',
            zh: '列方程时没有用到全部条件，所以要逐个检验。',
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
      first && dropped.length === 1 && candidates.length > 1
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
