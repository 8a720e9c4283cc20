import { fromDecimal, Fraction } from '../math/fraction';
import { normalize, RAISED, SMALL_FRACTION } from './normalize';
import { READING_LIMITS, refuse, type Span } from './problem';

export type Sign = '+' | '-' | '*' | '/' | '^' | '=' | '(' | ')' | '{' | '}' | ',' | '√' | 'frac' | 'x' | 'y';

export interface NumberToken extends Span {
  readonly kind: 'number';
  readonly value: Fraction;
  /** A whole number, a decimal, or a fraction in one piece such as 2¼. */
  readonly form: 'whole' | 'decimal' | 'fraction';
}

export type Token = NumberToken | (Span & { readonly kind: Sign });

/** What a comma between two digits means. */
export type CommaUse = 'decimal' | 'separator';

type Rule = readonly [pattern: RegExp, read: (match: RegExpExecArray, span: Span) => Token[]];

const sticky = (source: string): RegExp => new RegExp(source, 'uy');

function sign(kind: Sign): Rule[1] {
  return (_, span) => [{ kind, ...span }];
}

function decimal(text: string, span: Span): NumberToken {
  const [digits = '', exponent = '0'] = text.split('e');
  if (!/^(\d+\.?\d*|\.\d+)$/.test(digits)) refuse('badNumber', span);
  const size = digits.replace('.', '').length + Math.abs(Number(exponent));
  if (size > READING_LIMITS.digits) refuse('tooLarge', span);
  return {
    kind: 'number',
    value: fromDecimal(text),
    form: /^\d+$/.test(text) ? 'whole' : 'decimal',
    ...span,
  };
}

function mixedNumber([, whole = '0', top = '', bottom = '']: RegExpExecArray, span: Span): Token[] {
  const divisor = decimal(bottom, span).value;
  if (divisor.equals(0)) refuse('divisionByZero', span);
  const value = decimal(whole, span).value.add(decimal(top, span).value.div(divisor));
  return [{ kind: 'number', value, form: 'fraction', ...span }];
}

function superscript([raised]: RegExpExecArray, span: Span): Token[] {
  const text = raised.replaceAll(RAISED, '');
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

const RULES: readonly Rule[] = [
  [sticky(String.raw`\s+|\\(left|right|displaystyle|quad)(?![a-z])|\\[,;! ]|[.,;]\s*$`), () => []],
  [sticky(String.raw`(\d+)?\s*${SMALL_FRACTION}(\d+)/(\d+)`), mixedNumber],
  [sticky(String.raw`(?<![\^/√]\s*)(\d+) +(\d+)/(\d+)(?![\d.])`), mixedNumber],
  [sticky(String.raw`\d*\.\d+\.\d[\d.]*`), (_, span) => refuse('badNumber', span)],
  [sticky(String.raw`(\d*\.\d+|\d+\.?)(e[+-]?\d+)?`), ([text], span) => [decimal(text, span)]],
  [sticky(`(${RAISED}.)+`), superscript],
  [sticky(String.raw`\\[dt]?frac\s*(\d)\s*(\d)?`), shortFraction],
  [sticky(String.raw`\\[dt]?frac`), sign('frac')],
  [sticky(String.raw`√|(\\|math\.)?sqrt|根号`), sign('√')],
  [sticky(String.raw`\*\*|\^+`), sign('^')],
  [sticky(String.raw`\*|\\cdot|\\times`), sign('*')],
  [sticky(String.raw`\\div`), sign('/')],
  [sticky(String.raw`[<>]=?|[≤≥≠⩽⩾]|!=|\\[lgn]eq?`), (_, span) => refuse('inequality', span)],
  [sticky(String.raw`±|\+/-|\\pm`), (_, span) => refuse('plusMinus', span)],
  [sticky('=+'), sign('=')],
  [sticky('[,;]'), sign(',')],
  [sticky('[-+/(){}xy]'), ([text], span) => [{ kind: text as Sign, ...span }]],
  [sticky(String.raw`\p{L}+`), (_, span) => refuse('unknownLetter', span)],
  [sticky(String.raw`\\[a-z]+|[^]`), (_, span) => refuse('unknownSymbol', span)],
];

/** Where a semicolon separates the coordinates, commas are free to be decimal. */
export function tokenize(typed: string, commas: CommaUse): Token[] {
  if (typed.length > READING_LIMITS.length)
    refuse('tooLong', { start: READING_LIMITS.length, end: typed.length });
  const { text: spelled, origin } = normalize(typed);
  // LaTeX's \( \) and \[ \] around the whole, blanked so that places do not shift.
  const text = spelled.replace(/\\[()]/g, '  ');
  const rules = commas === 'decimal' || /;./.test(text.trim()) ? [...DECIMAL_COMMA, ...RULES] : RULES;
  const tokens: Token[] = [];
  for (let at = 0; at < text.length;) {
    for (const [pattern, read] of rules) {
      pattern.lastIndex = at;
      const match = pattern.exec(text);
      if (!match) continue;
      tokens.push(...read(match, origin(at, at + match[0].length)));
      at += match[0].length;
      break;
    }
  }
  if (tokens.length === 0) refuse('empty', { start: 0, end: typed.length });
  return tokens;
}
