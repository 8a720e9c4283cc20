import type { Expression, Relation } from '../../../algebra/expression';
import { isNumber, isPositive, keyOf, lettersOf, type Poly } from '../../../algebra/letters/poly';
import { Quantity } from '../../../algebra/letters/quantity';
import { nameTree } from '../../../algebra/read/statementTokens';
import type { Query } from '../../../derivation/ask';
import { sentences, type Text } from '../../../i18n/language';
import { row as sideBySide } from '../../../notation/arithmetic';
import { math } from '../../../notation/math';
import { plain } from '../../../notation/plain';
import { readOff } from '../../model/equations';
import type { Model } from '../../model/model';
import { isFixed, lettersIn, ZERO, type Thing } from '../../model/things';
import type { Cause } from '../../statement/faults';
import { rowsBehind, unknownsBehind } from '../../statement/problem';
import { entryFor } from '../../statement/vocabulary';
import { contactAt, inside } from '../contacts';
import { askRule } from '../idea';
import { resultNames } from '../numbers/intersections';
import { jobOf } from '../numbers/method';
import { phraseOf, shortForm } from '../phrase';
import { tex } from '../print';
import { zeroLine } from '../roots';
import type { Sheet } from '../sheet';
import { comparison, condition, liesOn, meeting, type Setting, type Stated } from './conditions';
import { barsOf, letterIn, reduce, withoutBars, type Reduced } from './demand';
import { express } from './forms';

/** A reduced demand, with the number by which later steps call it. */
export interface Tagged extends Reduced {
  readonly tag?: number;
}

export const tagOf = (tag: number): Expression => ({ kind: 'group', inner: math`${String(tag)}` });
export const withTag = (line: Expression, tag?: number): Expression =>
  tag ? sideBySide(line, tagOf(tag)) : line;

const RELATIONS: Partial<Record<Relation, readonly [string, string]>> = {
  '=': ['is', '等于'],
  '≠': ['is not', '不等于'],
  '<': ['is less than', '小于'],
  '≤': ['is at most', '不大于'],
  '>': ['is greater than', '大于'],
  '≥': ['is at least', '不小于'],
};

/** A condition's row in words, with no capital and no period. */
export function conditionText(model: Model, row: number): Text {
  const statement = model.problem.rows[row]?.statement;
  const { things } = model.row(row);
  const phrases = things.map(phraseOf);
  if (statement?.kind === 'comparison') {
    const parts = things.map(shortForm);
    if (parts.every((part) => part !== undefined)) {
      const line = tex`$${{ kind: 'chain', parts, signs: statement.signs }}$`;
      return { en: line, zh: ` ${line} ` };
    }
    const [en, zh] = RELATIONS[statement.signs[0] ?? '='] ?? [];
    return { en: `${phrases[0]?.en} ${en} ${phrases[1]?.en}`, zh: `${phrases[0]?.zh}${zh}${phrases[1]?.zh}` };
  }
  const entry =
    statement?.kind === 'condition'
      ? entryFor(
          statement.word,
          things.map(({ kind }) => kind),
          statement.manner,
        )
      : undefined;
  const filled = (language: keyof Text, slot: RegExp): string =>
    entry?.sentence[language].replace(slot, (_, index: string) => phrases[Number(index)]?.[language] ?? '') ??
    '';
  return { en: filled('en', /\{(\d)\}/g), zh: filled('zh', / ?\{(\d)\} ?/g) };
}

const capitalized = ({ en, zh }: Text): Text => ({
  en: en.charAt(0).toUpperCase() + en.slice(1),
  zh: zh.trim(),
});

/** What a construction takes for granted. */
const NEEDS: Partial<Record<Cause, readonly [title: Text, why: Text]>> = {
  notACircle: [
    { en: 'It must be a circle', zh: '方程要表示圆' },
    {
      en: 'With $r^2 = 0$ it would be one point, and with $r^2 < 0$ nothing at all. So $r^2 > 0$.',
      zh: '$r^2 = 0$ 时方程只表示一个点，$r^2 < 0$ 时不表示任何图形，所以必须 $r^2 > 0$。',
    },
  ],
  badRadius: [
    { en: 'It must be a circle', zh: '圆要存在' },
    { en: 'A radius is above 0.', zh: '半径必须大于 0。' },
  ],
  noTangent: [
    { en: 'There must be a tangent', zh: '切线要存在' },
    { en: 'No tangent passes through a point inside the circle.', zh: '过圆内的点没有切线。' },
  ],
  negativeRoot: [
    { en: 'The root must exist', zh: '根式要有意义' },
    { en: 'What is under a square root is never negative.', zh: '被开方数不能是负数。' },
  ],
  divisionByZero: [
    { en: 'The fraction must exist', zh: '分式要有意义' },
    { en: 'A divisor is never 0.', zh: '分母不能为 0。' },
  ],
};

