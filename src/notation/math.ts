import { holds, replacing, withChildren, type Expression, type Relation } from '../algebra/expression';
import { adorned } from '../algebra/read/parse';
import { valueOf } from '../algebra/valueOf';
import { Approximate, type RealLike } from '../math/real';
import { HOLE, readFormula } from './formulaText';
import { about } from './rounding';
import type { Term } from './terms';

/** What a formula is made of. A string is a fixed formula of our own, such as `\theta`, and never a user's text. */
export type Piece = Expression | RealLike | string;

/** Sandboxes count in decimals (1.5); algebra is written in fractions (3/2). */
export type NumberStyle = 'decimal' | 'fraction';

export function treeOf(piece: Piece): Expression {
  if (typeof piece === 'string') return readFormula(piece);
  if (piece instanceof Approximate) return about(piece);
  return typeof piece === 'object' && 'kind' in piece ? piece : { kind: 'number', value: piece };
}

/** A name of one or more letters, such as dx, or P₁ with an index. */
export const letter = (name: string, index?: Piece): Expression => ({
  kind: 'variable',
  name,
  index: index === undefined ? undefined : treeOf(index),
});

/** Gives a symbol or a number its quantity's color. */
export const mark = (term: Term | undefined, piece: Piece): Expression =>
  term ? { kind: 'term', term, inner: treeOf(piece) } : treeOf(piece);

/** Marks the part of a line that an ask leaves for the learner. */
export const blank = (piece: Piece): Expression => ({ kind: 'blank', inner: treeOf(piece) });

/** For the numbers in it that have no style of their own. */
export function inStyle(form: NumberStyle, piece: Piece): Expression {
  return replacing(treeOf(piece), (part) =>
    part.kind === 'number' && !part.form ? { ...part, form } : undefined,
  );
}

export const isRounded = (piece: Piece): boolean =>
  holds(treeOf(piece), (part) => part.kind === 'number' && part.isRounded === true);

/** Beside a rounded number, = stays only if it is true of the digits as they are printed. */
function trueSign(left: Expression, sign: Relation, right: Expression): Relation {
  if (sign !== '=' || !(isRounded(left) || isRounded(right))) return sign;
  const gap = valueOf({ kind: 'difference', left, right });
  return gap?.rational?.equals(0) ? '=' : '≈';
}

/** Parts with signs between them. A part that is itself such a series is laid end to end with the rest. */
function joined<Sign>(
  kind: 'chain' | 'row',
  parts: readonly Expression[],
  signs: readonly Sign[],
): { parts: Expression[]; signs: Sign[] } {
  const inside = (part: Expression): { parts: readonly Expression[]; signs: readonly unknown[] } =>
    part.kind === kind && 'signs' in part ? part : { parts: [part], signs: [] };
  return {
    parts: parts.flatMap((part) => inside(part).parts),
    signs: parts.flatMap((part, index) => [
      ...(inside(part).signs as Sign[]),
      ...signs.slice(index, index + 1),
    ]),
  };
}

export function chainOf(sides: readonly Expression[], relations: readonly Relation[]): Expression {
  const { parts, signs } = joined('chain', sides, relations);
  return {
    kind: 'chain',
    parts,
    signs: signs.map((sign, index) =>
      trueSign(parts[index] as Expression, sign, parts[index + 1] as Expression),
    ),
  };
}

function filled(template: Expression, pieces: readonly Piece[]): Expression {
  if (template.kind === 'variable') {
    const { kind: _, name, start: _start, end: _end, ...adornment } = template;
    if (adornment.index) adornment.index = filled(adornment.index, pieces);
    if (!name.startsWith(HOLE)) return { ...template, ...adornment };
    const piece = treeOf(pieces[Number(name.slice(1))] ?? '');
    return Object.keys(adornment).length > 0 ? adorned(piece, adornment) : piece;
  }
  const tree = withChildren(template, (child) => filled(child, pieces));
  if (tree.kind === 'chain') return chainOf(tree.parts, tree.signs);
  return tree.kind === 'row' ? { kind: 'row', ...joined('row', tree.parts, tree.signs) } : tree;
}

/**
 * A formula as a tree. Each piece goes in whole, and the printer brackets it where it must: math`${a} - ${b}^2`
 * is right for a negative b, or for b = 2x. A string goes in as text, so that it may be a sign.
 */
export function math(source: TemplateStringsArray, ...pieces: readonly Piece[]): Expression {
  const texts = pieces.map((piece, index) => (typeof piece === 'string' ? piece : `\\hole{${index}}`));
  return filled(readFormula(String.raw(source, ...texts.map((text) => ` ${text} `))), pieces);
}
