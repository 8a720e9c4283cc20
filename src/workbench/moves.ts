import { childrenOf, replacing, type Expression } from '../algebra/expression';
import { namesIn, withParts, writeStatement, type Problem } from '../solver';

// A drag leaves the stated problem alone, and writes the rows that it changes beside it.

interface Texts {
  readonly p: string;
  readonly moved: string;
}

export const rowsOf = (text: string): string[] => (text ? text.split(/\r\n?|\n/) : []);

export function withMoves({ p, moved }: Texts): string {
  const moves = rowsOf(moved);
  return rowsOf(p)
    .map((row, index) => moves[index] || row)
    .join('\n');
}

/** The moves of those rows that an edit has left as they were. */
export function keptMoves({ p, moved }: Texts, edited: string): string {
  const [stated, moves] = [rowsOf(p), rowsOf(moved)];
  return rowsOf(edited)
    .map((row) => moves[stated.indexOf(row)] ?? '')
    .join('\n')
    .trimEnd();
}

/** A point, an equation or a radius that is stated in plain numbers, and so can be dragged. */
export interface Literal {
  readonly row: number;
  readonly tree: Expression;
  /** What it is called, or else what it helps to define. */
  readonly name: string;
  /** It is all of its row, and so has that name for its own. */
  readonly isWhole: boolean;
}

export function literalsOf({ rows }: Problem): Literal[] {
  const within = (tree: Expression, parent?: Expression): Expression[] => {
    const isRadius = parent?.kind === 'call' && parent.name === 'Circle' && parent.parts[1] === tree;
    const canMove = tree.kind === 'tuple' || tree.kind === 'chain' || isRadius;
    return canMove && namesIn([tree]).length === 0
      ? [tree]
      : childrenOf(tree).flatMap((child) => within(child, tree));
  };
  return rows.flatMap(({ statement }, row) =>
    (statement?.parts.flatMap((part) => within(part)) ?? []).map((tree, index) => {
      const owner = statement?.kind === 'object' ? statement.names[0] : undefined;
      const isWhole = owner !== undefined && statement?.parts[0] === tree;
      return { row, tree, isWhole, name: isWhole ? owner : `${owner ?? row + 1}.${index + 1}` };
    }),
  );
}

/** The moves, with one literal written anew. */
export function withLiteral(
  { rows }: Problem,
  moved: string,
  { row, tree }: Literal,
  to: Expression,
): string {
  const moves = rowsOf(moved);
  return rows
    .map(({ statement }, index) =>
      index === row && statement
        ? writeStatement(
            withParts(statement, (part) => replacing(part, (node) => (node === tree ? to : undefined))),
          )
        : (moves[index] ?? ''),
    )
    .join('\n')
    .trimEnd();
}
