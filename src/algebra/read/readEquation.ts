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

/** An equation's reading beside its text. */
export type Equation<Kind extends Curve['kind'] = Curve['kind']> = EquationReading & {
  readonly kind: Kind;
  readonly text: string;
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
    return readSides(left, right);
  });
}

/** What an equation's two sides draw. Call it inside `reading`, since it may refuse them. */
export function readSides(left: Expression, right: Expression): EquationReading {
  // As one expression, so that the limits hold for both sides together.
  const polynomial = evaluate({ kind: 'difference', left, right, ...spanning(left, right) });
  return { ...curveOf(polynomial), typed: [left, right], polynomial };
}

/** For text that is known to be readable. */
export function equationOf(text: string): EquationReading {
  const read = readEquation(text);
  if (read.kind === 'error') throw new RangeError(`“${text}” is not an equation: ${read.cause}.`);
  return read;
}

/** For text that is known to draw this kind of curve. */
export function acceptedCurve<Kind extends 'circle' | 'line'>(
  text: string,
  kind: Kind,
): EquationReading & { kind: Kind } {
  const read = equationOf(text);
  if (read.kind !== kind) throw new RangeError(`“${text}” is not a ${kind}.`);
  return read as EquationReading & { kind: Kind };
}
