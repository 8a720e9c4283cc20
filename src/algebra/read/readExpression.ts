import type { Expression } from '../expression';
import { LOWERED } from './normalize';
import { Parser } from './parse';
import { reading, type ReadError } from './problem';
import { tokenize, type Rule } from './tokenize';

export interface ExpressionReading {
  readonly kind: 'expression';
  readonly typed: Expression;
}

/** x_0 is also typed as x0 or x₀, and θ as theta. */
const waysToType = (name: string): string =>
  name.toLowerCase().replace('_', `(?:_|${LOWERED})?`).replace('θ', '(?:θ|\\\\?theta)').replace('′', "['′]");

/** Reads an expression that may hold the given letters, each under the name that it is printed with. Never throws. */
export function readExpression(
  text: string,
  letters: ReadonlyMap<string, Expression>,
): ExpressionReading | ReadError {
  const rules = [...letters]
    .sort(([a], [b]) => b.length - a.length)
    .map(([name, letter]): Rule => [
      new RegExp(`(?!sqrt|root|pi|frac)${waysToType(name)}`, 'uy'),
      // The case matters only where both are in use, as D and d may be.
      (_, span) => [{ kind: 'atom', node: letters.get(text.slice(span.start, span.end)) ?? letter, ...span }],
    ]);
  return reading(text, (): ExpressionReading => {
    const parser = new Parser(tokenize(text, 'decimal', undefined, rules));
    const typed = parser.sum();
    parser.finish();
    return { kind: 'expression', typed };
  });
}
