import { fromDecimal, Fraction } from '../../math/fraction';
import type { Expression } from '../expression';
import { LOWERED, normalize, RAISED, SMALL_FRACTION } from './normalize';
import { READING_LIMITS, refuse, type Span } from './problem';
import { withoutCaption, withoutSurroundings } from './surroundings';
import type { NumberToken, Sign, Token } from './token';

/** What a comma between two digits means. */
export type CommaUse = 'decimal' | 'separator';

export type Rule = readonly [
  pattern: RegExp,
  read: (match: RegExpExecArray, span: Span) => Token[],
  /** The rule does not apply straight after one of these. */
  notAfter?: readonly Token['kind'][],
];

const sticky = (source: string): RegExp => new RegExp(source, 'uy');

function sign(kind: Sign | '√' | '*' | '/' | '=' | ','): Rule[1] {
  return (_, span) => [{ kind, ...span }];
}

const atom = (node: Expression, span: Span): Token[] => [{ kind: 'atom', node, ...span }];

function decimal(text: string, span: Span): NumberToken & { readonly value: Fraction } {
  const [digits = '', exponent = '0'] = text.split('e');
  if (!/^(\d+\.?\d*|\.\d+)$/.test(digits)) refuse('badNumber', span);
  const size = digits.replace('.', '').length + Math.abs(Number(exponent));
  if (size > READING_LIMITS.digits) refuse('tooLarge', span);
  return {
    kind: 'number',
    value: fromDecimal(text),
    form: /^\d+$/.test(text) ? 'whole' : 'decimal',
    places: (digits.split('.')[1]?.length ?? 0) - Number(exponent),
    ...span,
  };
}

function mixedNumber(match: RegExpExecArray, span: Span): Token[] {
  const [whole = '', top = '', bottom = ''] = match.slice(1).map((part = '0') => part.replace(/\D/g, ''));
  const divisor = decimal(bottom, span).value;
  if (divisor.equals(0)) refuse('divisionByZero', span);
  const value = decimal(whole, span).value.add(decimal(top, span).value.div(divisor));
  return [{ kind: 'number', value, form: 'fraction', ...span }];
}

/** 2\frac14 is 2¼. But 2\frac32 is no mixed number, and may or may not be meant as a product. */
function latexMixedNumber(match: RegExpExecArray, span: Span): Token[] {
  const [, , top = 0, bottom = 0] = match.map((part) => Number(part.replace(/\D/g, '')));
  return top < bottom || bottom === 0 ? mixedNumber(match, span) : refuse('ambiguousFraction', span);
}

function indexedRoot(index: number, span: Span): Token[] {
  if (!Number.isInteger(index) || index < 2 || index > READING_LIMITS.exponent) refuse('inexactRoot', span);
  return [{ kind: '√', index: index === 2 ? undefined : index, ...span }];
}

function raisedTo(text: string, span: Span): Token[] {
  if (!/^[+-]?\d{1,3}$/.test(text)) refuse('badExponent', span);
  return [
    { kind: '^', ...span },
    { kind: 'number', value: new Fraction(Number(text)), form: 'whole', ...span },
  ];
}

/** In LaTeX, \frac94 takes one digit for each part. */
function shortFraction([, top = '', bottom]: RegExpExecArray, span: Span): Token[] {
  return [{ kind: 'frac', ...span }, decimal(top, span), ...(bottom ? [decimal(bottom, span)] : [])];
}

const DECIMAL_COMMA: readonly Rule[] = [
  // 16,000 is sixteen thousand in some countries and sixteen in others.
  [sticky(String.raw`[1-9]\d{0,2}(,\d{3})+(?!\d)`), (_, span) => refuse('ambiguousComma', span)],
  [
    sticky(String.raw`\d+(,|\{,\})\d[\d.,]*`),
    ([text], span) => [decimal(text.replace(/\{,\}|,/, '.'), span)],
  ],
];

const FRAC = String.raw`\\(?:[cdst]|nice)?frac`;
const WHOLE_ARGUMENT = String.raw`\s*(\d|\{\s*\d+\s*\})`;
/** A number that follows one of these is an exponent, a radicand or a divisor, and starts no mixed number. */
const BINDS_NUMBER = ['^', '√', 'frac', '}', ')', 'atom'] as const;

