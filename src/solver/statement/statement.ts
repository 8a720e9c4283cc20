import {
  holds,
  partsOf,
  replacing,
  withChildren,
  type Expression,
  type Relation,
} from '../../algebra/expression';
import { Parser } from '../../algebra/read/parse';
import { reading, refuse, type ReadError } from '../../algebra/read/problem';
import { nameOf, nameTree, statementTokenizer } from '../../algebra/read/statementTokens';
import type { CommaUse } from '../../algebra/read/tokenize';
import { plain } from '../../notation/plain';
import { wordsOf, type Entry } from './vocabulary';

export type Asking = 'find' | 'min' | 'max' | 'range' | 'locus';

/** A row. Its `parts` are the slots of its sentence, as trees: a command is a `call`, and an equation a `chain`. */
export type Statement =
  // A bare equation, inequality or point has no names, until its problem gives it one.
  | { readonly kind: 'object'; readonly names: readonly string[]; readonly parts: readonly [Expression] }
  | {
      readonly kind: 'condition';
      readonly word: string;
      readonly manner?: Entry['manner'];
      readonly parts: readonly Expression[];
    }
  // One relation or several, as in 0 < k < 3.
  | {
      readonly kind: 'comparison';
      readonly signs: readonly Relation[];
      readonly parts: readonly Expression[];
    }
  | { readonly kind: 'question'; readonly word: Asking; readonly parts: readonly [Expression] };

const CONDITIONS = wordsOf('condition').filter((word) => /^[a-z]/.test(word));
const tokensOf = statementTokenizer({
  commands: [...wordsOf('command'), 'Centre'],
  keywords: [...CONDITIONS, ...wordsOf('question'), 'at'],
  constants: ['xAxis', 'yAxis'],
});

export const isCoordinate = (part: Expression): boolean =>
  part.kind === 'variable' && ['x', 'y'].includes(nameOf(part));

export const isTrigonometric = (part: Expression): boolean =>
  part.kind === 'call' && ['sin', 'cos', 'tan'].includes(part.name);

/** Whether it is about x and y itself, and not just in an equation that it hands to a command. */
const holdsCoordinate = (part: Expression): boolean =>
  holds(
    replacing(part, (inner) => (inner !== part && inner.kind === 'chain' ? { kind: 'nothing' } : undefined)),
    isCoordinate,
  );

export const namesIn = (parts: readonly Expression[]): string[] => [
  ...new Set(
    parts
      .flatMap(partsOf)
      .flatMap((part) => (part.kind === 'variable' && !isCoordinate(part) ? nameOf(part) : [])),
  ),
];

const asName = (part?: Expression): string | undefined =>
  part?.kind === 'variable' && !isCoordinate(part) ? nameOf(part) : undefined;

/** P = (x, y) is how books bring in an unknown point. */
function naming(name: string, value: Expression): Statement {
  const isUnknown = value.kind === 'tuple' && writePart(value) === '(x, y)';
  return {
    kind: 'object',
    names: [name],
    parts: [isUnknown ? { kind: 'call', name: 'Point', parts: [] } : value],
  };
}

/** What a row without keywords says. */
function withoutWords(tree: Expression): Statement {
  if (tree.kind === 'row') {
    const last = tree.parts.at(-1) as Expression;
    const names = tree.parts.slice(0, -1).map(asName);
    const [first, second] = names;
    if (tree.signs.join() === ':')
      return first
        ? { kind: 'object', names: [first], parts: [last] }
        : refuse('unknownSymbol', tree.parts[0] ?? tree);
    const [left, right] = last.kind === 'chain' && last.signs.join() === '=' ? last.parts : [];
    const other = asName(left);
    if (first && !second && other && right && tree.signs.join() === ',')
      return { kind: 'object', names: [first, other], parts: [right] };
    return refuse('unknownSymbol', 'parts' in last ? (last.parts[0] ?? last) : last);
  }
  // A(1, 2), as Chinese books write it.
  const label = tree.kind === 'product' && tree.implied && tree.right.kind === 'tuple' && asName(tree.left);
  if (label && 'right' in tree) return naming(label, tree.right);
  if (tree.kind !== 'chain') return { kind: 'object', names: [], parts: [tree] };
  const [name, value] = [asName(tree.parts[0]), tree.parts[1]];
  if (
    name &&
    value &&
    tree.signs.join() === '=' &&
    (!holdsCoordinate(tree) || ['tuple', 'call'].includes(value.kind))
  )
    return naming(name, value);
  return holdsCoordinate(tree)
    ? { kind: 'object', names: [], parts: [tree] }
    : { kind: 'comparison', signs: tree.signs, parts: tree.parts };
}

