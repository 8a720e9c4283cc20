import type { Span } from './problem';
import type { NumberToken } from './tokenize';

/** Math as it was typed, before any of it is worked out. */
export type Expression =
  | NumberToken
  | (Span &
      (
        | { readonly kind: 'variable'; readonly name: 'x' | 'y' }
        | { readonly kind: 'group' | 'negation' | 'root'; readonly inner: Expression }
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

export function hasVariable(expression: Expression): boolean {
  return partsOf(expression).some((part) => part.kind === 'variable');
}

export function withoutBrackets(expression: Expression): Expression {
  return expression.kind === 'group' ? withoutBrackets(expression.inner) : expression;
}