const EQUAL_SQUARES = {
  why: {
    en: 'In a circle’s equation, $x^2$ and $y^2$ have the same coefficient, and $xy$ has none.',
    zh: '圆的方程中，$x^2$ 与 $y^2$ 的系数相等，且不含 $xy$ 项。',
  },
};

const askForCircle = (): Query =>
  askRule(
    { en: 'What must hold for the equation to be a circle at all?', zh: '方程要表示圆，必须满足什么条件？' },
    { en: 'What would a circle of radius 0 look like?', zh: '半径为 0 时，图形还是圆吗？' },
    math`r^2 > 0`,
    [math`r^2 \ge 0`, math`r^2 \ne 0`],
  );

const SQUARED: Text = { en: 'Square both sides, and collect the terms.', zh: '两边平方，整理。' };

/** Turns the conditions of one case into algebra, a step for each. */
export class SetUp {
  readonly found: Tagged[] = [];
  /** The letters that are said to be above 0, and those of them that are radii. */
  readonly positive: readonly string[];
  readonly radii: readonly string[];
  hasOtherWay = false;
  private tags = 0;
  private isSystem: boolean;

  constructor(
    readonly sheet: Sheet,
    readonly model: Model,
    readonly rows: readonly number[],
    private readonly byDiscriminant = false,
    /** Is told of each demand as soon as its step is written. */
    private readonly onFound?: (found: Reduced) => void,
  ) {
    const letters = new Set(
      rows
        .flatMap((row) => model.row(row).things.flatMap(inside))
        .flatMap((thing) => (thing.word === 'unknown' || !thing.word ? lettersIn(thing) : [])),
    );
    this.isSystem = letters.size > 1;
    const above = model.facts.filter(
      ({ sign, row }) => sign === '>' && rowsBehind(model.problem, rows).has(row),
    );
    this.positive = above.flatMap(({ value }) => letterIn(value) ?? []);
    this.radii = above.flatMap(({ value, cause }) => (cause === 'badRadius' && letterIn(value)) || []);
  }

  nextTag(isNeeded = false): number | undefined {
    this.isSystem ||= isNeeded;
    return this.isSystem ? ++this.tags : undefined;
  }

  write(topic: string, title: Text, stated: Stated): void {
    const { why, lines = [], demands, lesson, ask, marksAt, hasOtherWay } = stated;
    const isKnown = (one: Reduced): boolean =>
      this.found.some(({ poly, sign }) => sign === one.sign && keyOf(poly) === keyOf(one.poly));
    const reduced = demands
      .filter(({ left, right }) => !left.sub(right).isZero)
      .map((demand) => ({ ...reduce(withoutBars(demand, this.positive)), signed: demand.signed }))
      .filter((one) => !isKnown(one) && !(isNumber(one.poly) && one.sign !== '='));
    if (reduced.length === 0) return;
    const hasBars = (name: string): boolean =>
      demands.some(({ left, right }) => [left, right].some((side) => side.atoms[barsOf(name)]));
    const since = this.positive
      .filter(hasBars)
      .map(nameTree)
      .map((name) => ({
        en: tex`Since $${name} > 0$, $|${name}|$ is $${name}$.`,
        zh: tex`因为 $${name} > 0$，所以 $|${name}| = ${name}$。`,
      }));
    const tagged = reduced.map((one) => ({ ...one, tag: one.sign === '=' ? this.nextTag() : undefined }));
    this.found.push(...tagged);
    this.hasOtherWay ||= !!hasOtherWay;
    const numbers = [
      ...lines,
      ...tagged.flatMap(({ lines: own, tag }) =>
        own.map((line, index) => (index === own.length - 1 ? withTag(line, tag) : line)),
      ),
    ];
    // A second case keeps the equations that it shares with the first.
    if (this.sheet.isNew(numbers.map((line) => plain(line)).join()))
      this.sheet.add(topic, lesson, {
        name: 'condition',
        title: capitalized(stated.title ?? title),
        why: sentences(why, ...since, reduced.some(({ isSquared }) => isSquared) ? SQUARED : undefined),
        numbers,
        marksAt,
        ask,
      });
    for (const one of tagged) this.onFound?.(one);
  }

