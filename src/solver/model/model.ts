import { childrenOf, type Expression, type Relation } from '../../algebra/expression';
import { Beyond } from '../../algebra/letters/budget';
import { divided, isPositive, keyOf, primitive, type Values } from '../../algebra/letters/poly';
import { PI, Quantity } from '../../algebra/letters/quantity';
import { nameOf } from '../../algebra/read/statementTokens';
import { Fault } from '../statement/faults';
import type { Problem, StandIn, Unknown } from '../statement/problem';
import { isCoordinate, writePart } from '../statement/statement';
import { VOCABULARY } from '../statement/vocabulary';
import { fitted, OF_CIRCLES, usesOf } from './arguments';
import { operate, refuseBareSegment } from './arithmetic';
import { carryOut } from './commands';
import { holdsFor, liesOn, relates } from './conditions';
import { asCircle, pathOf, withoutDivisors } from './equations';
import { distanceOf, inLineWithCenter } from './measures';
import { chordEnd } from './meeting';
import {
  across,
  circle,
  isFixed,
  isNearlyZero,
  line,
  number,
  ONE,
  plus,
  point,
  satisfies,
  signOf,
  ZERO,
  type Fact,
  type Path,
  type Point,
  type Setting,
  type Thing,
  type Circle,
} from './things';
import { angleIn, cosineLetter } from './turns';

/** Which way each either-or goes: a line is vertical, a name takes the second of two results, circles touch inside. */
export type Choices = Readonly<Record<string, boolean>>;

/** The choice that makes an unknown line vertical. Line() is then x = its intercept. */
export const verticalKey = ({ letters }: Unknown): string => `vertical ${letters[0]}`;

/** What a row came to. */
export interface Outcome {
  /** What it names or asks about, or the things that a condition is about. */
  readonly things: readonly Thing[];
  readonly holds: boolean;
  readonly fault?: Fault;
}

const BUILT_IN: Readonly<Record<string, Thing>> = {
  O: point(ZERO, ZERO),
  xAxis: line(ZERO, ONE, ZERO),
  yAxis: line(ONE, ZERO, ZERO),
};

/** A problem worked out row by row, on demand. Unknowns without a value stay letters, and what is asked of them is noted. */
export class Model {
  readonly facts: Fact[] = [];
  /** The either-ors that have come up. */
  readonly asked = new Set<string>();
  /** An equation failed in floats, by so little that rounding may be to blame. */
  isInDoubt = false;
  /** A strict inequality failed only because its sides are equal. */
  isOnOpenEdge = false;
  private readonly outcomes = new Map<number, Outcome | 'open'>();

  constructor(
    readonly problem: Problem,
    readonly values: Values = {},
    readonly choices: Choices = {},
    /** For a figure: puts a point that was dropped near its path onto it. */
    private readonly settle?: (place: Point, path: Path, unknown: Unknown) => Point,
  ) {}

  row(index: number): Outcome {
    const known = this.outcomes.get(index);
    const statement = this.problem.rows[index]?.statement;
    if (known === 'open') throw new Fault('circular', statement?.kind === 'object' ? statement.names[0] : '');
    if (known) return known;
    this.outcomes.set(index, 'open');
    let outcome: Outcome;
    try {
      outcome = this.workOut(index);
    } catch (error) {
      if (error instanceof Beyond && error.reason === 'budget') {
        this.outcomes.delete(index);
        throw error;
      }
      outcome = {
        things: [],
        holds: false,
        fault:
          error instanceof Fault
            ? error
            : new Fault(error instanceof RangeError ? 'divisionByZero' : 'beyond'),
      };
    }
    this.outcomes.set(index, outcome);
    return outcome;
  }

  private workOut(row: number): Outcome {
    const statement = this.problem.rows[row]?.statement;
    if (!statement) return { things: [], holds: true };
    const setting = this.settingAt(row, 'row');
    if (statement.kind === 'object') {
      const {
        names,
        parts: [tree],
      } = statement;
      if (names.length > 1 && tree.kind !== 'call') throw new Fault('onlyOne');
      const things =
        names.length > 1 && tree.kind === 'call' ? this.call(tree, row, 2) : [this.value(tree, row)];
      things.forEach(refuseBareSegment);
      return { things: things.map((thing, at) => ({ ...thing, name: names[at] })), holds: true };
    }
    const given = statement.parts.map((part) => this.value(part, row));
    given.forEach(refuseBareSegment);
    if (statement.kind === 'comparison')
      return {
        things: given,
        holds: statement.signs.every((sign, at) =>
          relates(given[at] as Thing, sign, given[at + 1] as Thing, setting),
        ),
      };
    const manner = statement.kind === 'condition' ? statement.manner : undefined;
    const things = fitted(statement.word, given, setting, manner);
    return {
      things,
      holds: statement.kind === 'question' || holdsFor(statement.word, things, manner, setting),
    };
  }

