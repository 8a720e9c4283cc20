import {
  holds,
  undecorated,
  type Expression,
  type Operation,
  type Relation,
  type Separator,
  type Variable,
} from '../algebra/expression';
import { spelled } from './digits';

// The one printer. It alone knows precedence, and so where brackets go. A dialect only spells what it is handed.

export type Spelled = Relation | Separator | '+' | '-' | '±' | '×' | '·' | '÷' | '/' | 'mod';

export interface Dialect {
  /** With the spaces around it. */
  readonly between: (sign: Spelled) => string;
  readonly before: Readonly<Record<'negation' | 'positive' | 'plusMinus', string>>;
  readonly constants: Readonly<Record<'pi' | 'infinity' | 'ellipsis' | 'nothing' | 'degree', string>>;
  readonly box: (number: number) => string;
  readonly digits: (digits: string, isFixed: boolean) => string;
  readonly letter: (letter: Variable, index: string | undefined) => string;
  readonly functionName: (name: string) => string;
  readonly brackets: (inner: string, ends: string, isTall: boolean) => string;
  readonly term: (term: string, inner: string) => string;
  readonly root: (inner: string, index?: number) => string;
  readonly power: (base: string, exponent: string) => string;
  /** Only TeX can stack. On one line of text, the parts of a fraction, a root or a power may need brackets. */
  readonly fraction?: (top: string, bottom: string) => string;
}

/** How tightly something holds together. */
const [ROW, SUM, PRODUCT, JOINED, COMPOUND, ATOM] = [0, 1, 2, 3, 4, 5];

interface Printed {
  readonly text: string;
  readonly level: number;
  readonly starts?: 'minus' | 'digit' | 'function';
  /** It ends with a divisor, which a factor written straight after would seem to join. */
  readonly divides?: boolean;
  readonly isTall?: boolean;
}

const SIGNS = { sum: '+', difference: '-', sumOrDifference: '±' } as const;
const TRIGONOMETRY = ['cos', 'sin', 'tan'];