const RULES: readonly Rule[] = [
  [sticky(String.raw`\s+`), () => []],
  [sticky(String.raw`(\d+)?\s*${SMALL_FRACTION}(\d+)/(\d+)`), mixedNumber, ['^']],
  [sticky(String.raw`(0)?${SMALL_FRACTION}(\d+)/(\d+)`), mixedNumber],
  [sticky(String.raw`(\d+)?\s*((?:${RAISED}\d)+)/((?:${LOWERED}\d)+)`), mixedNumber],
  [sticky(String.raw`(\d+)[\s又]+(\d+)/(\d+)(?![\d.])`), mixedNumber, ['/', ...BINDS_NUMBER]],
  [sticky(String.raw`(\d+)\s*${FRAC}${WHOLE_ARGUMENT}${WHOLE_ARGUMENT}`), latexMixedNumber, BINDS_NUMBER],
  // Wikipedia wraps each fraction in braces.
  [
    sticky(String.raw`(\d+)\s*\{\s*${FRAC}${WHOLE_ARGUMENT}${WHOLE_ARGUMENT}\s*\}`),
    latexMixedNumber,
    BINDS_NUMBER,
  ],
  [sticky(String.raw`\d*\.\d+\.\d[\d.]*`), (_, span) => refuse('badNumber', span)],
  // “= 4 (2)” may be 8, or the second equation of a page.
  [sticky(String.raw`\d+\s+\(\d+\)\s*$`), (_, span) => refuse('missingOperator', span)],
  [sticky(String.raw`(\d*\.\d+|\d+\.?)(e[+-]?\d+)?`), ([text], span) => [decimal(text, span)]],
  [
    sticky(`${RAISED}(\\d)√`),
    ([, index], span) => indexedRoot(Number(index), span),
    ['number', ...BINDS_NUMBER],
  ],
  [sticky(`(${RAISED}.)+`), ([raised], span) => raisedTo(raised.replaceAll(RAISED, ''), span)],
  [sticky('的?平方(?!根)|squared'), (_, span) => raisedTo('2', span)],
  [sticky(String.raw`${FRAC}\s*(\d)\s*(\d)?`), shortFraction],
  [sticky(FRAC), sign('frac')],
  [
    sticky(String.raw`\\sqrt\s*\[([^\]]*)\]|(?:sqrt|√)\s*\[(\d+)\](?=\s*[{(\d])`),
    ([, inLatex, inText], span) => indexedRoot(Number(inLatex ?? inText), span),
  ],
  [sticky('∛|cbrt|∜'), ([text], span) => indexedRoot(text === '∜' ? 4 : 3, span)],
  [sticky(String.raw`√|(\\|math\.)?sqrt|(square )?root( of)?|根号?下?`), sign('√')],
  [sticky(String.raw`π|\\?pi(?![a-z])`), (_, span) => atom({ kind: 'pi' }, span)],
  [sticky(String.raw`[fgy]\s*\(x\)(?=\s*=)`), (_, span) => atom({ kind: 'variable', name: 'y' }, span)],
  [sticky(String.raw`\*\*|\^+`), sign('^')],
  [sticky(String.raw`\*|\\cdot|\\times`), sign('*')],
  [sticky(String.raw`\\div`), sign('/')],
  [sticky(String.raw`[<>]=?|[≤≥≠⩽⩾]|!=|\\[lgn]eq?`), (_, span) => refuse('inequality', span)],
  [sticky(String.raw`±|\+/-|\\pm`), (_, span) => refuse('plusMinus', span)],
  [sticky('=+'), sign('=')],
  [sticky('[,;]'), sign(',')],
  [sticky(String.raw`\[|\\\{`), sign('(')],
  [sticky(String.raw`\]|\\\}`), sign(')')],
  [sticky(String.raw`[xy](_\w|(${LOWERED}\d)+)`), (_, span) => refuse('unknownLetter', span)],
  [sticky('[xy]'), ([name], span) => atom({ kind: 'variable', name }, span)],
  ...(['+', '-', '/', '(', ')', '{', '}'] as const).map((kind): Rule => [sticky(`[${kind}]`), sign(kind)]),
  [sticky(String.raw`\p{L}+`), (_, span) => refuse('unknownLetter', span)],
  [sticky(String.raw`\\[a-z]+|[^]`), (_, span) => refuse('unknownSymbol', span)],
];

/** Where a semicolon separates the coordinates, commas are free to be decimal. */
export function tokenize(
  typed: string,
  commas: CommaUse,
  whole?: 'equation' | 'statement',
  letters: readonly Rule[] = [],
): Token[] {
  if (typed.length > READING_LIMITS.length)
    refuse('tooLong', { start: READING_LIMITS.length, end: typed.length });
  const { text: spelled, origin } = normalize(typed, whole === 'statement');
  const text =
    whole === 'equation' ? withoutCaption(withoutSurroundings(spelled)) : withoutSurroundings(spelled);
  const rules = [...letters, ...(commas === 'decimal' || text.includes(';') ? DECIMAL_COMMA : []), ...RULES];
  const tokens: Token[] = [];
  for (let at = 0; at < text.length;) {
    for (const [pattern, read, notAfter] of rules) {
      pattern.lastIndex = at;
      const match = pattern.exec(text);
      if (!match || notAfter?.some((kind) => kind === tokens.at(-1)?.kind)) continue;
      tokens.push(...read(match, origin(at, at + match[0].length)));
      at += match[0].length;
      break;
    }
  }
  if (tokens.length === 0) refuse('empty', { start: 0, end: typed.length });
  return tokens;
}

/** Without brackets that hold the whole, as those of (3, 4) do, and those of (1 + √2)/2, 4 do not. */
export function unwrapped(tokens: readonly Token[]): readonly Token[] {
  let depth = 0;
  const closing = tokens.findIndex(({ kind }) => {
    depth += '({'.includes(kind) ? 1 : ')}'.includes(kind) ? -1 : 0;
    return depth === 0;
  });
  const ends = `${tokens[0]?.kind}${tokens.at(-1)?.kind}`;
  return closing === tokens.length - 1 && ['()', '{}'].includes(ends)
    ? unwrapped(tokens.slice(1, -1))
    : tokens;
}
