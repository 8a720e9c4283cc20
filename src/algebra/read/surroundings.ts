import { CIRCLED, LOWERED } from './normalize';

// What comes along when math is copied from a book or a page. These work on normalized text.

const pattern = (...choices: string[]): RegExp => new RegExp(choices.join('|'), 'gu');

/** Blanked rather than cut, so that an error still marks the right place. */
export const blank = (text: string, unwanted: RegExp): string =>
  text.replace(unwanted, (found) => ' '.repeat(found.length));

/** Wikipedia's formulas are copied twice: flattened, and then as LaTeX. */
const FLATTENED_COPY = /^[^{]*(?=\{\s*\\(display|text)style)/gu;

/** LaTeX that only sets the look. */
const LAYOUT = pattern(
  String.raw`\\(begin|end|tag|label)\{[^{}]*\}`,
  String.raw`\\(left|right|bigg?[lr]?|(display|text|script)style|q?quad|math(rm|it|bf)|boldsymbol|boxed)(?![a-z])`,
  String.raw`\\[\\,:;! ()[\]]|~|&(?=\s*=)|\{\s*\}`,
);

const FINAL_STOP = /[.,;](?=[\s}]*$)/gu;

/** ①, or (1) after a row of dots. */
const NUMBER_BEHIND = pattern(
  String.raw`[\s^.]*${CIRCLED}\s*$`,
  String.raw`(\s\^|\.{3}|-{3})[\s^.-]*\(\d+\)\s*$`,
);

/** An exercise's number: ①, (2), 2. or b). */
const NUMBER_BEFORE = pattern(
  String.raw`^\s*(${CIRCLED}|(\(?(\d{1,2}|[a-h]|[iv]+)\)|\d{1,2}\.)\s(?=\s*[\p{L}\d(\\]))`,
);

/** C, l₁, C_1 or C′, but not x or y. */
const LETTER = String.raw`(\\ell|[a-wzα-ω])(_?\d|_\{\d\}|${LOWERED}\d|['′])?`;

/** “Circle C:”, “l:”, “圆C的方程为”, or just “直线”. */
const NAME = pattern(
  String.raw`^\s*(?![xy]\s*:)[\p{L}⊙\\][^=:+*/^()-]*:`,
  String.raw`^\s*(已知|所以)?(圆|⊙|[直切]线)\s*(${LETTER})?\s*(的(标准|一般)?方程)?[为是]?`,
);

export function withoutSurroundings(text: string): string {
  return [FLATTENED_COPY, LAYOUT, FINAL_STOP].reduce(blank, text);
}

/** An equation may also have a number, and a name. */
export function withoutCaption(text: string): string {
  return [NUMBER_BEHIND, NUMBER_BEFORE, NAME].reduce(blank, text);
}