  private choose(key: string): boolean {
    this.asked.add(key);
    return this.choices[key] ?? false;
  }

  private settingAt(row: number, place: string): Setting {
    const note = (value: Quantity, sign: Fact['sign'], cause?: Fact['cause']): boolean => {
      const known = signOf(value);
      if (known === 0 && (sign === '<' || sign === '>')) this.isOnOpenEdge = true;
      if (known && sign === '=' && isNearlyZero(value)) this.isInDoubt = true;
      if (known !== undefined) return sign === '?' || satisfies(known, sign);
      if (sign !== '≠' || !isPositive(value.top)) this.facts.push({ value, sign, row, cause });
      return true;
    };
    return {
      test: note,
      watch: (value) => note(value, '?'),
      need: (value, sign, cause) => {
        if (!note(value, sign, cause)) throw new Fault(cause, this.problem.rows[row]?.text.trim());
      },
      isZero: (value) => {
        if (value.real || isPositive(value.top)) return signOf(value) === 0;
        const isZero = this.choose(`zero ${keyOf(primitive(value.top))}`);
        note(value, isZero ? '=' : '≠', 'sameObject');
        return isZero;
      },
      isKnownZero: (value) =>
        signOf(value) === 0 ||
        (!value.real &&
          this.facts.some(
            (fact) => fact.sign === '=' && fact.row <= row && !!divided(value.top, fact.value.top),
          )),
      either: () => this.choose(`either ${row} ${place}`),
    };
  }

  private letter(name: string): Quantity {
    const value = this.values[name];
    return value ? Quantity.of(value) : Quantity.letter(name);
  }

  private unknownNumber({ letters: [name = ''], isAngle, row }: Unknown): Quantity {
    if (!isAngle || this.values[name]) return this.letter(name);
    const cosine = this.letter(cosineLetter(name));
    this.settingAt(row, name).need(ONE.sub(cosine.square()), '≥', 'negativeRoot');
    const angle = angleIn(this.choices, name, cosine);
    if (angle.real) this.implied.set(name, angle);
    return angle;
  }

  private named(name: string): Thing {
    const row = this.problem.names.get(name);
    if (row === undefined) {
      const unknown = this.problem.unknowns.find(({ letters }) => letters[0] === name);
      const thing = BUILT_IN[name] ?? (unknown && number(this.unknownNumber(unknown)));
      if (!thing) throw new Fault('unknownName', name);
      return { ...thing, name };
    }
    const { things, fault } = this.row(row);
    const thing = things.find((one) => one.name === name);
    if (thing) return thing;
    throw fault?.reason === 'circular' || fault?.reason === 'beyond' ? fault : new Fault('brokenName', name);
  }

  value(tree: Expression, row: number, inEquation = false): Thing {
    const thing = this.asStated(tree, row, inEquation);
    const { pin, name } = this.problem.unknowns.find((unknown) => unknown.pin?.distance === tree) ?? {};
    if (!pin || !name) return thing;
    // Algebra would not see that the root comes out as d ± r.
    const [{ center, radius }] = this.named(name).from as [Circle];
    const gap = distanceOf(this.value(pin.from, row) as Point, center, this.settingAt(row, name));
    return { ...thing, ...number(pin.isFarthest ? gap.add(radius) : gap.sub(radius).abs()) };
  }

  private asStated(tree: Expression, row: number, inEquation: boolean): Thing {
    if (tree.kind === 'number') return { ...number(Quantity.of(tree.value)), tree };
    if (tree.kind === 'pi') return { ...number(PI), tree };
    if (tree.kind === 'group' || tree.kind === 'positive') return this.value(tree.inner, row, inEquation);
    if (tree.kind === 'variable') {
      if (!isCoordinate(tree)) return this.named(nameOf(tree));
      if (!inEquation) throw new Fault('bareCoordinate', tree.name);
      return { ...number(Quantity.letter(tree.name)), tree };
    }
    const setting = this.settingAt(row, `${tree.start}`);
    if (tree.kind === 'chain') return this.equation(tree, row, setting);
    if (tree.kind === 'call') {
      const results = this.call(tree, row, 1);
      const isPassedOver = (at: number): boolean =>
        at < results.length - 1 && this.settingAt(row, `${tree.start}${'+'.repeat(at)}`).either();
      return results.find((_, at) => !isPassedOver(at)) as Thing;
    }
    const from = childrenOf(tree).map((child) => this.value(child, row, inEquation));
    return { ...operate(tree, from, setting), tree, word: 'arithmetic', from };
  }

