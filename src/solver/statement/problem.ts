import { childrenOf, partsOf, replacing, type Expression } from '../../algebra/expression';
import { nameOf, nameTree } from '../../algebra/read/statementTokens';
import { explainReadError } from '../../notation/readError';
import { Fault, LIMITS, type RowError } from './faults';
import { isTrigonometric, namesIn, readStatement, type Statement } from './statement';
import { BUILT_IN, VOCABULARY } from './vocabulary';

/** Something that a slider or a handle sets. */
export interface Unknown {
  readonly kind: 'number' | 'point' | 'circle' | 'line';
  /** A point has x and y; a circle its center and radius; a line its slope and, if it has no point, its intercept. */
  readonly letters: readonly string[];
  readonly row: number;
  /** The Point(), Circle() or Line() that it comes from, and that object's name if it has one. */
  readonly call?: Expression;
  readonly name?: string;
  /** A number that stands under sin, cos or tan. */
  readonly isAngle?: boolean;
  /** While an extreme is sought: a point of a circle is the one nearest to, or farthest `from`, another. */
  readonly pin?: {
    readonly distance: Expression;
    readonly from: Expression;
    readonly row: number;
    readonly isFarthest: boolean;
  };
  readonly standIn?: StandIn;
}

/** Another way to place a point: as this expression, or as one end of the chord whose middle has these letters. */
export type StandIn =
  { readonly tree: Expression } | { readonly middle: readonly string[]; readonly end: 1 | -1 };

export interface Row {
  readonly text: string;
  /** A blank row has neither. */
  readonly statement?: Statement;
  readonly error?: RowError;
}

export interface Problem {
  readonly rows: readonly Row[];
  /** The row that defines each name. */
  readonly names: ReadonlyMap<string, number>;
  readonly unknowns: readonly Unknown[];
}

export const errorAt = (row: number, { reason, text }: Fault): RowError => ({
  row,
  cause: reason,
  message: text,
});

const isSmall = (name: string): boolean => /^\p{Ll}/u.test(name) && !BUILT_IN.some((own) => own === name);

const isObject = (part: Expression): boolean =>
  part.kind === 'tuple' ||
  part.kind === 'chain' ||
  (part.kind === 'call' && VOCABULARY.some(({ word, gives }) => word === part.name && gives !== 'number'));

/** What stands under sin, cos or tan, but not inside a further command, as the k of sin(Angle(y = kx, l)) does. */
const anglesIn = (part: Expression): Expression[] =>
  isTrigonometric(part)
    ? childrenOf(part).map((angle) =>
        replacing(angle, ({ kind }) => (kind === 'call' ? { kind: 'nothing' } : undefined)),
      )
    : [];

const lettersInArithmetic = (part: Expression): string[] =>
  part.kind === 'call'
    ? part.parts.flatMap(lettersInArithmetic)
    : part.kind === 'variable'
      ? []
      : namesIn([part]).filter(isSmall);

/** The first of these choices whose names are all free, or else the first choice with a number. */
function take(taken: Set<string>, choices: readonly string[]): string[] {
  const numbered = Array.from(
    { length: 99 },
    (_, index) => choices.at(-1)?.replace(/(\p{L})\d*/gu, `$1${index + 1}`) ?? '',
  );
  const names =
    [...choices, ...numbered]
      .map((choice) => choice.split(' '))
      .find((all) => all.every((name) => !taken.has(name))) ?? [];
  names.forEach((name) => taken.add(name));
  return names;
}

function unknownFrom(
  { name, parts }: Expression & { kind: 'call' },
  taken: Set<string>,
): Pick<Unknown, 'kind' | 'letters'> | undefined {
  // These print as the reader's own letters for a center and a slope, so they need both spellings to be free.
  const preferred = (spellings: string, letters: string[]): string[] | undefined => {
    if (spellings.split('').some((letter) => taken.has(letter))) return undefined;
    spellings.split('').forEach((letter) => taken.add(letter));
    return letters;
  };
  if (name === 'Point' && parts.length < 2)
    return { kind: 'point', letters: take(taken, ['x0 y0', 's t', 'u v', 'p q']) };
  if (name === 'Circle' && parts.length === 0)
    return {
      kind: 'circle',
      letters: [
        ...(preferred('abhk', ['centerX', 'centerY']) ?? take(taken, ['a b', 'p q', 'u v'])),
        ...take(taken, ['r']),
      ],
    };
  if (name !== 'Line' || parts.length > 1) return undefined;
  return {
    kind: 'line',
    letters: [
      ...(preferred('km', ['slope']) ?? take(taken, ['m', 'k'])),
      ...(parts.length > 0 ? [] : take(taken, ['n', 't'])),
    ],
  };
}

type Read = ReturnType<typeof readStatement> | undefined;
let lastRead = new Map<string, Read>();

/** A drag or a keystroke changes one row, so the others are not read again. */
function readRows(lines: readonly string[]): Read[] {
  const read = lines.map((line) => (line.trim() ? (lastRead.get(line) ?? readStatement(line)) : undefined));
  lastRead = new Map(lines.map((line, index) => [line, read[index]]));
  return read;
}

