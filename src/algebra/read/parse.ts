import {
  hasVariable,
  type Expression,
  type Operation,
  type Relation,
  type Separator,
  type Variable,
} from '../expression';
import { READING_LIMITS, refuse, spanning, type Span } from './problem';
import type { Token } from './token';

const STARTS_FACTOR = ['number', 'atom', '(', '{', '|', '√', 'frac', 'function', 'term', 'vec'] as const;
const RELATIONS: readonly Relation[] = ['=', '≈', '≠', '<', '>', '≤', '≥', '⊥', '∥', '→'];
const SEPARATORS: readonly Separator[] = ['gap', '⇒', '⇔', ',', ':', 'or'];
const SUMS = { '+': 'sum', '-': 'difference', '±': 'sumOrDifference' } as const;
const SIGNED = { '+': 'positive', '-': 'negation', '±': 'plusMinus' } as const;
const PRODUCTS = { '*': 'product', '/': 'quotient', mod: 'remainder' } as const;
const NOTHING: Expression = { kind: 'nothing' };

function join(
  kind: Operation['kind'],
  left: Expression,
  right: Expression,
  implied = false,
): Operation & Span {
  return { kind, left, right, implied, ...spanning(left, right) };
}

/** Puts an index, a prime or an arrow on a letter, inside its color if it has one. */
export function adorned(letter: Expression, adornment: Omit<Variable, 'kind' | 'name'>): Expression {
  if (letter.kind === 'term') return { ...letter, inner: adorned(letter.inner, adornment) };
  return letter.kind === 'variable' ? { ...letter, ...adornment } : refuse('unknownSymbol', letter);
}

/**
 * Recursive descent, from the loosest binding to the tightest:
 *
 *     row     = chain { separator chain }
 *     chain   = [ sum ] { relation [ sum ] }
 *     sum     = product { (+ | − | ±) product }
 *     product = signed { (* | / | mod) signed | power }     left to right, so 1/2x is half of x
 *     signed  = { + | − | ± } power
 *     power   = atom { _ atom | ′ | ° } [ ^ signed ]
 *     atom    = number | letter | ( sum ) | |sum| | √ atom | frac atom atom | function power
 *
 * Brackets hold a whole row, such as a point's coordinates, only where the parser is told that they may.
 */
export class Parser {
  private position = 0;
  private depth = 0;
  private isBetweenBars = false;

  constructor(
    private readonly tokens: readonly Token[],
    private readonly inBrackets: 'sum' | 'row' = 'sum',
  ) {}

  get next(): Token | undefined {
    return this.tokens[this.position];
  }

  take<Kind extends Token['kind']>(...kinds: readonly Kind[]): (Token & { readonly kind: Kind }) | undefined {
    const token = this.next;
    if (!token || !isOneOf(token, kinds)) return undefined;
    this.position++;
    return token;
  }

  /** Refuses whatever is left over. */
  finish(): void {
    const token = this.next;
    if (token?.kind === '=') refuse('extraEquals', token);
    if (token) refuse(token.kind === ')' || token.kind === '}' ? 'unopenedBracket' : 'unknownSymbol', token);
  }

  row(): Expression {
    const [parts, signs] = this.series(SEPARATORS, () => this.chain());
    return signs.length > 0 ? { kind: 'row', parts, signs } : parts[0];
  }

  chain(): Expression {
    const side = (): Expression =>
      this.next && isOneOf(this.next, [...STARTS_FACTOR, '+', '-', '±']) ? this.sum() : NOTHING;
    const [parts, signs] = this.series(RELATIONS, side);
    return signs.length > 0 ? { kind: 'chain', parts, signs } : parts[0];
  }

  sum(): Expression {
    let left = this.product();
    for (let sign; (sign = this.take('+', '-', '±'));) left = join(SUMS[sign.kind], left, this.product());
    return left;
  }

  private series<Kind extends Token['kind']>(
    between: readonly Kind[],
    read: () => Expression,
  ): [[Expression, ...Expression[]], Kind[]] {
    const [parts, signs]: [[Expression, ...Expression[]], Kind[]] = [[read()], []];
    for (let sign; (sign = this.take(...between));) {
      signs.push(sign.kind);
      parts.push(read());
    }
    return [parts, signs];
  }

