import type { Relation } from '../../algebra/expression';
import { withinBudget } from '../../algebra/letters/budget';
import { put, termsOf, type Values } from '../../algebra/letters/poly';
import { Quantity } from '../../algebra/letters/quantity';
import { realRoots } from '../../algebra/letters/roots';
import { collectTerms, type Polynomial } from '../../algebra/polynomial';
import type { RealLine } from '../../geometry/line';
import { Approximate, type Real } from '../../math/real';
import { Surd } from '../../math/surd';
import type { RealPoint } from '../../math/surdPoint';
import { Fault, type RowError } from '../statement/faults';
import { errorAt, unknownsBehind, type Problem, type Unknown } from '../statement/problem';
import { namesIn } from '../statement/statement';
import type { Kind, Word } from '../statement/vocabulary';
import { pathOf } from './equations';
import { inLineWithCenter } from './measures';
import { footOn, meeting, pointsOf } from './meeting';
import { Model, type Choices } from './model';
import {
  hidingAtoms,
  lineValue,
  minus,
  plus,
  norm,
  point,
  signOf,
  type Line,
  type Path,
  type Point,
  type Setting,
  type Thing,
} from './things';

/** A thing in plain numbers. */
export type Shape =
  | { readonly kind: 'number'; readonly value: Real }
  | ({ readonly kind: 'point' } & RealPoint)
  | ({ readonly kind: 'line' } & RealLine)
  // An arc is the part on which `side`'s ax + by + c is not negative.
  | {
      readonly kind: 'circle';
      readonly center: RealPoint;
      readonly radiusSquared: Real;
      readonly radius: Real;
      readonly side?: RealLine;
    }
  // `at` is its left side, or NaN off its domain. It has a polynomial unless x or y is under a root or in |…|.
  | {
      readonly kind: 'curve';
      readonly polynomial?: Polynomial;
      readonly at: (x: number, y: number) => number;
    }
  | {
      readonly kind: 'region';
      readonly edge: Shape;
      readonly sign: Relation;
      readonly at: (x: number, y: number) => number;
    }
  | { readonly kind: 'segment'; readonly ends: readonly RealPoint[] }
  | { readonly kind: 'word'; readonly word: Word };

export const realIn = (value: Quantity): Real => value.real ?? new Approximate(NaN);
export const realPointIn = ({ x, y }: Point): RealPoint => ({ x: realIn(x), y: realIn(y) });
export const realLineIn = ({ a, b, c }: Line): RealLine => ({ a: realIn(a), b: realIn(b), c: realIn(c) });

export function polynomialIn(equation: Quantity): Polynomial | undefined {
  if (hidingAtoms(equation).length > 0) return undefined;
  const values = Object.fromEntries(Object.entries(equation.atoms).map(([name, { value }]) => [name, value]));
  return collectTerms(
    termsOf(put(equation.top, values)).map(({ coefficient, powers }) => ({
      coefficient: coefficient instanceof Surd ? coefficient : Surd.of(Number(coefficient)),
      xPower: powers.x ?? 0,
      yPower: powers.y ?? 0,
    })),
  );
}

export const IN_NUMBERS: Setting = {
  need: () => {},
  test: () => true,
  watch: () => {},
  isZero: (value) => signOf(value) === 0,
  isKnownZero: (value) => signOf(value) === 0,
  either: () => false,
};

export function shapeOf(thing: Thing): Shape {
  if (thing.kind === 'number') return { kind: 'number', value: realIn(thing.value) };
  if (thing.kind === 'point') return { kind: 'point', ...realPointIn(thing) };
  if (thing.kind === 'line') return { kind: 'line', ...realLineIn(thing) };
  if (thing.kind === 'word') return { kind: 'word', word: thing.says };
  if (thing.kind === 'segment') return { kind: 'segment', ends: thing.ends.map(realPointIn) };
  if (thing.kind === 'circle')
    return {
      kind: 'circle',
      center: realPointIn(thing.center),
      radiusSquared: realIn(thing.squared),
      radius: realIn(thing.radius),
      side: thing.side && realLineIn(thing.side),
    };
  const at = (x: number, y: number): number =>
    Number(thing.equation.at({ x: new Approximate(x), y: new Approximate(y) })?.real);
  if (thing.kind === 'curve') return { kind: 'curve', polynomial: polynomialIn(thing.equation), at };
  return { kind: 'region', edge: shapeOf(pathOf(thing.equation, IN_NUMBERS)), sign: thing.sign, at };
}

/** The point of a path that is nearest to a place, or on another curve the nearest one straight across or above. */
function nearestOn(path: Path, place: Point): Point {
  const nearest = (points: readonly Point[]): Point => {
    const [best] = [...points].sort(
      (p, q) => Number(norm(minus(p, place)).real) - Number(norm(minus(q, place)).real),
    );
    if (!best) throw new Fault('noCommonPoint');
    return best;
  };
  if (path.kind === 'line') return footOn(path, place);
  if (path.kind === 'circle') {
    const onIt = inLineWithCenter(place, path);
    if (!path.side || signOf(lineValue(path.side, onIt)) !== -1) return onIt;
    const ends = meeting(path.side, path, IN_NUMBERS);
    return nearest(Array.isArray(ends) ? ends : pointsOf(ends, IN_NUMBERS));
  }
  const roots = (fixed: 'x' | 'y'): Quantity[] =>
    hidingAtoms(path.equation).length > 0
      ? []
      : realRoots(put(path.equation.top, { [fixed]: realIn(place[fixed]) })).map(Quantity.of);
  return nearest([...roots('x').map((y) => point(place.x, y)), ...roots('y').map((x) => point(x, place.y))]);
}

