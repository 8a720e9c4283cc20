import { curveOf, type Curve } from '../curve';
import { evaluate } from '../evaluate';
import type { Expression } from '../expression';
import { Parser } from './parse';
import type { Polynomial } from '../polynomial';
import { reading, refuse, spanning, type ReadError } from './problem';
import { tokenize, unwrapped } from './tokenize';

export type EquationReading = Curve & {
  /** The two sides as they were typed. */
  readonly typed: readonly [Expression, Expression];
  /** The left side minus the right, multiplied out. */
  readonly polynomial: Polynomial;
};

/** Reads an equation in x and y, exactly, and says what it draws. Never throws. */
export function readEquation(text: string): EquationReading | ReadError {
  return reading(text, (): EquationReading => {
    const parser = new Parser(unwrapped(tokenize(text, 'decimal', 'equation')));
    const left = parser.sum();
    if (!parser.take('=')) {
      parser.finish();
      refuse('missingEquals', { start: text.trimEnd().length, end: text.length });
    }
    const right = parser.sum();
    parser.finish();
    // As one expression, so that the limits hold for both sides together.
    const polynomial = evaluate({ kind: 'difference', left, right, ...spanning(left, right) });
    return { ...curveOf(polynomial), typed: [left, right], polynomial };
  });
}

/** For text that is known to be readable, as an equation field's value always is. */
export function equationOf(text: string): EquationReading {
  const read = readEquation(text);
  if (read.kind === 'error') throw new RangeError(`“${text}” is not an equation: ${read.cause}.`);
  return read;
}

/** For the value of a field that accepts only one kind of curve. */
export function acceptedCurve<Kind extends 'circle' | 'line'>(
  text: string,
  kind: Kind,
): EquationReading & { kind: Kind } {
  const read = equationOf(text);
  if (read.kind !== kind) throw new RangeError(`“${text}” is not a ${kind}.`);
  return read as EquationReading & { kind: Kind };
}
