import { seededRandom } from '../math/random';
import { Approximate, type Real } from '../math/real';
import { realOf, squareRoot } from '../math/root';
import { partsOf, type Expression, type Variable } from './expression';

export type Lookup = (letter: Variable) => Real | undefined;

const ordered = (values: readonly Real[]): Real[] => [...values].sort((a, b) => a.compare(b));
const inFloats =
  (apply: (value: number) => number) =>
  ([value]: readonly Real[]): Real =>
    new Approximate(apply(Number(value)));

const FUNCTIONS: Readonly<Record<string, (values: readonly Real[]) => Real | undefined>> = {
  min: (values) => ordered(values)[0],
  max: (values) => ordered(values).at(-1),
  clamp: (values) => ordered(values)[1],
  cos: inFloats(Math.cos),
  sin: inFloats(Math.sin),
  tan: inFloats(Math.tan),
};

/** An exact power stays small enough to be quick. */
const MOST_FACTORS = 12;

function power(base: Real, exponent: Real): Real | undefined {
  const count = exponent.rational;
  if (!count || count.d > 1n || count.n > MOST_FACTORS)
    return base.sign() > 0 ? new Approximate(Number(base) ** Number(exponent)) : undefined;
  const product = Array.from({ length: Number(count.n) }).reduce<Real>((total) => total.mul(base), realOf(1));
  return count.gte(0) ? product : product.equals(0) ? undefined : realOf(1).div(product);
}

/** What an expression is worth with these values for its letters. Undefined where it is no number, such as 1/0 or a point. */
export function valueOf(expression: Expression, lookup: Lookup = () => undefined): Real | undefined {
  if ('left' in expression) {
    const [left, right] = [valueOf(expression.left, lookup), valueOf(expression.right, lookup)];
    if (!left || !right) return undefined;
    if (expression.kind === 'sum') return left.add(right);
    if (expression.kind === 'difference') return left.sub(right);
    if (expression.kind === 'product') return left.mul(right);
    if (expression.kind === 'power') return power(left, right);
    return expression.kind === 'quotient' && !right.equals(0) ? left.div(right) : undefined;
  }
  const inner = 'inner' in expression ? valueOf(expression.inner, lookup) : undefined;
  switch (expression.kind) {
    case 'number':
      return realOf(expression.value);
    case 'variable':
      return lookup(expression);
    case 'pi':
      return new Approximate(Math.PI);
    case 'group':
    case 'positive':
    case 'term':
    case 'blank':
      return inner;
    case 'negation':
      return inner?.neg();
    case 'absolute':
      return inner?.abs();
    case 'degrees':
      return inner?.mul(new Approximate(Math.PI / 180));
    case 'root':
      if (!inner || inner.sign() < 0) return undefined;
      return expression.index ? power(inner, realOf(1).div(expression.index)) : squareRoot(inner);
    case 'call': {
      const values = expression.parts.map((part) => valueOf(part, lookup));
      return values.every((value) => value !== undefined) ? FUNCTIONS[expression.name]?.(values) : undefined;
    }
    default:
      return undefined;
  }
}

/** Tells x from x₁ and x′. */
export function keyOf({ name, index, isPrimed }: Variable): string {
  const below = index
    ? partsOf(index).map((part) => ('name' in part ? part.name : 'value' in part ? Number(part.value) : ''))
    : [];
  return [name, ...below, isPrimed ? '′' : ''].join('');
}

/** Whether two expressions agree whatever their letters are worth: tried, exactly, at values that favor nothing. */
export function sameValue(one: Expression, other: Expression): boolean {
  const results = [1, 2, 3, 4, 5, 6].map((trial) => {
    const lookup: Lookup = (letter) =>
      realOf(seededRandom(`${trial} ${keyOf(letter)}`).whole(trial % 2 ? 11 : -997, 997)).div(13);
    return [valueOf(one, lookup), valueOf(other, lookup)] as const;
  });
  return results.some(([a]) => a) && results.every(([a, b]) => (a && b ? a.equals(b) : a === b));
}
