import { Fraction } from '../math/fraction';
import { Surd, type SurdLike } from '../math/surd';
import { numberTex } from './number';
import type { Term } from './terms';

/** A symbol or a number that carries a quantity's color. */
export interface Marked {
  readonly term: Term;
  readonly content: string | SurdLike;
}

/** What a formula is made of. A string is TeX of our own, never a user's text. */
export type Piece = string | SurdLike | Marked;

export const mark = (term: Term, content: string | SurdLike): Marked => ({ term, content });

export function isMarked(piece: Piece): piece is Marked {
  return typeof piece === 'object' && !(piece instanceof Fraction) && !(piece instanceof Surd);
}

export function toTex(piece: Piece): string {
  if (typeof piece === 'string') return piece;
  return isMarked(piece) ? `\\term{${piece.term}}{${toTex(piece.content)}}` : numberTex(piece);
}

/** Raw TeX, or prose with `$math$` in it, with exact numbers and marked terms filled in. */
export function tex(source: TemplateStringsArray, ...pieces: readonly Piece[]): string {
  return String.raw(source, ...pieces.map(toTex));
}
