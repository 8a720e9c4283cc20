import type { SurdPoint } from './curve';
import { constantOf } from './evaluate';
import type { Expression } from './expression';
import { Parser } from './parse';
import { reading, refuse, spanning, type ReadError } from './problem';
import { tokenize, type Token } from './tokenize';

export interface PointReading {
  readonly kind: 'point';
  readonly value: SurdPoint;
  readonly typed: readonly [Expression, Expression];
}

/** The brackets of (3, 4) hold the comma. Those of (1 + √2)/2, 4 belong to a coordinate. */
function withoutOuterBrackets(tokens: readonly Token[], comma: number): readonly Token[] {
  const count = (kind: Token['kind']): number =>
    tokens.slice(0, comma).filter((token) => token.kind === kind).length;
  const [first] = tokens;
  if (first?.kind !== '(' || count('(') === count(')')) return tokens;
  return tokens.at(-1)?.kind === ')' ? tokens.slice(1, -1) : refuse('unclosedBracket', first);
}

/** Reads (3, −4), with or without its brackets. With decimal commas it is (1,5; 2). Never throws. */
export function readPoint(text: string): PointReading | ReadError {
  return reading(text, (): PointReading => {
    const tokens = tokenize(text, 'separator');
    const [comma, ...others] = tokens.filter((token) => token.kind === ',');
    if (!comma) refuse('expectedPoint', { start: 0, end: text.length });
    if (others.length > 0) refuse('expectedPoint', spanning(comma, others.at(-1) ?? comma));
    const parser = new Parser(withoutOuterBrackets(tokens, tokens.indexOf(comma)));
    const x = parser.sum();
    if (!parser.take(',')) parser.finish();
    const y = parser.sum();
    parser.finish();
    const value = { x: constantOf(x, 'expectedNumber'), y: constantOf(y, 'expectedNumber') };
    return { kind: 'point', value, typed: [x, y] };
  });
}
