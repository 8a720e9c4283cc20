import type { Expression } from '../../../algebra/expression';
import { Beyond } from '../../../algebra/letters/budget';
import {
  degreeIn,
  divided,
  isNil,
  isNumber,
  leadIn,
  lettersOf,
  NIL,
  product,
  raised,
  remainder,
  single,
  sub,
} from '../../../algebra/letters/poly';
import { Quantity } from '../../../algebra/letters/quantity';
import { sentences, type Text } from '../../../i18n/language';
import { distance } from '../../../methods/distance';
import { chain } from '../../../notation/arithmetic';
import { math } from '../../../notation/math';
import { R } from '../../../notation/symbols';
import { sameThing } from '../../answer/find';
import type { Result } from '../../answer/result';
import type { Model } from '../../model/model';
import { isFixed, lineValue, minus, norm, number, type Thing } from '../../model/things';
import { goingOnToAnswer } from '../conclusion';
import { pathsBehind } from '../numbers/lines';
import { endsOf } from '../operations';
import { shortForm, symbolFor } from '../phrase';
import { tex, treeOfPoly, treeOfQuantity, treeOfThing } from '../print';
import { Sheet, type SolverStep } from '../sheet';
import { askedIn, isVertical } from './cases';
import { hasRoots } from './demand';
import { express } from './forms';
import { formulaFor, reasonFor, sketchOf } from './measures';
import { writePosition } from './position';
import { called, type Tagged } from './setUp';
import { lengthSketch } from './sketch';

// Questions whose answer does not wait for the unknowns to be found.

const WHY = {
  constant: {
    en: 'No unknown is left, so this holds wherever the figure moves.',
    zh: '结果不含未知数，是一个定值。',
  },
  vertical: {
    en: 'The vertical line, tried apart, gives the same.',
    zh: '斜率不存在时，直接计算，结果相同。',
  },
  letters: {
    en: 'Nothing fixes the letters, so they stay in the answer.',
    zh: '字母的值不能确定，结果用它们表示。',
  },
} satisfies Record<string, Text>;

/** Writes the asked thing in letters. */
export function writeInLetters(asked: Thing, sheet: Sheet): void {
  if (asked.kind !== 'number' || !asked.word) return express(sheet, asked);
  const line = chain(symbolFor(asked), formulaFor(asked, sheet), treeOfThing(asked));
  if (line.kind !== 'chain' || line.parts.length < 2 || sheet.steps.at(-1)?.name.startsWith('pair-symmetric'))
    return;
  sheet.add('asked', undefined, {
    name: 'letters',
    title: { en: 'Write what is asked in letters', zh: '用字母表示所求的量' },
    why: reasonFor(sheet, asked),
    marksAt: sketchOf(asked),
    numbers: [line],
  });
}

/** |PA| · |PB|, for any line through P that cuts a circle at A and B. */
function byPowerOfPoint(asked: Thing, sheet: Sheet): Quantity | undefined {
  const { tree, from = [] } = asked;
  const ends = tree?.kind === 'product' ? from.flatMap((length) => endsOf(length) ?? []) : [];
  const [[p, twin], [one, other]] = [ends.filter(isFixed), ends.filter((end) => !isFixed(end))];
  const [line, circle] = pathsBehind(one, other) ?? [];
  if (p?.kind !== 'point' || p.name !== twin?.name || line?.kind !== 'line' || circle?.kind !== 'circle')
    return undefined;
  if (!isFixed(circle) || !lineValue(line, p).isZero) return undefined;
  sheet.work(circle, p);
  const [{ center }, at, value] = [sheet.centered(circle), sheet.point(p), lineValue(circle, p).abs()];
  const squared = treeOfQuantity(norm(minus(p, circle.center)));
  sheet.add('power', 'line', ...distance(center, at, sheet.style).steps, {
    name: 'product',
    title: { en: 'Use the power of the point', zh: '用圆幂定理' },
    why: {
      en: 'By similar triangles, every line through the point gives the same product. So take the one through the center, whose two parts are that distance plus and minus $r$.',
      zh: '由相似三角形，过这个点的任何一条割线，两段的乘积都相等。取过圆心的那一条，两段分别是这个距离加、减半径。',
    },
    numbers: [
      chain(
        shortForm(asked),
        math`|${math`|${center.name}${at.name}|`}^2 - ${R}^2|`,
        math`|${squared} - ${treeOfQuantity(circle.squared)}|`,
        treeOfQuantity(value),
      ),
    ],
    marksAt: lengthSketch(circle.center, p),
  });
  return value;
}

/** Where the equations are too few to fix the letters, they may still fix the number that is asked for. */
function byEquations(
  asked: Thing & { kind: 'number' },
  equations: readonly Tagged[],
  sheet: Sheet,
): Quantity | undefined {
  if (equations.length >= lettersOf(...equations.map(({ poly }) => poly)).length) return undefined;
  const whole = hasRoots(asked.value) ? asked.value.square() : asked.value;
  const used: Expression[] = [];
  let parts = [whole.top, product(whole.bottom)];
  for (const { poly } of equations) {
    const letter = lettersOf(poly).find((name) => isNumber(leadIn(poly, name)));
    if (!letter) return undefined;
    const monic = divided(poly, leadIn(poly, letter)) ?? poly;
    const top = raised(single(letter), degreeIn(poly, letter));
    used.push(math`${treeOfPoly(top)} = ${treeOfQuantity(Quantity.fraction(sub(top, monic)))}`);
    parts = parts.map((part) => remainder(part, monic, letter));
  }
  const [above = NIL, below = NIL] = parts;
  const rest = isNil(below) ? undefined : whole.with(above).div(whole.with(below));
  if (!rest?.real) return undefined;
  const value = whole === asked.value ? rest : rest.sqrt();
  writeInLetters(asked, sheet);
  const tags = equations.map((one) => tex`$${called(one)}$`);
  sheet.add('asked', undefined, {
    name: 'whole',
    title: { en: 'Put the condition in whole', zh: '整体代入' },
    why: {
      en: `The letters need not be found. Rearrange ${tags.join(' and ')}, and substitute.`,
      zh: `不必求出各个字母，把 ${tags.join('、')} 变形后整体代入。`,
    },
    numbers: [...used, chain(treeOfThing(asked), treeOfQuantity(value))],
  });
  return value;
}

export function withoutSolving(
  asked: Thing,
  equations: readonly Tagged[],
  cases: readonly Model[],
  result: Result,
  sheet: Sheet,
): SolverStep[] | undefined {
  const isFree = equations.length === 0;
  if (asked.kind === 'word')
    return isFree && writePosition(asked, result, sheet) ? goingOnToAnswer(sheet.steps, result) : undefined;
  if (isFree && (isFixed(asked) || result.found?.inLetters)) writeInLetters(asked, sheet);
  else {
    const value =
      asked.kind === 'number' &&
      (isFree ? byPowerOfPoint(asked, sheet) : byEquations(asked, equations, sheet));
    if (!value) return undefined;
    if (result.things.length !== 1 || !sameThing(number(value), result.things[0] as Thing))
      throw new Beyond('methods');
  }
  const upright = isFixed(asked) ? cases.find(isVertical) : undefined;
  const same = upright && askedIn(upright, result.rows);
  const remark = sentences(
    WHY[result.found?.inLetters ? 'letters' : 'constant'],
    same && sameThing(same, asked) ? WHY.vertical : undefined,
  );
  return goingOnToAnswer(sheet.steps, result, remark);
}
