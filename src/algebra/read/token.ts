import type { Expression, NumberNode, Operation, Relation, Separator } from '../expression';
import type { Span } from './problem';

export type Sign =
  '+' | '-' | '±' | '^' | '(' | ')' | '{' | '}' | '|' | 'frac' | 'mod' | '°' | '_' | '′' | 'vec';

export type NumberToken = NumberNode & Span;

/** What the parser reads, whether it comes from a learner's text or from a formula of our own. */
export type Token = Span &
  (
    | NumberNode
    // Square brackets that end an interval, and braces that are never printed, say so.
    | { readonly kind: Sign | Relation | Separator; readonly look?: 'square' | 'hidden' }
    | { readonly kind: '*' | '/'; readonly sign?: Operation['sign'] }
    | { readonly kind: '√'; readonly index?: number }
    | { readonly kind: 'function' | 'term' | 'word'; readonly name: string }
    // A letter, a constant, or a whole expression that was put into a formula.
    | { readonly kind: 'atom'; readonly node: Expression }
  );