  /** With `inequalities`, everything is written. Without, those are left to be checked on the solutions. */
  conditions(inequalities: boolean): Tagged[] {
    const { model, sheet } = this;
    const { problem } = model;
    for (const row of [...rowsBehind(problem, this.rows)].sort((one, other) => one - other)) {
      const statement = problem.rows[row]?.statement;
      if (!statement || unknownsBehind(problem, row).length === 0) continue;
      const { things } = model.row(row);
      const setting = { sheet, model, row, byDiscriminant: this.byDiscriminant };
      this.implied(things, setting, inequalities);
      if (
        statement.kind === 'condition' &&
        (inequalities || ['on', 'touches', 'perp', 'parallel'].includes(statement.word))
      )
        this.write(
          `row${row}`,
          conditionText(model, row),
          condition(statement.word, things, statement.manner, setting),
        );
      if (statement.kind !== 'comparison') continue;
      statement.signs.forEach((sign, at) => {
        if (inequalities || sign === '=')
          this.write(
            `row${row}`,
            conditionText(model, row),
            comparison(things[at] as Thing, sign, things[at + 1] as Thing, sheet),
          );
      });
    }
    return this.found;
  }

  /** What a row says without a condition: a point is on its path, two points exist, an equation is a circle. */
  private implied(things: readonly Thing[], setting: Setting, inequalities: boolean): void {
    const { sheet, model, row } = setting;
    for (const thing of things.flatMap(inside)) {
      const [one, other] = thing.from ?? [];
      if (
        thing.word === 'unknown' &&
        thing.kind === 'point' &&
        one &&
        !contactAt(thing, sheet.contacts) &&
        sheet.isNew(`on ${jobOf(thing)}`)
      ) {
        const [stated, point, path] = [
          liesOn(thing, one, sheet),
          tex`$${sheet.nameOf(thing)}$`,
          phraseOf(one),
        ];
        this.write(
          `row${row}`,
          { en: `${point} is on ${path.en}`, zh: `点 ${point} 在${path.zh}上` },
          stated,
        );
      }
      const isCut =
        ['Intersect', 'Chord'].includes(thing.word ?? '') &&
        one &&
        other &&
        (one.kind !== 'line' || other.kind !== 'line');
      if (
        inequalities &&
        isCut &&
        !contactAt(thing, []) &&
        !(isFixed(one) && isFixed(other)) &&
        sheet.isNew(`cut ${jobOf(thing)}`)
      ) {
        const isTwo = thing.word === 'Chord' || resultNames(thing, sheet).length === 2;
        this.write(
          `row${row}`,
          isTwo
            ? { en: 'There must be two common points', zh: '要有两个交点' }
            : { en: 'There must be a common point', zh: '要有公共点' },
          meeting(isTwo ? 'cuts' : 'meets', one, other, undefined, setting),
        );
      }
    }
    for (const { value, sign, cause } of model.facts.filter((fact) => fact.row === row)) {
      const [title, why] = (cause && NEEDS[cause]) || [];
      const isSquareOfPositive = this.positive.some(
        (name) => value.sub(Quantity.letter(name).square()).isZero,
      );
      const isOwnRadius = model.problem.unknowns.some(
        ({ kind, letters }) => kind === 'circle' && letters[2] === lettersOf(value.top).join(),
      );
      if (
        isSquareOfPositive ||
        !title ||
        !why ||
        sign === '?' ||
        isOwnRadius ||
        !(inequalities || sign === '=') ||
        isPositive(value.top)
      )
        continue;
      const { of } = readOff(things[0]?.typed ?? ZERO);
      const isOfSquares = sign === '=' && of(0, 2).sub(of(2, 0)).sub(value).isZero;
      const [left, right] = isOfSquares ? [of(2, 0), of(0, 2)] : [value, ZERO];
      const isRound = inequalities && of(2, 0).sub(of(0, 2)).isZero;
      if (isRound) express(sheet, ...things.filter(({ kind }) => kind === 'circle'));
      this.write(`row${row}`, title, {
        why,
        demands: [{ left, sign, right }],
        lesson: cause === 'notACircle' ? 'general-form' : undefined,
        ...(cause === 'notACircle' && (sign === '=' ? EQUAL_SQUARES : { ask: askForCircle })),
      });
    }
  }
}

export const called = ({ tag, poly }: Equation): Expression => (tag ? tagOf(tag) : zeroLine(poly));

export interface Equation {
  readonly poly: Poly;
  readonly tag?: number;
  readonly isSplit?: boolean;
  readonly signed?: Quantity;
  /** How it was come to. The last is the one that bears its tag. */
  readonly lines?: readonly Expression[];
}
