import type { Text } from '../i18n/language';
import { toTex, type Piece } from './tex';

const SYMBOLS: Readonly<Record<string, string>> = {
  le: '≤',
  ge: '≥',
  ne: '≠',
  approx: '≈',
  times: '×',
  cdot: '·',
  div: '÷',
  pm: '±',
  mp: '∓',
  pi: 'π',
  theta: 'θ',
  alpha: 'α',
  omega: 'ω',
  varphi: 'φ',
  Delta: 'Δ',
  degree: '°',
  perp: '⊥',
  to: '→',
  Rightarrow: '⇒',
  iff: '⇔',
  ldots: '…',
  quad: '  ',
  qquad: '  ',
  left: '',
  right: '',
  ',': ' ',
  ';': ' ',
  ' ': ' ',
  '!': '',
};

const enclosed = (text: string): string => (/^[\p{L}\d.√²]+$/u.test(text) ? text : `(${text})`);
const single = (text: string): string => (/^([\d.]+|\p{L})$/u.test(text) ? text : `(${text})`);

/**
 * The TeX that we write, as one line of text that our own reader takes back. It stands in until
 * KaTeX arrives, and serves labels, speech and the clipboard.
 */
export function plain(piece: Piece): string {
  const tokens = toTex(piece).match(/\\[a-zA-Z]+|\\.|[^]/g) ?? [];
  let position = 0;

  function group(closer = '}'): string {
    let text = '';
    while (position < tokens.length && tokens[position] !== closer) text += next();
    position++;
    return text;
  }

  function command(name: string): string {
    if (name === 'term') next();
    if (name === 'sqrt' && tokens[position] === '[') return `√${next()}${group(']')}](${next()})`;
    if (name === 'sqrt') return `√${single(next())}`;
    if (name === 'frac') {
      const fraction = `${enclosed(next())}/${single(next())}`;
      // People read 1/2x in two ways.
      return /^[xyk]$/.test(tokens[position] ?? '') ? `(${fraction})` : fraction;
    }
    if (['term', 'num', 'text', 'operatorname', 'mathrm', 'vec', 'overrightarrow'].includes(name))
      return next();
    return SYMBOLS[name] ?? name;
  }

  function next(): string {
    const token = tokens[position++] ?? '';
    if (token === '{') return group();
    if (token === '^') return `^${single(next())}`.replace(/^\^2$/, '²');
    if (token === '-') return '−';
    return token.startsWith('\\') ? command(token.slice(1)) : token;
  }

  return group().replace(/ +/g, ' ').trim();
}

/** Prose without TeX, for speech and for attributes. */
export function plainProse({ en, zh }: Text): Text {
  const convert = (prose: string): string => prose.replace(/\$([^$]*)\$/g, (_, math: string) => plain(math));
  return { en: convert(en), zh: convert(zh) };
}