export function print(expression: Expression, dialect: Dialect): string {
  const isFlat = !dialect.fraction;

  const enclosed = ({ text, isTall = false }: Printed, ends = '()'): Printed => ({
    text: dialect.brackets(text, ends, isTall),
    level: ATOM,
    isTall,
  });

  /** In brackets if it holds together less tightly than `level`, or, unless `mayBeNegative`, if it starts with a minus. */
  function operand(part: Expression, level: number, mayBeNegative = false): Printed {
    const printed = of(part);
    return printed.level < level || (printed.starts === 'minus' && !mayBeNegative)
      ? enclosed(printed)
      : printed;
  }

  const joined = (
    left: Printed,
    sign: string,
    right: Printed,
    level: number,
    divides = right.divides,
  ): Printed => ({
    text: left.text + sign + right.text,
    level,
    starts: left.starts,
    divides,
    isTall: left.isTall || right.isTall,
  });

  function series(parts: readonly Expression[], signAt: (index: number) => Spelled | undefined): Printed {
    const all = parts.map(of);
    const text = all
      .map((part, index) => (index > 0 ? dialect.between(signAt(index - 1) ?? ',') : '') + part.text)
      .join('');
    return { text, level: ROW, isTall: all.some((part) => part.isTall) };
  }

  const inside = (part: Expression): Printed => of(part.kind === 'group' ? part.inner : part);
  const script = (part: Expression): string => (isFlat ? operand(part, ATOM) : inside(part)).text;

  function product(whole: Operation): Printed {
    const { left, right, implied, sign } = whole;
    const factor = left.kind === 'number' ? spelled(left) : left;
    // −(1/2)x, with the sign outside.
    if (isFlat && implied && typeof factor !== 'string' && factor.kind === 'negation')
      return of({ kind: 'negation', inner: { ...whole, left: factor.inner } });
    const first = operand(left, PRODUCT, sign !== '×');
    const second = operand(right, implied ? JOINED : PRODUCT);
    if (!implied || second.starts === 'digit')
      return joined(first, dialect.between(sign ?? '·'), second, PRODUCT);
    const closed = first.divides ? enclosed(first) : first;
    return joined(closed, second.starts === 'function' ? ' ' : '', second, Math.min(closed.level, JOINED));
  }

  function quotient({ left, right, sign }: Operation): Printed {
    if (sign === '÷')
      return joined(
        operand(left, PRODUCT, true),
        dialect.between(sign),
        operand(right, COMPOUND),
        PRODUCT,
        true,
      );
    if (sign || !dialect.fraction)
      return joined(
        operand(left, sign ? PRODUCT : JOINED, sign !== undefined),
        '/',
        operand(right, COMPOUND),
        PRODUCT,
        true,
      );
    return {
      text: dialect.fraction(inside(left).text, inside(right).text),
      level: COMPOUND,
      starts: 'digit',
      isTall: true,
    };
  }

  /** cos 30° and cos²θ, but cos(π/6) and min(1, 2). */
  function call(name: string, parts: readonly Expression[], exponent?: Expression): Printed {
    const spelledName = exponent
      ? dialect.power(dialect.functionName(name), script(exponent))
      : dialect.functionName(name);
    const head: Printed = { text: spelledName, level: ATOM, starts: 'function' };
    const [only] = parts;
    if (only?.kind === 'nothing') return head;
    const bare =
      only && TRIGONOMETRY.includes(name) && !holds(only, (part) => part.kind === 'pi')
        ? of(only)
        : undefined;
    if (bare?.level === ATOM && bare.starts !== 'minus') return joined(head, ' ', bare, JOINED);
    return joined(head, '', enclosed(series(parts, () => ',')), COMPOUND);
  }

  function power({ left, right }: Operation): Printed {
    if (left.kind === 'call' && TRIGONOMETRY.includes(left.name)) return call(left.name, left.parts, right);
    const base = operand(left, ATOM);
    return { ...base, text: dialect.power(base.text, script(right)), level: COMPOUND };
  }

  function of(part: Expression): Printed {
    switch (part.kind) {
      case 'number': {
        const digits = spelled(part);
        if (typeof digits !== 'string') return of(digits);
        return {
          text: dialect.digits(digits, part.isFixed ?? false),
          level: ATOM,
          starts: digits.startsWith('-') ? 'minus' : 'digit',
        };
      }
      case 'variable':
        return { text: dialect.letter(part, part.index && script(part.index)), level: ATOM };
      case 'box':
        return { text: dialect.box(part.number), level: ATOM };
      case 'blank':
        return of(part.inner);
      case 'term': {
        const inner = of(part.inner);
        return { ...inner, text: dialect.term(part.term, inner.text) };
      }
      case 'group':
        return undecorated(part.inner).kind === 'group' ? of(part.inner) : enclosed(of(part.inner));
      case 'absolute':
        return enclosed(of(part.inner), '||');
      case 'tuple':
        return enclosed(
          series(part.parts, () => ','),
          part.ends,
        );
      case 'degrees': {
        const inner = operand(part.inner, ATOM, true);
        return { ...inner, text: inner.text + dialect.constants.degree };
      }
      case 'negation':
      case 'positive':
      case 'plusMinus': {
        const inner = operand(part.inner, PRODUCT);
        return { ...inner, text: dialect.before[part.kind] + inner.text, starts: 'minus' };
      }
      case 'root': {
        const inner = isFlat ? operand(part.inner, ATOM) : inside(part.inner);
        return { text: dialect.root(inner.text, part.index), level: COMPOUND, isTall: inner.isTall };
      }
      case 'sum':
      case 'difference':
      case 'sumOrDifference':
        return joined(
          operand(part.left, SUM, true),
          dialect.between(SIGNS[part.kind]),
          operand(part.right, PRODUCT),
          SUM,
        );
      case 'remainder':
        return joined(
          operand(part.left, PRODUCT),
          dialect.between('mod'),
          operand(part.right, COMPOUND),
          SUM,
        );
      case 'product':
        return product(part);
      case 'quotient':
        return quotient(part);
      case 'power':
        return power(part);
      case 'call':
        return call(part.name, part.parts);
      case 'chain':
      case 'row':
        return series(part.parts, (index) => part.signs[index]);
      default:
        return { text: dialect.constants[part.kind], level: ATOM };
    }
  }

  return of(expression).text.trim();
}
