import type { SurdLike } from '../math/surd';
import type { Span } from './problem';
import type { NumberToken } from './tokenize';

/** Math as it was typed, before any of it is worked out. */
export type Expression =
  | (Omit<NumberToken, 'value'> & { readonly value: SurdLike })
  | (Span &
      (
        | { readonly kind: 'variable'; readonly name: 'x' | 'y' }
        | { readonly kind: 'pi' }
        | { readonly kind: 'group' | 'negation'; readonly inner: Expression }
        // A square root has no index.
        | { readonly kind: 'root'; readonly inner: Expression; readonly index?: number }
        | {
            readonly kind: 'sum' | 'difference' | 'product' | 'quotient' | 'power';
            readonly left: Expression;
            readonly right: Expression;
            /** No sign was typed: 2x, or the x2 that is left of a pasted x². */
            readonly implied?: boolean;
          }
      ));

/** The expression and everything inside it. */
export function partsOf(expression: Expression): Expression[] {
  if ('inner' in expression) return [expression, ...partsOf(expression.inner)];
  if ('left' in expression) return [expression, ...partsOf(expression.left), ...partsOf(expression.right)];
  return [expression];
}

/** A copy with some parts exchanged. */
export function replacing(expression: Expression, changes: ReadonlyMap<Expression, Expression>): Expression {
  const changed = changes.get(expression);
  if (changed) return changed;
  if ('inner' in expression) return { ...expression, inner: replacing(expression.inner, changes) };
  if (!('left' in expression)) return expression;
  return {
    ...expression,
    left: replacing(expression.left, changes),
    right: replacing(expression.right, changes),
  };
}

export function hasVariable(expression: Expression): boolean {
  return partsOf(expression).some((part) => part.kind === 'variable');
}

export function withoutBrackets(expression: Expression): Expression {
  return expression.kind === 'group' ? withoutBrackets(expression.inner) : expression;
}
