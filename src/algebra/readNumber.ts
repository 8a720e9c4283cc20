import type { Surd } from '../math/surd';
import { constantOf } from './evaluate';
import type { Expression } from './expression';
import { Parser } from './parse';
import { reading, type ReadError } from './problem';
import { tokenize } from './tokenize';

export interface NumberReading {
  readonly kind: 'number';
  readonly value: Surd;
  readonly typed: Expression;
}

/** Reads one exact number, such as −1,5 or 3/2 or 2√6. Never throws. */
export function readNumber(text: string): NumberReading | ReadError {
  return reading(text, (): NumberReading => {
    const parser = new Parser(tokenize(text, 'decimal'));
    const typed = parser.sum();
    parser.finish();
    return { kind: 'number', value: constantOf(typed, 'expectedNumber'), typed };
  });
}
