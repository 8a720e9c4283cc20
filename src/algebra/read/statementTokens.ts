import type { Relation, Variable } from '../expression';
import { LOWERED, RAISED } from './normalize';
import type { Token } from './token';
import { tokenize, type CommaUse, type Rule } from './tokenize';

/** The letter that a name such as C, l1 or A' is printed as. */
export function nameTree(name: string): Variable {
  const [, letters = name, digits, prime] = /^(\p{L}+)(\d*)('?)$/u.exec(name) ?? [];
  return {
    kind: 'variable',
    name: letters,
    ...(digits && { index: { kind: 'number', value: Number(digits), form: 'whole', isFixed: true } }),
    ...(prime && { isPrimed: true }),
  };
}

/** The reverse of `nameTree`. */
export const nameOf = ({ name, index, isPrimed }: Variable): string =>
  name + (index?.kind === 'number' ? Number(index.value) : '') + (isPrimed ? "'" : '');

export const rule = (source: string, read: Rule[1], flags = ''): Rule => [
  new RegExp(source, `uy${flags}`),
  read,
];
const plainSign = (source: string, kind: Relation | ':' | '|' | '°'): Rule =>
  rule(source, (_, span) => [{ kind, ...span }]);
const signForWord = (source: string, name: string): Rule =>
  rule(source, (_, span) => [{ kind: 'word', name, ...span }]);

const SIGNS = [
  plainSign(String.raw`<=|[≤⩽]|\\leq?(?:slant)?(?![a-z])`, '≤'),
  plainSign(String.raw`>=|[≥⩾]|\\geq?(?:slant)?(?![a-z])`, '≥'),
  plainSign(String.raw`!=|<>|≠|\\neq?(?![a-z])`, '≠'),
  plainSign(String.raw`°|\^\s*\{?\\circ\}?|deg(rees?)?\b`, '°'),
  ...(['<', '>', ':', '|'] as const).map((kind) => plainSign(`[${kind}]`, kind)),
  signForWord(String.raw`[⊥⟂]|\\(perp|bot)(?![a-z])`, 'perp'),
  signForWord(String.raw`∥|//|\\parallel`, 'parallel'),
  signForWord(String.raw`∈|\\in(?![a-z])`, 'on'),
  signForWord('求', 'find'),
  ...Object.entries({ alpha: 'α', beta: 'β', theta: 'θ', lambda: 'λ' }).map(([spelled, name]) =>
    rule(String.raw`\\?${spelled}(?![a-z])`, (_, span) => [{ kind: 'atom', node: nameTree(name), ...span }]),
  ),
  // What books put before a name: 已知圆 C, ⊙O, the line l.
  rule(
    String.raw`已知|[定动]?(?:点|圆(?!心)|直线)|曲线|抛物线|⊙|\\odot|\b(?:[Ll]et|(?:[Tt]he )?(?:[Cc]ircle|[Ll]ine|[Pp]oint)) +(?=[A-Za-z])`,
    () => [],
  ),
];

/** These are the reader's own, and no run of letters. */
const RESERVED = String.raw`(?!sqrt|cbrt|math\.|root|square|pi(?![a-z])|π|[fgy]\s*\(x\)\s*=)`;

export interface Words {
  /** What takes brackets, such as Circle or sin. */
  readonly commands: readonly string[];
  /** What stands between or before things, such as touches or find. */
  readonly keywords: readonly string[];
  /** Names of several letters, such as xAxis. */
  readonly constants: readonly string[];
}

/** Makes a tokenizer for rows in which letters name things, and so keep their case. */
export function statementTokenizer({
  commands,
  keywords,
  constants,
}: Words): (text: string, commas: CommaUse, first?: readonly Rule[]) => Token[] {
  const spelled = (list: readonly string[], typed = ''): string =>
    list.find((name) => name.toLowerCase() === typed.toLowerCase()) ?? typed;
  const rules = [
    ...SIGNS,
    // Where no operand follows, |ON| is a length and at² a product.
    rule(String.raw`(ON|AT|at)(?=\s*(?:[-+*/^=<>≤≥),|${RAISED}]|$))`, ([letters], { start }) =>
      [...letters].map((letter, at) => ({
        kind: 'atom',
        node: nameTree(letter),
        start: start + at,
        end: start + at + 1,
      })),
    ),
    rule(
      String.raw`\b(${keywords.join('|')})\b`,
      ([word], span) => [{ kind: 'word', name: word.toLowerCase(), ...span }],
      'i',
    ),
    rule(
      `(${constants.join('|')})\\b`,
      ([name], span) => [
        { kind: 'atom', node: { kind: 'variable', name: spelled(constants, name) }, ...span },
      ],
      'i',
    ),
    rule(String.raw`S[qQ][rR][tT]`, (_, span) => [{ kind: '√', ...span }]),
    rule(String.raw`P[iI]\b`, (_, span) => [{ kind: 'atom', node: { kind: 'pi' }, ...span }]),
    rule(String.raw`\\?(sin|cos|tan)(?!gent)`, ([, name = ''], span) => [
      { kind: 'function', name, ...span },
    ]),
    // These would otherwise pass for products of unknowns.
    rule(
      String.raw`\\?(abs|cot|sec|csc|exp|log|l[ng]|arc(?:sin|cos|tan))(?=\s*[(\d])`,
      ([, name = ''], span) => [{ kind: 'function', name, ...span }],
    ),
    // x(P) is a coordinate, but x(x − 2) is a product.
    rule(String.raw`[xy](?=\s*\(\s*(?:[A-Z]|\([^()]*,))`, ([name], span) => [
      { kind: 'function', name, ...span },
    ]),
    rule(
      `(${commands.filter((name) => name.length > 1).join('|')})(?=\\s*\\()`,
      ([name], span) => [{ kind: 'function', name: spelled(commands, name), ...span }],
      'i',
    ),
    // A word that is no command is taken for one all the same, so that it can be named in the error.
    rule(
      String.raw`${RESERVED}(?![a-z]*(?:sqrt|sin|cos|tan|pi)\s*\()(?:[A-Z][a-z]{2}|[a-z]{4})[A-Za-z]*(?=\s*\()`,
      ([name], span) => [{ kind: 'function', name, ...span }],
    ),
    // A pasted x2 is x², so only there does a digit need its _.
    rule(
      String.raw`${RESERVED}(?:[xy](?=2)|([A-Za-zα-ω])(_\{\d{1,2}\}|_?\d{1,2}(?![\d.])|(?:${LOWERED}\d){1,2})?(['′’])?)`,
      ([whole, letter = whole, index = '', prime], span) => [
        { kind: 'atom', node: nameTree(letter + index.replace(/\D/g, '') + (prime ? "'" : '')), ...span },
      ],
    ),
  ];
  return (text, commas, first = []) => tokenize(text, commas, 'statement', [...first, ...rules]);
}
