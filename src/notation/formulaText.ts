import type { Expression, Relation, Separator } from '../algebra/expression';
import { Parser } from '../algebra/read/parse';
import { reading, refuse, type Span } from '../algebra/read/problem';
import type { Sign, Token } from '../algebra/read/token';
import { decimalPlaces, fromDecimal } from '../math/fraction';

// Our own formulas are written in a small part of TeX. This reads them into the tree that typed math also becomes.

/** The signs that are spelled as commands. The printer writes them by the same table. */
export const COMMANDS = {
  '≈': 'approx',
  '≠': 'ne',
  '≤': 'le',
  '≥': 'ge',
  '⊥': 'perp',
  '∥': 'parallel',
  '→': 'to',
  '⇒': 'Rightarrow',
  '⇔': 'iff',
  '±': 'pm',
  '°': 'degree',
  gap: 'qquad',
  or: 'or',
  mod: 'bmod',
  frac: 'frac',
  vec: 'vec',
} as const satisfies Partial<Record<Sign | Relation | Separator, string>>;

export const GREEK: Readonly<Record<string, string>> = {
  θ: 'theta',
  α: 'alpha',
  β: 'beta',
  φ: 'varphi',
  ω: 'omega',
  λ: 'lambda',
  μ: 'mu',
  Δ: 'Delta',
};

/** Letters that depend on whether the reader writes the center as (a, b) or as (h, k). */
export const LETTERINGS = {
  ab: { centerX: 'a', centerY: 'b', slope: 'k', jump: 'k', unknown: 'k' },
  hk: { centerX: 'h', centerY: 'k', slope: 'm', jump: 'm', unknown: 'c' },
} as const;

export type CenterLetters = keyof typeof LETTERINGS;

type Unplaced<T> = T extends unknown ? Omit<T, keyof Span> : never;
type Bare = Unplaced<Token>;

const atom = (node: Expression): Bare => ({ kind: 'atom', node });
const letter = (name: string): Bare => atom({ kind: 'variable', name });

const FIXED = new Map<string, Bare>([
  ...Object.entries(COMMANDS).map(([kind, name]) => [`\\${name}`, { kind }] as [string, Bare]),
  ...Object.entries(GREEK).map(([name, command]) => [`\\${command}`, letter(name)] as const),
  ...Object.keys(LETTERINGS.ab).map((name) => [`\\${name}`, letter(name)] as const),
  ...['cos', 'sin', 'tan', 'min', 'max', 'gcd'].map(
    (name) => [`\\${name}`, { kind: 'function', name }] as const,
  ),
  ...(['+', '-', '^', '_', '(', ')', '|', '=', '<', '>', ',', ':'] as const).map(
    (kind) => [kind, { kind }] as const,
  ),
  ['{', { kind: '{', look: 'hidden' }],
  ['}', { kind: '}' }],
  ['[', { kind: '(', look: 'square' }],
  [']', { kind: ')', look: 'square' }],
  ["'", { kind: '′' }],
  ['{-}', { kind: '-' }],
  ['{+}', { kind: '+' }],
  ['{:}', { kind: ':' }],
  ['/', { kind: '/', sign: '/' }],
  ['\\div', { kind: '/', sign: '÷' }],
  ['\\times', { kind: '*', sign: '×' }],
  ['\\cdot', { kind: '*' }],
  ['\\quad', { kind: 'gap' }],
  ['\\sqrt', { kind: '√' }],
  ['\\pi', atom({ kind: 'pi' })],
  ['?', letter('?')],
  ['\\infty', atom({ kind: 'infinity' })],
  ['\\ldots', atom({ kind: 'ellipsis' })],
]);

/** The printer sets spaces and the size of brackets itself. */
const PIECES =
  /(\s+|\\[,;! ]|\\(?:left|right)(?![a-z]))|\\(num|term|operatorname|name|hole)\{([^}]*)\}|\d+(?:\.\d+)?|\\[a-zA-Z]+|\{[-+:]\}|[^]/g;

/** Where a piece is to be put in. */
export const HOLE = '#';

function tokenOf(text: string, command?: string, name = ''): Bare | undefined {
  if (command === 'hole') return letter(HOLE + name);
  if (command === 'name') return letter(name);
  if (command === 'term') return { kind: 'term', name };
  if (command === 'operatorname') return { kind: 'function', name };
  if (command === 'num') {
    const value = fromDecimal(name);
    return atom({ kind: 'number', value, form: 'decimal', places: decimalPlaces(value) });
  }
  if (/^\d/.test(text)) return { kind: 'number', value: fromDecimal(text), form: 'decimal', isFixed: true };
  return /^[a-zA-Z]$/.test(text) ? letter(text) : FIXED.get(text);
}

function parse(source: string): Expression {
  const tokens = [...source.matchAll(PIECES)].flatMap(
    ({ 0: text, 1: space, 2: command, 3: name, index }): Token[] => {
      const span = { start: index, end: index + text.length };
      return space ? [] : [{ ...(tokenOf(text, command, name) ?? refuse('unknownSymbol', span)), ...span }];
    },
  );
  // “(1): x = 2” has a space after its colon, and “a, \quad b” after its comma.
  const parser = new Parser(
    tokens.filter(({ kind }, index) => kind !== 'gap' || !':,'.includes(tokens[index - 1]?.kind ?? ':')),
    'row',
  );
  const row = parser.row();
  parser.finish();
  return row;
}

/** The commands that carry a name into TeX, or that change with the reader's letters. */
const OWN_COMMANDS = new RegExp(
  `\\\\(num|term|operatorname|name|hole|${Object.keys(LETTERINGS.ab).join('|')})`,
);

/** For a user's formula, which may hold only numbers, letters and signs. Nothing, if it cannot be read. */
export function readPlainFormula(source: string): Expression | undefined {
  const read = OWN_COMMANDS.test(source) ? undefined : reading(source, () => parse(source));
  return read?.kind === 'error' ? undefined : read;
}

const MOST_KEPT = 2000;
const kept = new Map<string, Expression>();

/** Never for a user's text. A formula that cannot be read is a fault of ours, so it throws. */
export function readFormula(source: string): Expression {
  const read = kept.get(source) ?? reading(source, () => parse(source));
  if (read.kind === 'error')
    throw new SyntaxError(`The formula “${source}” has ${read.cause} at “${read.found}”.`);
  if (kept.size >= MOST_KEPT) kept.clear();
  kept.set(source, read);
  return read;
}