  private product(): Expression {
    let left = this.signed();
    for (let token = this.next; token; token = this.next) {
      const operator = this.take('*', '/', 'mod');
      if (operator) {
        left = {
          ...join(PRODUCTS[operator.kind], left, this.signed()),
          ...('sign' in operator && { sign: operator.sign }),
        };
      } else if (isOneOf(token, STARTS_FACTOR) && !(token.kind === '|' && this.isBetweenBars)) {
        const before = this.tokens[this.position - 1] ?? token;
        if (token.kind === 'number' && before.kind !== ')')
          refuse('missingOperator', spanning(before, token));
        left = join('product', left, this.power(), true);
      } else {
        break;
      }
    }
    return left;
  }

  private signed(): Expression {
    const sign = this.take('+', '-', '±');
    if (!sign) return this.power();
    const inner = this.nested(sign, () => this.signed());
    if (sign.kind === '+' && this.inBrackets === 'sum') return inner;
    return { kind: SIGNED[sign.kind], inner, ...spanning(sign, inner) };
  }

  private power(): Expression {
    let base = this.atom();
    for (let mark; (mark = this.take('_', '′', '°'));) {
      if (mark.kind === '°') base = { kind: 'degrees', inner: base, ...spanning(base, mark) };
      else base = adorned(base, mark.kind === '_' ? { index: this.atom() } : { isPrimed: true });
    }
    const caret = this.take('^');
    if (caret)
      return join(
        'power',
        base,
        this.nested(caret, () => this.signed()),
      );
    // Pasting from a web page or a PDF flattens (x − 3)² to (x − 3)2.
    const token = this.next;
    if (
      token?.kind === 'number' &&
      token.form === 'whole' &&
      Number(token.value) === 2 &&
      hasVariable(base)
    ) {
      this.position++;
      return join('power', base, token, true);
    }
    return base;
  }

  private atom(): Expression {
    const token: Token | undefined = this.take(...STARTS_FACTOR);
    if (!token) return refuse('missingValue', this.next ?? this.tokens.at(-1) ?? {});
    if (token.kind === 'number') return token;
    if (token.kind === 'atom') return { ...token.node, start: token.start, end: token.end };
    return this.nested(token, () => {
      if (token.kind === 'function') return this.call(token, token.name);
      if (token.kind === '(' || token.kind === '{' || token.kind === '|') return this.bracketed(token);
      const inner = token.kind === '√' && this.next?.kind === '-' ? this.signed() : this.atom();
      if (token.kind === '√') return { kind: 'root', inner, index: token.index, ...spanning(token, inner) };
      if (token.kind === 'term') return { kind: 'term', term: token.name, inner };
      if (token.kind === 'vec') return adorned(inner, { isVector: true });
      return { ...join('quotient', inner, this.atom()), start: token.start };
    });
  }

  /** cos θ, cos²θ or clamp(v, lo, hi). */
  private call(token: Span, name: string): Expression {
    const exponent = this.take('^') && this.atom();
    const argument = this.next?.kind === '(' ? this.atom() : this.bareArgument();
    const parts =
      argument.kind === 'tuple' ? argument.parts : [argument.kind === 'group' ? argument.inner : argument];
    const call: Expression = { kind: 'call', name, parts, ...spanning(token, argument) };
    return exponent ? join('power', call, exponent) : call;
  }

  /** What a function without brackets takes, if anything: the min of an index has nothing. */
  private bareArgument(): Expression {
    return this.next && isOneOf(this.next, STARTS_FACTOR) ? this.power() : NOTHING;
  }

  private bracketed(open: Span & { readonly kind: string; readonly look?: string }): Expression {
    const wasBetweenBars = this.isBetweenBars;
    this.isBetweenBars = open.kind === '|';
    const inner = this.inBrackets === 'row' ? this.row() : this.sum();
    this.isBetweenBars = wasBetweenBars;
    const close =
      this.take(open.kind === '(' ? ')' : open.kind === '{' ? '}' : '|') ?? refuse('unclosedBracket', open);
    if (open.look === 'hidden') return inner;
    if (inner.kind === 'row' && inner.signs.every((sign) => sign === ',')) {
      const ends = (open.look ? '[' : '(') + ('look' in close && close.look ? ']' : ')');
      return { kind: 'tuple', parts: inner.parts, ends, ...spanning(open, close) };
    }
    return { kind: open.kind === '|' ? 'absolute' : 'group', inner, ...spanning(open, close) };
  }

  private nested(place: Span, read: () => Expression): Expression {
    if (++this.depth > READING_LIMITS.nesting) refuse('tooDeep', place);
    const expression = read();
    this.depth--;
    return expression;
  }
}

function isOneOf<Kind extends Token['kind']>(
  token: Token,
  kinds: readonly Kind[],
): token is Token & { readonly kind: Kind } {
  return kinds.some((kind) => kind === token.kind);
}
