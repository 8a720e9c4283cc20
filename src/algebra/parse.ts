import { hasVariable, type Expression } from './expression';
import { READING_LIMITS, refuse, spanning, type Span } from './problem';
import type { Token } from './tokenize';

type Operation = Extract<Expression, { left: Expression }>['kind'];

const STARTS_FACTOR: readonly Token['kind'][] = ['number', 'x', 'y', 'pi', '(', '{', '√', 'frac'];

function join(kind: Operation, left: Expression, right: Expression, implied = false): Expression {
  return { kind, left, right, implied, ...spanning(left, right) };
}

/**
 * Recursive descent, from the loosest binding to the tightest:
 *
 *     sum     = product { (+ | −) product }
 *     product = signed { (* | /) signed | power }     left to right, so 1/2x is half of x
 *     signed  = { + | − } power
 *     power   = atom [ ^ signed ]
 *     atom    = number | x | y | π | ( sum ) | √ atom | frac atom atom
 */
export class Parser {
  private position = 0;
  private depth = 0;

  constructor(private readonly tokens: readonly Token[]) {}

  get next(): Token | undefined {
    return this.tokens[this.position];
  }

  take(...kinds: Token['kind'][]): Token | undefined {
    const token = this.next;
    if (!token || !kinds.includes(token.kind)) return undefined;
    this.position++;
    return token;
  }

  /** Refuses whatever is left over. */
  finish(): void {
    const token = this.next;
    if (token?.kind === '=') refuse('extraEquals', token);
    if (token) refuse(token.kind === ',' ? 'unknownSymbol' : 'unopenedBracket', token);
  }

  sum(): Expression {
    let left = this.product();
    for (let sign = this.take('+', '-'); sign; sign = this.take('+', '-')) {
      left = join(sign.kind === '+' ? 'sum' : 'difference', left, this.product());
    }
    return left;
  }

  private product(): Expression {
    let left = this.signed();
    for (let token = this.next; token; token = this.next) {
      if (this.take('*', '/')) {
        left = join(token.kind === '*' ? 'product' : 'quotient', left, this.signed());
      } else if (STARTS_FACTOR.includes(token.kind)) {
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
    const sign = this.take('+', '-');
    if (!sign) return this.power();
    const inner = this.nested(sign, () => this.signed());
    return sign.kind === '+' ? inner : { kind: 'negation', inner, ...spanning(sign, inner) };
  }

  private power(): Expression {
    const base = this.atom();
    const caret = this.take('^');
    if (caret)
      return join(
        'power',
        base,
        this.nested(caret, () => this.signed()),
      );
    // Pasting from a web page or a PDF flattens (x − 3)² to (x − 3)2.
    const token = this.next;
    if (token?.kind === 'number' && token.form === 'whole' && token.value.equals(2) && hasVariable(base)) {
      this.position++;
      return join('power', base, token, true);
    }
    return base;
  }

  private atom(): Expression {
    const token = this.take(...STARTS_FACTOR);
    if (!token) return refuse('missingValue', this.next ?? this.tokens.at(-1) ?? { start: 0, end: 0 });
    if (token.kind === 'number') return token;
    if (token.kind === 'x' || token.kind === 'y') return { ...token, kind: 'variable', name: token.kind };
    if (token.kind === 'pi') return { ...token, kind: 'pi' };
    return this.nested(token, () => {
      if (token.kind === '(' || token.kind === '{') return this.bracketed(token);
      const inner = token.kind === '√' && this.next?.kind === '-' ? this.signed() : this.atom();
      if (token.kind === '√') return { kind: 'root', inner, index: token.index, ...spanning(token, inner) };
      return { ...join('quotient', inner, this.atom()), start: token.start };
    });
  }

  private bracketed(open: Token): Expression {
    const inner = this.sum();
    const close = this.take(open.kind === '(' ? ')' : '}') ?? refuse('unclosedBracket', open);
    return { kind: 'group', inner, ...spanning(open, close) };
  }

  private nested(place: Span, read: () => Expression): Expression {
    if (++this.depth > READING_LIMITS.nesting) refuse('tooDeep', place);
    const expression = read();
    this.depth--;
    return expression;
  }
}
