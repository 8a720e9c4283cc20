import { fixedPoints } from '../../answer/fixedPoints';
import { realIn, shapeOf } from '../../model/figure';
import type { Model } from '../../model/model';
import type { Thing } from '../../model/things';
import { unknownsBehind, type Problem } from '../../statement/problem';
import type { Word } from '../../statement/vocabulary';
import type { Path, Spot } from './plane';
import { remembered, type Values } from './worth';

/** Something of the problem, with any that came with it: both common points, or both tangents. */
export interface Entry<Value> {
  readonly value: Value;
  readonly all: readonly Value[];
  readonly name?: string;
  /** The command that made it. */
  readonly word?: string;
  readonly isAsked?: boolean;
  /** It in exact numbers. */
  readonly thing?: Thing;
}

/** The whole problem in floats, at one value of its unknowns. */
export interface Scene {
  /** The problem's own letters. */
  readonly letters: Values;
  /**
   * A solution that stands alone, such as a root or where an extreme is reached; one of endlessly many; an end that a
   * range leaves out; or a root that fails a condition.
   */
  readonly role: 'single' | 'sample' | 'edge' | 'rejected';
  readonly points: readonly Entry<Spot>[];
  readonly paths: readonly Entry<Path>[];
  readonly numbers: readonly Entry<number>[];
  readonly words: readonly Entry<Word>[];
  /** Paths that the problem brings together. The common points of some are what it is after. */
  readonly meetings: readonly { readonly paths: readonly [Path, Path]; readonly isSought: boolean }[];
  /** What a student takes to be so after a slip. */
  readonly believed?: { readonly values: Values; readonly common?: readonly Spot[] };
}

export const entryOf = <Value>(value: Value, more?: Partial<Entry<Value>>): Entry<Value> => ({
  value,
  all: [value],
  ...more,
});

const float = (value: Parameters<typeof realIn>[0]): number => Number(realIn(value));

export const spotOf = (thing: Thing): Spot | undefined =>
  thing.kind === 'point' ? { x: float(thing.x), y: float(thing.y) } : undefined;

export function floatPath(thing: Thing): Path | undefined {
  if (thing.kind === 'line') return { kind: 'line', a: float(thing.a), b: float(thing.b), c: float(thing.c) };
  if (thing.kind === 'circle')
    return { kind: 'circle', center: spotOf(thing.center) as Spot, squared: float(thing.squared) };
  const shape = thing.kind === 'curve' || thing.kind === 'region' ? shapeOf(thing) : undefined;
  return shape && 'at' in shape ? { kind: 'curve', at: shape.at } : undefined;
}

/** A line that turns about a point is often dealt with through that point. */
const fixedIn = remembered((problem: Problem) =>
  fixedPoints(problem).map(({ name, point }) => ({ name, x: Number(point.x), y: Number(point.y) })),
);

/** The two paths of a row that wants common points where there are none. */
function missingIn(model: Model, row: number): Thing[] {
  const { statement } = model.problem.rows[row] ?? {};
  const tree =
    statement?.kind === 'question' && model.problem.unknowns.length === 0 ? statement.parts[0] : undefined;
  const isMeeting = tree?.kind === 'call' && (tree.name === 'Intersect' || tree.name === 'Chord');
  return isMeeting && model.row(row).things.length === 0
    ? tree.parts.map((part) => model.value(part, row))
    : [];
}

/** `answers` are those that no row holds, such as a locus. Rows whose unknowns have no values are left out. */
export function sceneOf(model: Model, role: Scene['role'], answers: readonly Thing[] = []): Scene {
  const { problem, values } = model;
  const rows = problem.rows.flatMap(({ statement }, row) =>
    statement &&
    unknownsBehind(problem, row).every(({ letters }) => letters.every((letter) => values[letter]))
      ? { statement, things: model.row(row).things, missing: missingIn(model, row) }
      : [],
  );
  const asked = [
    ...rows.flatMap(({ statement, things }) => (statement.kind === 'question' ? things : [])),
    ...answers,
  ];
  const all = new Set([...asked, ...rows.flatMap(({ things, missing }) => [...things, ...missing])]);
  for (const thing of all) thing.from?.forEach((part) => all.add(part));

  function entries<Value>(convert: (thing: Thing) => Value | undefined): Entry<Value>[] {
    return [...all].flatMap((thing) => {
      const value = convert(thing);
      if (value === undefined) return [];
      const { name, word, among = [thing] } = thing;
      return {
        value,
        all: among.flatMap((one) => convert(one) ?? []),
        name,
        word,
        thing,
        isAsked: asked.includes(thing),
      };
    });
  }
  // The numbers inside an equation or a pair are no quantities of the figure.
  const isQuantity = (thing: Thing): boolean =>
    asked.includes(thing) || !!thing.name || (!!thing.word && thing.word !== 'arithmetic');
  const numbers = entries((thing) =>
    thing.kind === 'number' && isQuantity(thing) && thing.value.real ? float(thing.value) : undefined,
  );
  const pivots = fixedIn(problem).filter(({ name }) =>
    [...all].some((thing) => thing.name === name && thing.kind === 'line'),
  );
  const together = [
    ...[...all].map(({ from = [], word }) => ({
      things: from,
      isSought: word === 'Intersect' || word === 'Chord',
    })),
    ...rows.flatMap(({ statement, things, missing }) =>
      statement.kind === 'condition' ? { things, isSought: false } : { things: missing, isSought: true },
    ),
  ];
  return {
    role,
    letters: Object.fromEntries([
      ...problem.unknowns.flatMap(({ kind, letters: [letter = ''] }) =>
        kind === 'number' && values[letter] ? [[letter, Number(values[letter])]] : [],
      ),
      ...numbers.flatMap(({ name, value }) => (name ? [[name, value]] : [])),
    ]),
    points: [...entries(spotOf), ...pivots.map(({ x, y }) => entryOf({ x, y }, { word: 'pivot' }))],
    paths: entries(floatPath),
    numbers,
    words: entries((thing) => (thing.kind === 'word' ? thing.says : undefined)),
    meetings: together.flatMap(({ things, isSought }) => {
      const [one, other] = things.flatMap((thing) => floatPath(thing) ?? []);
      return one && other ? { paths: [one, other] as const, isSought } : [];
    }),
  };
}
