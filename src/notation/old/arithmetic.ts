import type { Fraction } from '../../math/fraction';
import { Surd, type SurdLike } from '../../math/surd';
import type { Term } from '../terms';
import { mark, type Piece } from '../math';
import { tex, toTex } from '../tex';

const bare = (piece: Piece): string =>
  toTex(typeof piece === 'object' && 'kind' in piece && piece.kind === 'term' ? piece.inner : piece);

function bracketed(piece: Piece): string {
  const source = toTex(piece);
  return source.includes('\\frac') ? tex`\left(${source}\right)` : `(${source})`;
}

/** A number after an operator: in brackets if it is negative or a sum, so never "− −2". */
export function operand(piece: Piece): string {
  return /[-+]/.test(bare(piece)) ? bracketed(piece) : toTex(piece);
}

/** 2², but (−1.5)², (1/3)² and (√2)². */
export function squared(piece: Piece): string {
  return `${/[-+]|\\frac|\\sqrt/.test(bare(piece)) ? bracketed(piece) : toTex(piece)}^2`;
}

export const difference = (a: Piece, b: Piece): string => tex`${a} - ${operand(b)}`;
export const sum = (a: Piece, b: Piece): string => tex`${a} + ${operand(b)}`;
export const product = (a: Piece, b: Piece): string => tex`${operand(a)} \times ${operand(b)}`;

export function pair(x: Piece, y: Piece): string {
  return bracketed(tex`${x},\, ${y}`);
}

export function coordinates(point: { readonly x: SurdLike; readonly y: SurdLike }, term?: Term): string {
  return term ? pair(mark(term, point.x), mark(term, point.y)) : pair(point.x, point.y);
}

/** `<`, `=` or `>`, whichever is true. */
export function relation(left: SurdLike, right: SurdLike): string {
  const sign = Surd.of(left).compare(right);
  return sign === 0 ? '=' : sign < 0 ? '<' : '>';
}

/** Joins equal things with `=`, leaving out any that only repeats the one before. */
export function chain(...pieces: readonly Piece[]): string {
  return pieces
    .filter((piece, index) => index === 0 || bare(piece) !== bare(pieces[index - 1] ?? ''))
    .map(toTex)
    .join(' = ');
}

/** r = √24 = 2√6, or just r = √13. */
export const rootLine = (name: Piece, square: Fraction): string =>
  chain(name, tex`\sqrt{${square}}`, Surd.sqrt(square));
