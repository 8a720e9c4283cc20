import { hasVariable, partsOf, undecorated, type Expression } from '../algebra/expression';
import { READING_LIMITS, refuse } from '../algebra/read/problem';
import { readExpression } from '../algebra/read/readExpression';
import { keyOf, valueOf } from '../algebra/valueOf';
import type { Answer } from '../derivation/answer';
import { seededRandom } from '../math/random';
import { Approximate } from '../math/real';
import { isRounded, letter } from '../notation/math';
import { plain } from '../notation/plain';
import type { Marking } from './marking';

// Answers that hold π or letters are compared in floats, at values that favor nothing.

export type Likeness = 'right' | 'rounded' | 'wrong';

const worstOf = (all: readonly Likeness[]): Likeness =>
  all.includes('wrong') ? 'wrong' : all.includes('rounded') ? 'rounded' : 'right';

/** Words that lead up to an answer, or give its unit. */
const FILLER =
  /\b(so|then|the|answer|is|about|area|square|sq|units?)\b|所以|答案|面积|平方单位|[∴故为是约]|[.。]\s*$/gi;

/** The text with its full-width signs made plain and its filler blanked. Every place in it stays where it was. */
export function bareText(text: string): string {
  if (text.length > READING_LIMITS.length)
    refuse('tooLong', { start: READING_LIMITS.length, end: text.length });
  return text
    .replace(/[！-～]/g, (sign) => sign.normalize('NFKC'))
    .replace(FILLER, (word) => ' '.repeat(word.length));
}

/** Splits outside brackets. Each piece keeps its place behind spaces, so that an error marks the right one. */
export function piecesOf(text: string, at: RegExp): string[] {
  const depthAt = (index: number): number =>
    text.slice(0, index).split(/[([]/).length - text.slice(0, index).split(/[)\]]/).length;
  const cuts = [...text.matchAll(at)].filter(({ index }) => depthAt(index) === 0);
  const starts = [0, ...cuts.map(({ 0: found, index }) => index + found.length)];
  return starts.map((start, place) => ' '.repeat(start) + text.slice(start, cuts[place]?.index));
}

/** What stands between the commas of (a, b) or [a, b). */
export const insideBrackets = (text: string): string[] =>
  piecesOf(text.replace(/[([]/, ' ').replace(/[)\]]\s*$/, ''), /[,;]/g);

export function readPart(text: string, letters: ReadonlyMap<string, Expression> = new Map()): Expression {
  const read = readExpression(text, letters);
  return read.kind === 'error' ? refuse(read.cause, read) : read.typed;
}

const floatsOf = (tree: Expression): number[] =>
  Array.from({ length: 24 }, (_, trial) =>
    Number(
      valueOf(
        tree,
        (name) => new Approximate(seededRandom(`${trial} ${keyOf(name)}`).whole(-997, 997) / 131),
      ),
    ),
  );

const agree = (one: number, other: number, within = 1e-9): boolean =>
  Math.abs(one - other) <= within * (1 + Math.abs(one));

export function likeness(wanted: Expression, typed: Expression): Likeness {
  const [mine, theirs] = [floatsOf(wanted), floatsOf(typed)];
  const pairs = mine.flatMap((value, trial) =>
    Number.isNaN(value) ? [] : [[value, theirs[trial] ?? NaN] as const],
  );
  if (pairs.length > 0 && pairs.every(([one, other]) => agree(one, other))) return 'right';
  if (hasVariable(wanted) || hasVariable(typed)) return 'wrong';
  const placesIn = (tree: Expression): number[] =>
    partsOf(tree).flatMap((part) => (part.kind === 'number' && part.places) || []);
  const places = Math.min(...placesIn(typed), ...(isRounded(wanted) ? placesIn(wanted) : []));
  return Math.abs(Number(mine[0]) - Number(theirs[0])) <= 0.5 * 10 ** -places ? 'rounded' : 'wrong';
}

/** Two equations say the same if one is a multiple of the other. */
function equationLikeness(wanted: readonly Expression[], typed: readonly Expression[]): Likeness {
  const [mine = [], theirs = []] = [wanted, typed].map(([left, right]) =>
    left && right ? floatsOf({ kind: 'difference', left, right }) : [],
  );
  const pairs = mine.flatMap((value, trial) =>
    Number.isNaN(value) ? [] : [[value, theirs[trial] ?? NaN] as const],
  );
  const [top = NaN, other = NaN] = [...pairs].sort((a, b) => Math.abs(b[0]) - Math.abs(a[0]))[0] ?? [];
  const fits = (within: number): boolean =>
    pairs.length > 1 && pairs.every(([a, b]) => agree(a / top, b / other, within));
  return fits(1e-9) ? 'right' : wanted.some(isRounded) && fits(1e-3) ? 'rounded' : 'wrong';
}

/** Call it inside `reading`. */
export function markFormula(answer: Answer & { kind: 'formula' }, text: string): Marking {
  const wanted = undecorated(answer.value);
  const letters = new Map(
    [letter('x'), letter('y'), ...partsOf(wanted)]
      .filter(({ kind }) => kind === 'variable')
      .map((part) => [plain(part), part]),
  );
  const links = piecesOf(
    bareText(text).replace(/^[^:]*:/, (label) => ' '.repeat(label.length)),
    /[=≈]/g,
  );
  const read = (piece: string): Expression => readPart(piece, letters);
  const likenessOf = (link: string): Likeness => {
    if (wanted.kind !== 'tuple') return likeness(wanted, read(link));
    const parts = insideBrackets(link).map(read);
    if (parts.length !== 2) refuse('expectedPoint', { start: 0, end: text.length });
    return worstOf(wanted.parts.map((part, axis) => likeness(part, parts[axis] ?? part)));
  };
  const values =
    links.length > 1 && /^[\s|]*(\p{L}[\p{L}\p{N}_]*[\s|]*)?$/u.test(links[0] ?? '') ? links.slice(1) : links;
  if (wanted.kind === 'chain' && links.length !== 2)
    refuse(links.length > 2 ? 'extraEquals' : 'missingEquals', { start: 0, end: text.length });
  const found =
    wanted.kind === 'chain' ? [equationLikeness(wanted.parts, links.map(read))] : values.map(likenessOf);
  const outcome = found.includes('right') && !found.includes('wrong') ? 'right' : worstOf(found);
  return outcome === 'wrong' ? { outcome } : { outcome, given: answer };
}
