import type { RealLike } from '../math/real';
import type { Span } from './read/problem';

export type Relation = '=' | '≈' | '≠' | '<' | '>' | '≤' | '≥' | '⊥' | '∥' | '→';

/** What parts one statement from the next on a line. A gap is a wide space. */
export type Separator = 'gap' | '⇒' | '⇔' | ',' | ':' | 'or';

export interface NumberNode {
  readonly kind: 'number';
  readonly value: RealLike;
  /** How it was typed, or is to be printed. A fraction is in one piece, such as 2¼. Left out, it follows the style around it. */
  readonly form?: 'whole' | 'decimal' | 'fraction';
  /** Of a decimal that was typed or rounded: 0.70 has two. */
  readonly places?: number;
  readonly isRounded?: boolean;
  /** Part of a formula's own text, such as the 2 of r², so that no drag changes it. */
  readonly isFixed?: boolean;
}

export interface Variable {
  readonly kind: 'variable';
  /** Such as x, dx or θ. */
  readonly name: string;
  readonly index?: Expression;
  readonly isPrimed?: boolean;
  readonly isVector?: boolean;
}

export interface Operation {
  readonly kind: 'sum' | 'difference' | 'sumOrDifference' | 'product' | 'quotient' | 'remainder' | 'power';
  readonly left: Expression;
  readonly right: Expression;
  /** No sign was written: 2x, or the x2 that is left of a pasted x². */
  readonly implied?: boolean;
  /** Without one, a product has a dot and a quotient a bar. */
  readonly sign?: '×' | '÷' | '/';
}

type Node =
  | NumberNode
  | Variable
  | Operation
  // A blank that has been emptied, and its place among those of its line.
  | { readonly kind: 'box'; readonly number: number }
  // Nothing stands before the = of a line that continues another.
  | { readonly kind: 'pi' | 'infinity' | 'ellipsis' | 'nothing' }
  // A blank is a part that an ask may leave for the learner. Until then it prints as what it holds.
  | {
      readonly kind: 'group' | 'negation' | 'positive' | 'plusMinus' | 'absolute' | 'degrees' | 'blank';
      readonly inner: Expression;
    }
  // A square root has no index.
  | { readonly kind: 'root'; readonly inner: Expression; readonly index?: number }
  // It has the color of a quantity.
  | { readonly kind: 'term'; readonly term: string; readonly inner: Expression }
  | { readonly kind: 'call'; readonly name: string; readonly parts: readonly Expression[] }
  // A point, or with other `ends` an interval.
  | { readonly kind: 'tuple'; readonly parts: readonly Expression[]; readonly ends?: string }
  | { readonly kind: 'chain'; readonly parts: readonly Expression[]; readonly signs: readonly Relation[] }
  | { readonly kind: 'row'; readonly parts: readonly Expression[]; readonly signs: readonly Separator[] };

/** Math as it is written, before any of it is worked out. What was typed also knows its place in the text. */
export type Expression = Node & Partial<Span>;

export function childrenOf(expression: Expression): readonly Expression[] {
  if ('inner' in expression) return [expression.inner];
  if ('left' in expression) return [expression.left, expression.right];
  return 'parts' in expression ? expression.parts : [];
}

/** The expression and everything inside it. */
export function partsOf(expression: Expression): Expression[] {
  const parts: Expression[] = [];
  const visit = (part: Expression): void => {
    parts.push(part);
    childrenOf(part).forEach(visit);
  };
  visit(expression);
  return parts;
}

export const holds = (expression: Expression, test: (part: Expression) => boolean): boolean =>
  test(expression) || childrenOf(expression).some((child) => holds(child, test));

export function withChildren(expression: Expression, change: (child: Expression) => Expression): Expression {
  if ('inner' in expression) return { ...expression, inner: change(expression.inner) };
  if ('left' in expression)
    return { ...expression, left: change(expression.left), right: change(expression.right) };
  return 'parts' in expression
    ? { ...expression, parts: expression.parts.map((part) => change(part)) }
    : expression;
}

/** A copy in which `change` has exchanged some parts. It is not asked about the insides of those. */
export function replacing(
  expression: Expression,
  change: (part: Expression) => Expression | undefined,
): Expression {
  return change(expression) ?? withChildren(expression, (child) => replacing(child, change));
}

export const hasVariable = (expression: Expression): boolean =>
  holds(expression, (part) => part.kind === 'variable');

export function withoutBrackets(expression: Expression): Expression {
  return expression.kind === 'group' ? withoutBrackets(expression.inner) : expression;
}

/** Without what only colors it or marks it for an ask. */
export function undecorated(expression: Expression): Expression {
  return expression.kind === 'term' || expression.kind === 'blank'
    ? undecorated(expression.inner)
    : expression;
}