const unnamedPathsIn = ({ from = [], word }: Thing): Thing[] =>
  from
    .filter(({ name }) => !name && word !== 'equation')
    .flatMap((part) => [
      ...(['line', 'circle', 'curve'].includes(part.kind) ? [part] : []),
      ...unnamedPathsIn(part),
    ]);

/** Where the unknowns stand. Letters that are left out have their starting values. */
export interface Placing {
  readonly values: Values;
  readonly choices?: Choices;
}

export interface FigureRow {
  /** What the row names; or the things that its condition or question is about. */
  readonly shapes: readonly (Shape & { readonly name?: string })[];
  /** The lines and curves that it describes without naming them, as the circle in `Point(x^2+y^2=1)`. */
  readonly inner?: readonly Shape[];
  /** For a condition. */
  readonly holds?: boolean;
  /** It is stated in plain numbers, so a drag can rewrite it. */
  readonly isGiven: boolean;
  readonly error?: RowError;
  /** The error may pass when the unknowns move, as when a line slides off its circle. */
  readonly isPassing?: boolean;
}

export interface Figure {
  readonly rows: readonly FigureRow[];
  readonly kinds: ReadonlyMap<string, Kind>;
  /** Of every unknown, with each point on its path. */
  readonly values: Values;
}

const STARTS = { number: [1], point: [2, 1], circle: [1, 1, 2], line: [0.5, 1] };
/** From a circle's center, for a problem's second point and those after it. They keep off its name and its handle. */
const DIRECTIONS = [
  [-4, -3],
  [-1, 5],
  [1, -5],
  [-5, 1],
] as const;

/** Points that start side by side would meet on the way to a circle, so each starts from another side of it. */
function spreadOn(path: Path, start: Point, order: number): Point {
  const [x, y] = DIRECTIONS[order - 1] ?? [];
  if (path.kind !== 'circle' || path.side || x === undefined || y === undefined) return start;
  return plus(path.center, point(Quantity.of(x), Quantity.of(y)));
}

const LASTING = [
  'unknownName',
  'unknownCommand',
  'circular',
  'bareCoordinate',
  'bareSegment',
  'wrongKind',
  'beyond',
];

/** Everything at one placing of the unknowns. It solves nothing, and never throws. */
export function figureOf(
  problem: Problem,
  { values: given, choices = {} }: Placing = { values: {} },
): Figure {
  const starts = problem.unknowns.flatMap(({ kind, letters }, index) =>
    letters.map((letter, at) => [letter, Surd.of(STARTS[kind][at] ?? 1).add(at === 0 ? index : 0)] as const),
  );
  const values: Record<string, Real> = { ...Object.fromEntries(starts), ...given };
  const points = problem.unknowns.filter(({ kind }) => kind === 'point');
  const settle = (place: Point, path: Path, unknown: Unknown): Point => {
    const [x = '', y = ''] = unknown.letters;
    const settled = nearestOn(path, x in given ? place : spreadOn(path, place, points.indexOf(unknown)));
    [values[x], values[y]] = [realIn(settled.x), realIn(settled.y)];
    return settled;
  };
  const model = new Model(problem, { ...values }, choices, settle);
  const rows = problem.rows.map(({ statement, error }, row): FigureRow => {
    if (!statement) return { shapes: [], isGiven: false, error };
    const isFree = unknownsBehind(problem, row).length > 0;
    try {
      const { things, holds, fault } = withinBudget(() => model.row(row), 0.05);
      const isCondition = statement.kind === 'condition' || statement.kind === 'comparison';
      // Circles that touch either way have two cases, and the condition holds if one does.
      const key = `either ${row} row`;
      const holdsOtherwise = (): boolean =>
        model.asked.has(key) &&
        new Model(problem, values, { ...choices, [key]: !choices[key] }, settle).row(row).holds;
      return {
        shapes: things.map((thing) => ({ ...shapeOf(thing), name: thing.name })),
        inner: things
          .filter(({ name }) => !name || statement.kind === 'object')
          .flatMap(unnamedPathsIn)
          .map(shapeOf),
        holds: isCondition ? holds || holdsOtherwise() : undefined,
        isGiven:
          statement.kind === 'object' &&
          !isFree &&
          namesIn(statement.parts).every((name) => name === 'O' && !problem.names.has(name)),
        error: fault && errorAt(row, fault),
        isPassing: fault && isFree && !LASTING.includes(fault.reason),
      };
    } catch (thrown) {
      return {
        shapes: [],
        isGiven: false,
        error: errorAt(row, thrown instanceof Fault ? thrown : new Fault('beyond')),
      };
    }
  });
  const kinds = new Map<string, Kind>([
    ['O', 'point'],
    ['xAxis', 'line'],
    ['yAxis', 'line'],
  ]);
  for (const { kind, letters } of problem.unknowns) if (kind === 'number') kinds.set(letters[0] ?? '', kind);
  for (const { name, kind } of rows.flatMap(({ shapes }) => shapes)) if (name) kinds.set(name, kind);
  return { rows, kinds, values };
}
