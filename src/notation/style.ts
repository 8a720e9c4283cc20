import { partsOf, type Expression } from '../algebra/expression';
import { inStyle, math, type NumberStyle, type Piece } from './math';
import { tex } from './tex';

/** `math` and `tex` for one piece of working, which write all its numbers in the same style. */
export interface Style {
  readonly numbers: NumberStyle;
  readonly math: typeof math;
  readonly tex: typeof tex;
}

function styleOf(numbers: NumberStyle): Style {
  const styled = (piece: Piece): Piece => (typeof piece === 'string' ? piece : inStyle(numbers, piece));
  return {
    numbers,
    math: (source, ...pieces) => math(source, ...pieces.map(styled)),
    tex: (source, ...pieces) => tex(source, ...pieces.map(styled)),
  };
}

export const DECIMALS = styleOf('decimal');
export const FRACTIONS = styleOf('fraction');

/** Working follows the problem: decimals if any were typed, and fractions otherwise. */
export function styleFor(...typed: readonly Expression[]): Style {
  return typed.flatMap(partsOf).some((part) => part.kind === 'number' && part.form === 'decimal')
    ? DECIMALS
    : FRACTIONS;
}
