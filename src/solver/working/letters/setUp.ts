import type { Expression } from '../../../algebra/expression';
import { isNumber, isPositive, keyOf, lettersOf, type Poly } from '../../../algebra/letters/poly';
import { Quantity } from '../../../algebra/letters/quantity';
import { nameTree } from '../../../algebra/read/statementTokens';
import type { Ask } from '../../../derivation/ask';
import { sentences, type Text } from '../../../i18n/language';
import { row as sideBySide } from '../../../notation/arithmetic';
import { math } from '../../../notation/math';
import { plain } from '../../../notation/plain';
import { readOff } from '../../model/equations';
import type { Model } from '../../model/model';
import { isFixed, lettersIn, ZERO, type Thing } from '../../model/things';
import { rowsBehind, unknownsBehind } from '../../statement/problem';
import { comparison } from '../conditions/comparison';
import { condition } from '../conditions/condition';
import { liesOn } from '../conditions/liesOn';
import { meeting } from '../conditions/meeting';
import { askForCircle, EQUAL_SQUARES, NEEDS } from '../conditions/needs';
import type { Setting, Stated } from '../conditions/stated';
import { conditionText } from '../conditions/wording';
import { contactAt, inside } from '../contacts';
import { resultNames } from '../numbers/intersections';
import { jobOf } from '../numbers/method';
import { phraseOf } from '../phrase';
import { tex } from '../print';
import { zeroLine } from '../roots';
import type { Sheet } from '../sheet';
import { barsOf, letterIn, reduce, withoutBars, type Reduced } from './demand';
import { express } from './forms';

/** A reduced demand, with the number by which later steps call it. */
export interface Tagged extends Reduced {
  readonly tag?: number;
}

const tagOf = (tag: number): Expression => ({ kind: 'group', inner: math`${String(tag)}` });
export const withTag = (line: Expression, tag?: number): Expression =>
  tag ? sideBySide(line, tagOf(tag)) : line;

const capitalized = ({ en, zh }: Text): Text => ({
  en: en.charAt(0).toUpperCase() + en.slice(1),
  zh: zh.trim(),
});

const prefaced = (ask: Ask, text: Text): Ask => ({ ...ask, prompt: sentences(text, ask.prompt) });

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
    const heading = capitalized(stated.title ?? title);
    // A second case keeps the equations that it shares with the first.
    if (this.sheet.isNew(numbers.map((line) => plain(line)).join()))
      this.sheet.add(topic, lesson, {
        name: 'condition',
        title: heading,
        why: sentences(why, ...since, reduced.some(({ isSquared }) => isSquared) ? SQUARED : undefined),
        numbers,
        marksAt,
        // An ask stands alone, so it must say which condition it is about.
        ask: ask && (() => prefaced(ask(), { en: `${heading.en}.`, zh: `${heading.zh}。` })),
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
