import { holds, replacing, type Expression, type Relation } from '../../../algebra/expression';
import { Parser } from '../../../algebra/read/parse';
import { reading, refuse, type ReadError, type Span } from '../../../algebra/read/problem';
import type { Token } from '../../../algebra/read/token';
import type { Word } from '../../statement/vocabulary';
import { claimsOf, type Clause } from './clauses';
import type { Claim } from './claim';
import { LEXICON, type Joint, type Sense } from './lexicon';
import { RELATIONS, tokensIn } from './tokens';

/** A stretch of a line: math as a tree, or the student's own words, which stay text. */
export type Piece = string | Expression;

export interface Line {
  readonly pieces: readonly Piece[];
  readonly claims: readonly Claim[];
  /** What a next line that starts with = goes on from. */
  readonly head?: Expression;
  readonly error?: ReadError;
}

type Meaning = Sense | Joint | 'in' | readonly Word[];

/** Brackets around words or a relation hold a remark, such as (舍去) or (r > 0), and are no math. */
function withoutRemarkBrackets(tokens: readonly Token[]): Token[] {
  const [result, open]: [Token[], number[]] = [[...tokens], []];
  tokens.forEach((token, index) => {
    if (token.kind === '(') open.push(index);
    const start = token.kind === ')' ? open.pop() : undefined;
    const isRemark = (inner: Token): boolean =>
      inner.kind === 'word' || RELATIONS.includes(inner.kind as Relation);
    if (start === undefined || !tokens.slice(start, index).some(isRemark)) return;
    for (const at of [start, index]) result[at] = { ...(tokens[at] as Span), kind: 'word', name: 'then' };
  });
  return result;
}

/** Runs of math, and the words and commas between them. */
function runsIn(tokens: readonly Token[]): (Token[] | { readonly meaning: Meaning })[] {
  const runs: (Token[] | { meaning: Meaning })[] = [];
  let [depth, isInPair] = [0, false];
  for (const token of withoutRemarkBrackets(tokens)) {
    // Only a space parts the points of A(1, 2) B(3, 4).
    if (isInPair && depth === 0 && (token.kind === '(' || token.kind === 'atom'))
      runs.push({ meaning: 'and' });
    isInPair = depth > 0 && (isInPair || token.kind === ',');
    depth += '({'.includes(token.kind) ? 1 : ')}'.includes(token.kind) ? -1 : 0;
    const last = runs.at(-1);
    if (token.kind === 'word')
      runs.push({ meaning: LEXICON[Number(token.name)]?.meaning ?? (token.name as Meaning) });
    else if (token.kind === ':') runs.push({ meaning: 'filler' });
    else if (token.kind === ',' && depth === 0) runs.push({ meaning: 'and' });
    else if (Array.isArray(last)) last.push(token);
    else runs.push([token]);
  }
  return runs;
}

function parsed(run: readonly Token[]): Expression {
  const parser = new Parser(run, 'row');
  const tree = parser.chain();
  parser.finish();
  const [start = 0, end = 0] = [run[0]?.start, run.at(-1)?.end];
  const sides = tree.kind === 'chain' ? tree.parts.slice(1) : [tree];
  if (sides.some((side) => holds(side, ({ kind }) => kind === 'nothing' || kind === 'row')))
    refuse('missingValue', { start, end });
  const withBars = (part: Expression): Expression =>
    replacing(part, (node) =>
      node.kind === 'call' && node.name === 'abs' && node.parts[0]
        ? { kind: 'absolute', inner: withBars(node.parts[0]), start: node.start, end: node.end }
        : undefined,
    );
  return { ...withBars(tree), start, end };
}

function read(text: string, above?: Expression): Line {
  const pieces: Piece[] = [];
  const clauses: Clause[] = [{ joint: 'then', items: [] }];
  let shownTo = 0;
  for (const run of runsIn(tokensIn(text))) {
    const { items } = clauses.at(-1) as Clause;
    if (Array.isArray(run)) {
      const tree = parsed(run);
      pieces.push(text.slice(shownTo, tree.start), tree);
      shownTo = tree.end ?? 0;
      items.push({ tree });
    } else if (run.meaning === 'then' || run.meaning === 'or' || run.meaning === 'and') {
      clauses.push({ joint: run.meaning, items: [] });
    } else {
      items.push(typeof run.meaning === 'string' ? { sense: run.meaning } : { words: run.meaning });
    }
  }
  pieces.push(text.slice(shownTo));
  return { pieces: pieces.filter((piece) => piece !== ''), ...claimsOf(clauses, above) };
}

/** Takes a line apart. `above` is what the line above is about. Never throws. */
export function readLine(text: string, above?: Expression): Line {
  const line = reading(text, () => read(text, above));
  return 'claims' in line ? line : { pieces: [text], claims: [{ kind: 'unread', senses: [] }], error: line };
}
