import { Fraction } from '../math/fraction';
import { exactRoot } from '../math/integer';
import { isExact, Surd } from '../math/surd';
import type { Expression } from './expression';
import { coefficientOf, degreeOf, minus, monomial, plus, times, type Polynomial } from './polynomial';
import { READING_LIMITS, refuse, spanning, type Cause, type Span } from './read/problem';

/** Twice the digits that can be typed, so that any typed number can be squared. */
const LARGEST_PART = 10n ** BigInt(2 * READING_LIMITS.digits);
/** Up to here a root is certain to be fully simplified. */
const LARGEST_RADICAND = 10n ** 12n;

/** Checked after every operation, so that no input can make the next one slow. */
function withinLimits(polynomial: Polynomial, place: Partial<Span>): Polynomial {
  if (degreeOf(polynomial) > READING_LIMITS.degree) refuse('badExponent', place);
  const terms = polynomial.flatMap((term) => term.coefficient.terms);
  const roots = new Set(terms.map((term) => term.radicand).filter((radicand) => radicand > 1n));
  if (roots.size > READING_LIMITS.roots) refuse('tooManyRoots', place);
  for (const { coefficient, radicand } of terms) {
    if (coefficient.n > LARGEST_PART || coefficient.d > LARGEST_PART || radicand > LARGEST_RADICAND) {
      refuse('tooLarge', place);
    }
  }
  return polynomial;
}

/** The value of an expression that may not hold x or y; `cause` says why not. */
export function constantOf(expression: Expression, cause: Cause): Surd {
  const polynomial = evaluate(expression);
  return degreeOf(polynomial) === 0 ? coefficientOf(polynomial, 0, 0) : refuse(cause, expression);
}

function reciprocal(divisor: Polynomial, place: Partial<Span>): Polynomial {
  if (degreeOf(divisor) > 0) refuse('variableDivisor', place);
  const value = coefficientOf(divisor, 0, 0);
  return value.equals(0) ? refuse('divisionByZero', place) : monomial(Surd.of(1).div(value));
}

/** ∛64 is 4 and ∜4 is √2, but ∛2 is no sum of square roots. */
function root(inner: Expression, index: bigint, place: Partial<Span>): Surd {
  const radicand = constantOf(inner, 'unsupportedRoot').rational ?? refuse('unsupportedRoot', inner);
  const isEven = index % 2n === 0n;
  if (isEven && radicand.lt(0)) refuse('negativeRoot', inner);
  const [top, bottom] = [radicand.n, radicand.d].map((part) => exactRoot(part, isEven ? index / 2n : index));
  if (top === undefined || bottom === undefined) refuse('inexactRoot', place);
  const value = new Fraction(radicand.s * top, bottom);
  return isEven ? Surd.sqrt(value) : Surd.of(value);
}

function power(base: Expression, exponent: Expression): Polynomial {
  const count = constantOf(exponent, 'badExponent').rational;
  const most = READING_LIMITS.exponent;
  if (!count || count.n > most || count.d > most) refuse('badExponent', exponent);
  const raised = count.d === 1n ? evaluate(base) : monomial(root(base, count.d, spanning(base, exponent)));
  const factor = count.lt(0) ? reciprocal(raised, base) : raised;
  let result = monomial(1);
  for (let done = 0n; done < count.n; done++) result = withinLimits(times(result, factor), exponent);
  return result;
}

function expand(expression: Expression): Polynomial {
  switch (expression.kind) {
    case 'number':
      return isExact(expression.value) ? monomial(expression.value) : refuse('inexactRoot', expression);
    case 'variable':
      if (expression.index || !['x', 'y'].includes(expression.name)) refuse('unknownLetter', expression);
      return expression.name === 'x' ? monomial(1, 1, 0) : monomial(1, 0, 1);
    case 'group':
    case 'term':
    case 'blank':
      return evaluate(expression.inner);
    case 'negation':
      return minus([], evaluate(expression.inner));
    case 'root':
      return monomial(root(expression.inner, BigInt(expression.index ?? 2), expression));
    case 'sum':
      return plus(evaluate(expression.left), evaluate(expression.right));
    case 'difference':
      return minus(evaluate(expression.left), evaluate(expression.right));
    case 'product':
      return times(evaluate(expression.left), evaluate(expression.right));
    case 'quotient':
      return times(evaluate(expression.left), reciprocal(evaluate(expression.right), expression.right));
    case 'power':
      return power(expression.left, expression.right);
    default:
      return refuse('unknownSymbol', expression);
  }
}

/** Multiplies an expression out, exactly. */
export function evaluate(expression: Expression): Polynomial {
  return withinLimits(expand(expression), expression);
}
