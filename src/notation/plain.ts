import type { Language, Text } from '../i18n/language';
import { LETTERINGS, type CenterLetters } from './formulaText';
import { treeOf, type Piece } from './math';
import { print, type Dialect, type Spelled } from './print';

/** What the reader has chosen that changes how a formula is spelled. */
export interface Spelling {
  readonly letters?: CenterLetters;
  readonly language?: Language;
}

export const OR: Text = { en: 'or', zh: '或' };

const SIGNS: Partial<Record<Spelled, string>> = { '-': ' − ', ',': ', ', gap: ', ', ':': ': ' };

function textDialect({ letters = 'ab', language = 'en' }: Spelling): Dialect {
  const names: Readonly<Record<string, string>> = LETTERINGS[letters];
  return {
    between: (sign) => SIGNS[sign] ?? ` ${sign === 'or' ? OR[language] : sign} `,
    before: { negation: '−', positive: '+', plusMinus: '±' },
    constants: { pi: 'π', infinity: '∞', ellipsis: '…', nothing: '', degree: '°' },
    box: () => '▢',
    digits: (digits) => digits.replace('-', '−'),
    letter: ({ name, isPrimed }, index) =>
      (names[name] ?? name) + (index ? `_${index}` : '') + (isPrimed ? '′' : ''),
    functionName: (name) => name,
    brackets: (inner, [open, close]) => open + inner + close,
    term: (_, inner) => inner,
    root: (inner, index) => (index ? `√[${index}](${inner})` : `√${inner}`),
    power: (base, exponent) => (exponent === '2' ? `${base}²` : `${base}^${exponent}`),
  };
}

/** One line of text that our own reader takes back. It stands in until KaTeX arrives, and serves labels and the clipboard. */
export const plain = (piece: Piece, spelling: Spelling = {}): string =>
  print(treeOf(piece), textDialect(spelling));

/** Screen readers skip these signs, or misname them. */
const WORDS = {
  en: { squared: ' squared', root: 'root ', about: ' is about ', box: 'blank' },
  zh: { squared: ' 的平方', root: '根号 ', about: ' 约等于 ', box: '空格' },
};

export function spoken(piece: Piece, spelling: Spelling = {}): string {
  const [text, words] = [textDialect(spelling), WORDS[spelling.language ?? 'en']];
  return print(treeOf(piece), {
    ...text,
    between: (sign) => (sign === '≈' ? words.about : text.between(sign)),
    box: () => ` ${words.box} `,
    letter: (letter, index) => text.letter(letter, undefined) + (index ? ` ${index}` : ''),
    root: (inner, index) => (index ? text.root(inner, index) : words.root + inner),
    power: (base, exponent) => (exponent === '2' ? base + words.squared : text.power(base, exponent)),
  });
}

function inProse(prose: Text, write: typeof plain, letters?: CenterLetters): Text {
  const convert = (language: Language): string =>
    prose[language]
      .split('$')
      .map((part, index) => (index % 2 ? write(part, { letters, language }) : part))
      .join('');
  return { en: convert('en'), zh: convert('zh') };
}

/** Prose without TeX, for attributes. */
export const plainProse = (prose: Text, letters?: CenterLetters): Text => inProse(prose, plain, letters);

export const spokenProse = (prose: Text, letters?: CenterLetters): Text => inProse(prose, spoken, letters);
