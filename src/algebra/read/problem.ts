/** Past these, reading stops at once. */
export const READING_LIMITS = {
  length: 300,
  nesting: 12,
  exponent: 12,
  degree: 6,
  digits: 15,
  /** Different square roots in one number. */
  roots: 3,
} as const;

export type Cause =
  | 'empty'
  | 'tooLong'
  | 'tooDeep'
  | 'tooLarge'
  | 'tooManyRoots'
  | 'badExponent'
  | 'unknownSymbol'
  | 'unknownLetter'
  | 'badNumber'
  | 'ambiguousComma'
  | 'ambiguousFraction'
  | 'unclosedBracket'
  | 'unopenedBracket'
  | 'missingValue'
  | 'missingOperator'
  | 'missingEquals'
  | 'extraEquals'
  | 'inequality'
  | 'plusMinus'
  | 'divisionByZero'
  | 'variableDivisor'
  | 'negativeRoot'
  | 'unsupportedRoot'
  | 'inexactRoot'
  | 'expectedNumber'
  | 'expectedPoint'
  | 'unknownWord'
  | 'notAsked';

/** A stretch of the text as it was typed, for `slice`. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

export interface ReadError extends Span {
  readonly kind: 'error';
  readonly cause: Cause;
  /** The text at that place. */
  readonly found: string;
}

class Refusal extends Error {
  constructor(
    readonly reason: Cause,
    readonly span: Span,
  ) {
    super(reason);
  }
}

/** Gives up on the text from any depth. `reading` turns that into a value. */
export function refuse(cause: Cause, place: Partial<Span>): never {
  throw new Refusal(cause, spanning(place, place));
}

export function reading<Result>(text: string, read: () => Result): Result | ReadError {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const { start, end } = error.span;
    return { kind: 'error', cause: error.reason, start, end, found: text.slice(start, end) };
  }
}

export const spanning = ({ start = 0 }: Partial<Span>, { end = 0 }: Partial<Span>): Span => ({ start, end });