/** Reads every row, and settles what each name stands for. Never throws, and works nothing out. */
export function readProblem(text: string): Problem {
  const lines = text.split(/\r\n?|\n/);
  const filled = lines.flatMap((line, index) => (line.trim() ? index : []));
  const over = filled[LIMITS.rows];
  const read = readRows(lines.slice(0, over));
  const taken = new Set([
    'x',
    'y',
    ...read.flatMap((one) =>
      one && one.kind !== 'error' ? [...namesIn(one.parts), ...('names' in one ? one.names : [])] : [],
    ),
  ]);
  // A bare object may take a name that later rows use for one, as in find Radius(c), but not the c of y = x + c.
  const spokenFor = new Set(
    read.flatMap((one) =>
      one && one.kind !== 'error'
        ? [
            ...one.parts.flatMap(lettersInArithmetic),
            ...(one.kind === 'comparison' ? namesIn(one.parts) : []),
            ...('names' in one ? one.names : []),
          ]
        : [],
    ),
  );
  const [names, seen] = [new Map<string, number>(), new Set<string>()];

  const rows = read.map((statement, row): Row => {
    const line = lines[row] ?? '';
    if (statement?.kind === 'error') {
      // Its name is not to be taken for an unknown.
      for (const name of /^\s*(\p{L}\d*)\s*(?:,\s*(\p{L}\d*)\s*)?[:=]/u.exec(line)?.slice(1) ?? [])
        if (name && !['x', 'y'].includes(name) && !names.has(name) && !seen.has(name)) names.set(name, row);
      return { text: line, error: { row, cause: statement.cause, message: explainReadError(statement) } };
    }
    namesIn(statement?.parts ?? []).forEach((name) => seen.add(name));
    if (statement?.kind !== 'object') return { text: line, statement };
    const [[value], [name, second]] = [statement.parts, statement.names];
    const isDefined = (one: string): boolean =>
      names.has(one) || one.endsWith('Axis') || (one === 'O' && seen.has(one));
    // k = 2 is a condition where k is in use already, and so is M = A where M has been defined.
    if (
      name &&
      !second &&
      value.kind !== 'chain' &&
      (isDefined(name) || (isSmall(name) && seen.has(name) && !isObject(value)))
    )
      return { text: line, statement: { kind: 'comparison', signs: ['='], parts: [nameTree(name), value] } };
    const clash = statement.names.find(isDefined) ?? (name === second ? name : undefined);
    if (clash) return { text: line, error: errorAt(row, new Fault('nameTaken', clash)) };
    if (!name && !isObject(value)) return { text: line, error: errorAt(row, new Fault('notAStatement')) };
    const isRound = partsOf(value).some(
      (part) => part.kind === 'power' || (part.kind === 'call' && part.name === 'Circle'),
    );
    const pool =
      value.kind === 'tuple' ? ['A', 'B', 'C', 'D', 'E', 'P'] : isRound ? ['c', 'w', 'c1'] : ['l', 'l1'];
    const given = name ? statement.names : take(spokenFor, pool);
    given.forEach((one) => taken.add(one));
    given.forEach((one) => names.set(one, row));
    return { text: line, statement: { ...statement, names: given } };
  });
  if (over !== undefined)
    rows.push({ text: lines[over] ?? '', error: errorAt(over, new Fault('tooManyRows')) });

  const unknowns: Unknown[] = [];
  const angles = namesIn(
    rows.flatMap(({ statement }) => statement?.parts.flatMap(partsOf).flatMap(anglesIn) ?? []),
  );
  rows.forEach(({ statement }, row) => {
    for (const name of namesIn(statement?.parts ?? []))
      if (isSmall(name) && !names.has(name) && !unknowns.some(({ letters }) => letters.includes(name)))
        unknowns.push({ kind: 'number', letters: [name], row, isAngle: angles.includes(name) });
    for (const call of statement?.parts.flatMap(partsOf) ?? []) {
      const unknown = call.kind === 'call' && unknownFrom(call, taken);
      const name =
        statement?.kind === 'object' && statement.parts[0] === call ? statement.names[0] : undefined;
      if (unknown) unknowns.push({ ...unknown, row, call, name });
    }
  });
  return { rows, names, unknowns };
}

/** These rows, and those that define what they mention. */
export function rowsBehind({ rows, names }: Problem, start: readonly number[]): Set<number> {
  const found = new Set(start);
  for (const row of found)
    for (const name of namesIn(rows[row]?.statement?.parts ?? [])) found.add(names.get(name) ?? row);
  return found;
}

/** The unknowns that a row depends on. */
export function unknownsBehind(problem: Problem, row: number): readonly Unknown[] {
  const known = BEHIND.get(problem) ?? [];
  BEHIND.set(problem, known);
  return (known[row] ??= findUnknowns(problem, row));
}

/** Every move of a slider, and every candidate, asks again. */
const BEHIND = new WeakMap<Problem, (readonly Unknown[])[]>();

function findUnknowns(problem: Problem, row: number): Unknown[] {
  const rows = rowsBehind(problem, [row]);
  const mentioned = namesIn([...rows].flatMap((index) => problem.rows[index]?.statement?.parts ?? []));
  return problem.unknowns.filter((unknown) =>
    unknown.call ? rows.has(unknown.row) : mentioned.includes(unknown.letters[0] ?? ''),
  );
}

/** How many parts these rows would have with every name written out, which can double with each row. */
export function unfoldedSize({ rows, names }: Problem, start: readonly number[]): number {
  const sizes = new Map<number, number>();
  const sizeOf = (row?: number): number => {
    if (row === undefined || sizes.has(row)) return sizes.get(row ?? -1) ?? 1;
    sizes.set(row, 1);
    const parts = rows[row]?.statement?.parts.flatMap(partsOf) ?? [];
    const size = total(parts.map((part) => (part.kind === 'variable' ? names.get(nameOf(part)) : undefined)));
    sizes.set(row, size);
    return size;
  };
  const total = (some: readonly (number | undefined)[]): number =>
    some.reduce<number>((sum, row) => sum + sizeOf(row), 0);
  return total(start);
}
