import { COMMANDS, GREEK, LETTERINGS } from './formulaText';
import { treeOf, type Piece } from './math';
import { print, type Dialect, type Spelled } from './print';

const SIGNS: Partial<Record<Spelled, string>> = {
  ...Object.fromEntries(Object.entries(COMMANDS).map(([sign, name]) => [sign, ` \\${name} `])),
  '⇒': ' \\;\\Rightarrow\\; ',
  '×': ' \\times ',
  '·': ' \\cdot ',
  '÷': ' \\div ',
  ',': ',\\, ',
  ':': '{:} \\quad ',
};

function nameTex(name: string): string {
  const command = GREEK[name] ?? (name in LETTERINGS.ab ? name : undefined);
  return command ? `\\${command} ` : name.length > 1 ? `\\name{${name}}` : name;
}

/** `\num` marks digits that can change without typesetting the formula again, and `\term` gives a color. */
const TEX: Dialect = {
  between: (sign) => SIGNS[sign] ?? ` ${sign} `,
  before: { negation: '{-}', positive: '{+}', plusMinus: '\\pm ' },
  constants: {
    pi: '\\pi ',
    infinity: '\\infty ',
    ellipsis: '\\ldots ',
    nothing: '',
    degree: '\\degree ',
  },
  box: (number) => `\\blank{${number}}`,
  digits: (digits, isFixed) => (isFixed ? digits : `\\num{${digits}}`),
  letter: ({ name, isVector, isPrimed }, index) =>
    (isVector ? `\\vec{${nameTex(name)}}` : nameTex(name)) +
    (index ? `_{${index}}` : '') +
    (isPrimed ? "'" : ''),
  functionName: (name) => `\\operatorname{${name}}`,
  brackets: (inner, [open, close], isTall) =>
    isTall ? `\\left${open}${inner}\\right${close}` : open + inner + close,
  term: (term, inner) => `\\term{${term}}{${inner}}`,
  root: (inner, index) => `\\sqrt${index ? `[${index}]` : ''}{${inner}}`,
  power: (base, exponent) => `${base}^{${exponent}}`,
  fraction: (top, bottom) => `\\frac{${top}}{${bottom}}`,
};

/** A string is TeX already. */
export const toTex = (piece: Piece): string =>
  typeof piece === 'string' ? piece : print(treeOf(piece), TEX);

/** Prose with `$math$` in it, with numbers and formulas filled in. */
export function tex(source: TemplateStringsArray, ...pieces: readonly Piece[]): string {
  // A letter straight after a command would join its name.
  const closed = (text: string, index: number): string =>
    /\\[a-z]+$/i.test(text) && /^[a-z]/i.test(source.raw[index + 1] ?? '') ? `${text} ` : text;
  return String.raw(source, ...pieces.map(toTex).map(closed));
}
