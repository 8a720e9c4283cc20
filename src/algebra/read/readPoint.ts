import type { SurdPoint } from '../curve';
import { constantOf } from '../evaluate';
import type { Expression } from '../expression';
import { Parser } from './parse';
import { reading, refuse, spanning, type ReadError } from './problem';
import { tokenize, unwrapped } from './tokenize';

export interface PointReading {
  readonly kind: 'point';
  readonly value: SurdPoint;
  readonly typed: readonly [Expression, Expression];
}

/** Reads (3, −4), with or without its brackets. With decimal commas it is (1,5; 2). Never throws. */
export function readPoint(text: string): PointReading | ReadError {
  return reading(text, (): PointReading => {
    const tokens = unwrapped(tokenize(text, 'separator'));
    const [comma, ...others] = tokens.filter((token) => token.kind === ',');
    if (!comma) refuse('expectedPoint', { start: 0, end: text.length });
    if (others.length > 0) refuse('expectedPoint', spanning(comma, others.at(-1) ?? comma));
    const parser = new Parser(tokens);
    const x = parser.sum();
    if (!parser.take(',')) parser.finish();
    const y = parser.sum();
    parser.finish();
    const value = { x: constantOf(x, 'expectedNumber'), y: constantOf(y, 'expectedNumber') };
    return { kind: 'point', value, typed: [x, y] };
  });
}
