import type { Span } from './problem';

const SUPERSCRIPT = /[⁰¹²³⁴-⁾ⁿˣʸ]/u;
const SUBSCRIPT = /[₀-₉]/u;
const CIRCLED_NUMBER = /[①-⒛]/u;
const FRACTION_CHARACTER = /[¼-¾⅐-⅞]/u;

/** Look-alikes that Unicode normalization leaves alone. */
const SPELLINGS: readonly (readonly [RegExp, string])[] = [
  [/\p{Cf}|[$°]/u, ''],
  [/[\p{Pd}−]/u, '-'],
  [/[×·⋅∙•∗]/u, '*'],
  [/[÷∕⁄]/u, '/'],
  [/[【〔]/u, '('],
  [/[】〕]/u, ')'],
  // Word's invisible brackets.
  [/〖/u, '{'],
  [/〗/u, '}'],
  // A Chinese keyboard gives …… for Shift+6.
  [/[ˆ…⋯]/u, '^'],
  [/[✓⎷]/u, '√'],
  [/х/u, 'x'],
  [/у/u, 'y'],
  [/。/u, '.'],
  [/、/u, ','],
];

/** Marks what normalization would lose. These are control characters, which are never passed through. */
export const RAISED = '\u0001';
export const SMALL_FRACTION = '\u0002';
export const LOWERED = '\u0003';
export const CIRCLED = '\u0004';

function respell(character: string, keepsCase: boolean): string {
  if (keepsCase && character === '°') return character;
  // NFKC would turn x² and x₂ into x2, 2¼ into 21/4 and 4① into 41, so these are marked first.
  const plain = keepsCase ? character.normalize('NFKC') : character.normalize('NFKC').toLowerCase();
  if (SUPERSCRIPT.test(character)) return RAISED + plain.replace('−', '-');
  if (SUBSCRIPT.test(character)) return LOWERED + plain;
  if (CIRCLED_NUMBER.test(character)) return CIRCLED;
  if (FRACTION_CHARACTER.test(character)) return `${SMALL_FRACTION}${plain.replace('⁄', '/')} `;
  if (/\p{Cc}/u.test(character)) return ' ';
  const spelling = SPELLINGS.find(([pattern]) => pattern.test(character) || pattern.test(plain));
  return spelling ? spelling[1] : plain;
}

export interface Normalized {
  readonly text: string;
  /** Where a stretch of the normalized text came from. */
  readonly origin: (start: number, end: number) => Span;
}

/** Brings math from any keyboard or word processor down to lowercase ASCII and √. Where names matter, capitals and ° stay. */
export function normalize(typed: string, keepsCase = false): Normalized {
  let text = '';
  const origins: Span[] = [];
  // A Chinese keyboard's dash is two characters long.
  for (const { 0: character, index } of typed.matchAll(/——|./gsu)) {
    text += respell(character, keepsCase);
    while (origins.length < text.length) origins.push({ start: index, end: index + character.length });
  }
  return {
    text,
    origin: (start, end) => ({
      start: origins[start]?.start ?? 0,
      end: origins[end - 1]?.end ?? typed.length,
    }),
  };
}