  private equation(tree: Expression & { kind: 'chain' }, row: number, setting: Setting): Thing {
    const from = tree.parts.map((part) => this.value(part, row, true));
    const [left, right] = from;
    if (from.length > 2) throw new Beyond('methods');
    if (left?.kind !== 'number' || right?.kind !== 'number') throw new Fault('wrongKind', writePart(tree));
    const sign = tree.signs[0] as Relation;
    const typed = withoutDivisors(left.value.sub(right.value), sign);
    const origin = { tree, word: 'equation', from, typed };
    if (sign !== '=') return { kind: 'region', equation: typed, sign, ...origin };
    const uses = typed.letters.length > 2 ? usesOf(this.problem, row) : [];
    const path = pathOf(typed, setting, uses.length > 0 && uses.every((use) => use === 'Type'));
    const mustBeCircle = path.kind === 'curve' && uses.some((use) => OF_CIRCLES.includes(use));
    return { ...((mustBeCircle && asCircle(typed, setting)) || path), ...origin };
  }

  private call(tree: Expression & { kind: 'call' }, row: number, wanted: number): Thing[] {
    if (!VOCABULARY.some(({ word }) => word === tree.name)) throw new Fault('unknownCommand', tree.name);
    const setting = this.settingAt(row, `${tree.start}`);
    const from = fitted(
      tree.name,
      tree.parts.map((part) => this.value(part, row)),
      setting,
    );
    const unknown = this.problem.unknowns.find(({ call }) => call === tree);
    const among = unknown
      ? [this.unknown(unknown, from[0], setting)]
      : carryOut(tree.name, from, wanted, setting);
    if (among.length < wanted) throw new Fault('onlyOne');
    return among.map((thing) => ({ ...thing, tree, word: unknown ? 'unknown' : tree.name, from, among }));
  }

  private unknown(unknown: Unknown, given: Thing | undefined, setting: Setting): Thing {
    const [first = ZERO, second = ZERO, radius = ZERO] = unknown.letters.map((name) => this.letter(name));
    if (unknown.kind === 'circle') {
      setting.need(radius, '>', 'badRadius');
      return circle(point(first, second), radius.square(), radius);
    }
    if (unknown.kind === 'line') {
      const isVertical = this.choose(verticalKey(unknown));
      const through =
        (given as Point | undefined) ?? (isVertical ? point(second, ZERO) : point(ZERO, second));
      return across(isVertical ? point(ONE, ZERO) : point(first, ONE.neg()), through);
    }
    const [place, path] = [point(first, second), given as Path | undefined];
    if (unknown.standIn && !unknown.pin) {
      const built = this.built(unknown.standIn, unknown.row, path as Circle, setting);
      if (path && !liesOn(built, path, setting)) throw new Fault('noCommonPoint');
      return this.placed(unknown, built);
    }
    if (!path) return place;
    if (this.settle) return this.settle(place, path, unknown);
    if (unknown.pin && path.kind === 'circle') {
      // Only its distance is used, so in letters it needs no place.
      const from = this.value(unknown.pin.from, unknown.pin.row) as Point;
      if (!isFixed(from) || !isFixed(path)) return place;
      return this.placed(unknown, inLineWithCenter(from, path, unknown.pin.isFarthest));
    }
    // On a known line, one letter will do.
    if (path.kind === 'line' && path.b.real && !path.b.isZero && !second.real) {
      const y = path.a.mul(first).add(path.c).div(path.b).neg();
      this.implied.set(unknown.letters[1] ?? '', y);
      return point(first, y);
    }
    if (path.kind === 'line' && path.b.isZero && path.a.real && !first.real) {
      const x = path.c.div(path.a).neg();
      this.implied.set(unknown.letters[0] ?? '', x);
      return point(x, second);
    }
    if (!liesOn(place, path, setting)) throw new Fault('noCommonPoint');
    return place;
  }

  private built(standIn: StandIn, row: number, path: Circle, setting: Setting): Point {
    if ('tree' in standIn) return this.value(standIn.tree, row) as Point;
    const [right = ZERO, up = ZERO] = standIn.middle.map((name) => this.letter(name));
    const choose = (what: string): boolean => this.choose(`${what} ${standIn.middle[0]}`);
    if (choose('diameter')) return plus(path.center, point(right.mul(standIn.end), up.mul(standIn.end)));
    return chordEnd(path, point(right, up), choose('reversed') ? -standIn.end : standIn.end, setting);
  }

  /** A point that was placed without its own letters still gives them their values. */
  private placed({ letters: [first = '', second = ''] }: Unknown, place: Point): Point {
    if (isFixed(place)) this.implied.set(first, place.x).set(second, place.y);
    return point(place.x, place.y);
  }

  /** Letters that were not needed, in terms of those that were. */
  readonly implied = new Map<string, Quantity>();
}
