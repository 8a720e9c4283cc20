import { holds, partsOf, type Expression, type Relation } from '../../../algebra/expression';
import { keyOf } from '../../../algebra/valueOf';
import type { Word } from '../../statement/vocabulary';
import type { Sense } from './lexicon';

/** Two neighbors in a chain. */
export interface Link {
  readonly left: Expression;
  readonly sign: Relation;
  readonly right: Expression;
}

/** Links that hold together: a chain, or x = 1, y = 2. */
export type Option = readonly Link[];

export type Pair = readonly [x: Expression, y: Expression];

/** One thing that a line says. */
export type Claim = { readonly senses: readonly Sense[] } & (
  | {
      readonly kind: 'relation';
      /** One of these holds. */
      readonly options: readonly Option[];
    }
  // Each form is the same point, written another way.
  | { readonly kind: 'point'; readonly name?: string; readonly forms: readonly Pair[] }
  // An expression with nothing said about it.
  | { readonly kind: 'value'; readonly tree: Expression }
  // It is right if any of the words is.
  | { readonly kind: 'word'; readonly words: readonly Word[]; readonly name?: string }
  | { readonly kind: 'unread' }
);

export type RelationClaim = Claim & { readonly kind: 'relation' };
export type PointClaim = Claim & { readonly kind: 'point' };

/** A word that stands for a quantity is a letter of its own, which nobody can type. */
export const labelFor = (sense: Sense): Expression => ({ kind: 'variable', name: `#${sense}` });

const known = new WeakMap<Expression, string[]>();

export function lettersIn(...trees: readonly Expression[]): string[] {
  const lists = trees.map((tree) => {
    const letters =
      known.get(tree) ?? partsOf(tree).flatMap((part) => (part.kind === 'variable' ? keyOf(part) : []));
    known.set(tree, letters);
    return letters;
  });
  return [...new Set(lists.flat())];
}

export const sidesOf = (links: readonly Link[]): Expression[] =>
  links.flatMap(({ left, right }) => [left, right]);
export const lettersOf = (links: readonly Link[]): string[] => lettersIn(...sidesOf(links));
export const linksOf = (claim: Claim): Link[] => (claim.kind === 'relation' ? claim.options.flat() : []);

export const rewritten = (options: readonly Option[], change: (side: Expression) => Expression): Option[] =>
  options.map((option) =>
    option.map((link) => ({ ...link, left: change(link.left), right: change(link.right) })),
  );

export const isAxis = (letter: string): boolean => letter === 'x' || letter === 'y';
export const isEquality = ({ sign }: Link): boolean => sign === '=' || sign === '≈';
export const isConstant = (tree: Expression): boolean => lettersIn(tree).length === 0;
export const hasAxis = (link: Link): boolean => lettersOf([link]).some(isAxis);

export const hasBothAxes = (link: Link): boolean => lettersOf([link]).filter(isAxis).length > 1;
export const hasSquaredBracket = (tree: Expression): boolean =>
  holds(tree, (part) => part.kind === 'power' && part.left.kind === 'group');

export const termsOf = (side: Expression): Expression[] =>
  side.kind === 'sum' || side.kind === 'difference' ? [...termsOf(side.left), side.right] : [side];

/** The name that a side is, bars and all: r, or |AB|. */
export function nameIn(tree: Expression): string | undefined {
  if (tree.kind === 'group') return nameIn(tree.inner);
  if (tree.kind === 'absolute')
    return /^[A-Z][′\d]?[A-Z]/.test(nameIn(tree.inner) ?? '') ? nameIn(tree.inner) : undefined;
  return tree.kind === 'variable' ? keyOf(tree) : undefined;
}

/** The name that a chain is about, be it squared: the r of r² = 25. */
export function subjectOf([first]: Option): string | undefined {
  return first && nameIn(first.left.kind === 'power' ? first.left.left : first.left);
}

/** What an option settles, as k = 2 or d = √25 = 5 do. */
export function settledBy(option: Option): { name?: string; value: Expression }[] {
  return option.flatMap((link, index) => {
    if (!isEquality(link) || option[index + 1]?.left === link.right) return [];
    let start = index;
    while (option[start - 1] && option[start - 1]?.right === option[start]?.left) start--;
    const first = option[start]?.left ?? link.left;
    const [name, value] = isConstant(link.right) ? [first, link.right] : [link.right, first];
    return isConstant(value) && (nameIn(name) || isConstant(name)) ? { name: nameIn(name), value } : [];
  });
}
