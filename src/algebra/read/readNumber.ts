import type { Surd } from '../../math/surd';
import { constantOf, evaluate } from '../evaluate';
import { hasVariable, partsOf, replacing, type Expression } from '../expression';
import { Parser } from './parse';
import { reading, refuse, type ReadError } from './problem';
import { tokenize } from './tokenize';

export interface NumberReading {
  readonly kind: 'number';
  readonly value: Surd;
  readonly typed: Expression;
}

function parsed(text: string): Expression {
  const parser = new Parser(tokenize(text, 'decimal'));
  const typed = parser.sum();
  parser.finish();
  return typed;
}

/** Reads one exact number, such as −1,5 or 3/2 or 2√6. Never throws. */
export function readNumber(text: string): NumberReading | ReadError {
  return reading(text, (): NumberReading => {
    const typed = parsed(text);
    return { kind: 'number', value: constantOf(typed, 'expectedNumber'), typed };
  });
}

function withPiAs(typed: Expression, substitute: (pi: Expression) => Expression): Expression {
  return replacing(typed, (part) => (part.kind === 'pi' ? substitute(part) : undefined));
}

/** The 5/6 of 5π/6. */
export const withoutPi = (typed: Expression): Expression =>
  withPiAs(typed, (pi) => ({ ...pi, kind: 'number', value: 1, form: 'whole' }));

/** Reads a number, or a multiple of π. Never throws. */
export function readAngle(text: string): (NumberReading & { readonly timesPi: boolean }) | ReadError {
  return reading(text, () => {
    const typed = parsed(text);
    const pi = partsOf(typed).find((part) => part.kind === 'pi');
    if (hasVariable(typed)) refuse('expectedNumber', typed);
    const inPi = evaluate(withPiAs(typed, ({ start, end }) => ({ kind: 'variable', name: 'x', start, end })));
    if (pi && inPi.some(({ xPower }) => xPower !== 1)) refuse('unknownSymbol', pi);
    return {
      kind: 'number' as const,
      value: constantOf(withoutPi(typed), 'expectedNumber'),
      typed,
      timesPi: pi !== undefined,
    };
  });
}
