import type { EquationReading, NumberReading, PointReading } from '../algebra';
import { partsOf, withoutBrackets, type Expression } from '../algebra/expression';
import { pair } from './arithmetic';
import { numberTex, type NumberStyle } from './number';

export type Reading = EquationReading | NumberReading | PointReading;

const inBrackets = (source: string): string =>
  source.includes('\\frac') ? `\\left(${source}\\right)` : `(${source})`;

/** Prints a parsed expression afresh, so nothing that was typed reaches TeX. */
export function expressionTex(expression: Expression): string {
  const inside = (part: Expression): string => expressionTex(withoutBrackets(part));
  const after = (part: Expression): string => {
    const source = expressionTex(part);
    return source.startsWith('{-}') ? inBrackets(source) : source;
  };
  switch (expression.kind) {
    case 'number':
      return numberTex(expression.value, expression.form === 'fraction' ? 'fraction' : 'decimal');
    case 'variable':
      return expression.name;
    case 'pi':
      return '\\pi ';
    case 'group':
      return inBrackets(inside(expression));
    case 'negation':
      return `{-}${after(expression.inner)}`;
    case 'root':
      return `\\sqrt${expression.index ? `[${expression.index}]` : ''}{${inside(expression.inner)}}`;
    case 'sum':
    case 'difference':
      return `${expressionTex(expression.left)} ${expression.kind === 'sum' ? '+' : '-'} ${after(expression.right)}`;
    case 'product': {
      const right = after(expression.right);
      const isJoined = expression.implied && !/^\\(num|frac)/.test(right);
      return `${expressionTex(expression.left)}${isJoined ? '' : ' \\cdot '}${right}`;
    }
    case 'quotient':
      return `\\frac{${inside(expression.left)}}{${inside(expression.right)}}`;
    case 'power': {
      const base = expressionTex(expression.left);
      const needsBrackets = expression.left.kind !== 'group' && /^\\(frac|sqrt)/.test(base);
      return `${needsBrackets ? inBrackets(base) : base}^{${inside(expression.right)}}`;
    }
  }
}

/** How a text was read, for a preview. */
export function readingTex(reading: Reading): string {
  if (reading.kind === 'number') return expressionTex(reading.typed);
  const [first, second] = [expressionTex(reading.typed[0]), expressionTex(reading.typed[1])];
  return 'polynomial' in reading ? `${first} = ${second}` : pair(first, second);
}

/** Whether an x2 was taken for x², which the reader should be told. */
export function restoresSquares({ typed }: Reading): boolean {
  return [typed]
    .flat()
    .flatMap(partsOf)
    .some((part) => part.kind === 'power' && part.implied);
}

/** Working follows the problem: decimals if any were typed, and fractions otherwise. */
export function styleOf(...readings: readonly EquationReading[]): NumberStyle {
  const parts = readings.flatMap(({ typed }) => typed.flatMap(partsOf));
  return parts.some((part) => part.kind === 'number' && part.form === 'decimal') ? 'decimal' : 'fraction';
}