const isCapital = (part: Expression): boolean => /^\p{Lu}/u.test(asName(part) ?? '');

/** 2AB is twice AB, and −AB is its opposite, although the parser has joined A to what stands before it. */
function withPairJoined(node: Expression): Expression | undefined {
  if (node.kind !== 'product' || !node.implied || !isCapital(node.right)) return undefined;
  const { left } = node;
  if (left.kind === 'negation' && isCapital(left.inner))
    return { ...left, inner: { ...node, left: left.inner } };
  return left.kind === 'product' && isCapital(left.right)
    ? { ...left, right: { ...node, left: left.right } }
    : undefined;
}

function parsed(text: string, commas: CommaUse): Statement {
  const parser = new Parser(tokensOf(text, commas), 'row');
  const part = (): Expression => parser.chain();
  const asked = parser.take('word');
  const first = asked ? part() : parser.row();
  const word = asked ?? parser.take('word');
  let statement: Statement;
  if (!word) statement = withoutWords(first);
  else if (!(asked ? wordsOf('question') : CONDITIONS).includes(word.name))
    return refuse('unknownSymbol', word);
  else if (asked) statement = { kind: 'question', word: word.name as Asking, parts: [first] };
  else {
    const parts = [first, part()];
    const manner = parser.take('word');
    if (manner && (word.name !== 'touches' || !['at', 'outside', 'inside'].includes(manner.name)))
      refuse('unknownSymbol', manner);
    statement = {
      kind: 'condition',
      word: word.name,
      manner: manner?.name as Entry['manner'],
      parts: manner?.name === 'at' ? [...parts, part()] : parts,
    };
  }
  parser.finish();
  const tidied = (tree: Expression): Expression =>
    replacing(tree, (node) => {
      if (node.kind === 'nothing') refuse('missingValue', word ?? { start: 0, end: text.length });
      const joined = withPairJoined(node);
      if (joined) return withChildren(joined, tidied);
      if (node.kind !== 'call') return undefined;
      const parts =
        node.parts.length === 1 && node.parts[0]?.kind === 'nothing' ? [] : node.parts.map(tidied);
      if (node.name.toLowerCase() === 'abs' && parts.length === 1)
        return { kind: 'absolute', inner: parts[0] as Expression, start: node.start, end: node.end };
      return { ...node, name: node.name === 'Centre' ? 'Center' : node.name, parts };
    });
  return withParts(statement, tidied);
}

export const withParts = (statement: Statement, change: (part: Expression) => Expression): Statement =>
  ({ ...statement, parts: statement.parts.map(change) }) as Statement;

/** Reads one row on its own. Never throws. A comma between digits is a decimal one where it can part nothing. */
export function readStatement(text: string): Statement | ReadError {
  const read = reading(text, () => parsed(text, 'separator'));
  const hasTuple = (part: Expression): boolean =>
    part.kind === 'chain' && holdsCoordinate(part) && holds(part, ({ kind }) => kind === 'tuple');
  if (!/\d[,，]\d/.test(text) || (read.kind !== 'error' && !read.parts.some(hasTuple))) return read;
  return reading(text, () => parsed(text, 'decimal'));
}

/** A slot as text that reads back the same. */
export function writePart(part: Expression): string {
  const spelled = (tree: Expression): Expression =>
    replacing(tree, (node) => {
      if (node.kind === 'variable')
        return { kind: 'variable', name: nameOf(node).replace(/^([xy])(?=\d)/, '$1_') };
      return node.kind === 'call'
        ? { kind: 'variable', name: `${node.name}(${node.parts.map(writePart).join(', ')})` }
        : undefined;
    });
  return plain(spelled(part));
}

export function writeStatement(statement: Statement): string {
  const [first, second, third] = statement.parts.map(writePart);
  if (statement.kind === 'question') return `${statement.word} ${first}`;
  if (statement.kind === 'comparison')
    return writePart({ kind: 'chain', parts: statement.parts, signs: statement.signs });
  if (statement.kind === 'condition')
    return [first, statement.word, second, statement.manner, third].filter(Boolean).join(' ');
  if (statement.names.length === 0) return `${first}`;
  return `${statement.names.map((name) => writePart(nameTree(name))).join(', ')}${statement.parts[0].kind === 'chain' ? ':' : ' ='} ${first}`;
}

export function renamed(statement: Statement, from: string, to: string): Statement {
  const changed = withParts(statement, (part) =>
    replacing(part, (node) => (node.kind === 'variable' && nameOf(node) === from ? nameTree(to) : undefined)),
  );
  return changed.kind === 'object'
    ? { ...changed, names: changed.names.map((name) => (name === from ? to : name)) }
    : changed;
}
