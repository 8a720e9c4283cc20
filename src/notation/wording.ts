import type { Expression } from '../algebra/expression';
import { READING_LIMITS } from '../algebra/read/problem';
import { COMMANDS, GREEK, readPlainFormula } from './formulaText';

const TERM = String.raw`[\w(|√](?:[\w()|{}^²³√]|\.\d)*`;

/** Math between dollar signs, or a stretch with spaces only around its signs. Prices, as in “$5 or $6”, are neither. */
const CANDIDATES = new RegExp(
  String.raw`\$([^$]+)\$(?!\d)|[-−]?${TERM}(?: ?[-−+=<>≤≥*/]{1,2} ?[-−]?${TERM})*`,
  'g',
);

const SHOWS_MATH = /[\^²³√]/;

const SIGNS: Readonly<Record<string, string>> = {
  ...Object.fromEntries(
    Object.entries({ ...COMMANDS, ...GREEK }).map(([sign, name]) => [sign, `\\${name} `]),
  ),
  '<=': '\\le ',
  '>=': '\\ge ',
  '!=': '\\ne ',
  '\\leq': '\\le ',
  '\\geq': '\\ge ',
  '\\neq': '\\ne ',
  '\\dfrac': '\\frac ',
  '^\\circ': '\\degree ',
  '−': '-',
  '*': '\\cdot ',
  '·': '\\cdot ',
  '×': '\\times ',
  '÷': '\\div ',
  π: '\\pi ',
  '∞': '\\infty ',
  '√': '\\sqrt ',
  sqrt: '\\sqrt ',
  pi: '\\pi ',
  sin: '\\sin ',
  cos: '\\cos ',
  tan: '\\tan ',
};

function readMath(typed: string): Expression | undefined {
  const source = typed
    .replace(/[²³]/g, '^$&')
    .replace(/[₀-₉]/g, '_$&')
    .normalize('NFKC')
    .replace(/(?:\^?\\circ)|\\?[a-z]+|[<>!]=|[^]/g, (piece) =>
      piece !== 'or' && Object.hasOwn(SIGNS, piece) ? (SIGNS[piece] ?? '') : piece,
    );
  const holdsWord = /(^|[^\\a-z])[a-z]{3}/.test(source);
  return holdsWord || source.length > READING_LIMITS.length ? undefined : readPlainFormula(source);
}

/** A user's own words, with their math as trees. Whatever cannot be read stays as it was typed. */
export function readWording(text: string): (string | Expression)[] {
  const parts: (string | Expression)[] = [];
  let end = 0;
  for (const { 0: whole, 1: inDollars, index } of text.matchAll(CANDIDATES)) {
    const tree = inDollars || SHOWS_MATH.test(whole) ? readMath(inDollars ?? whole) : undefined;
    if (!tree) continue;
    parts.push(text.slice(end, index), tree);
    end = index + whole.length;
  }
  return [...parts, text.slice(end)].filter((part) => part !== '');
}
