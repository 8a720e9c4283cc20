import type { Expression } from '../../algebra/expression';
import { Beyond } from '../../algebra/letters/budget';
import { numbersOf, totalDegree } from '../../algebra/letters/poly';
import { PI, Quantity } from '../../algebra/letters/quantity';
import { valueOf } from '../../algebra/valueOf';
import { Fault, LIMITS } from '../statement/faults';
import { writePart } from '../statement/statement';
import { dot, minus, norm, number, ONE, plus, point, scaled, type Setting, type Thing } from './things';

const holdsCoordinate = ({ letters }: Quantity): boolean => letters.includes('x') || letters.includes('y');

function rootOf(value: Quantity, setting: Setting): Quantity {
  if (!holdsCoordinate(value)) setting.need(value, '≥', 'negativeRoot');
  return value.sqrt();
}

function reciprocal(value: Quantity, setting: Setting): Quantity {
  if (!holdsCoordinate(value)) setting.need(value, '≠', 'divisionByZero');
  return ONE.div(value);
}

function power(base: Quantity, exponent: Quantity, setting: Setting): Quantity {
  const count = exponent.real?.rational;
  const degree = Number(count?.n) * totalDegree(base.top);
  if (!count || count.n > 12 || degree > LIMITS.degree || Math.abs(Number(base.real)) > 1e15)
    throw new Beyond('methods');
  if (count.d > 2n) {
    const float =
      base.real &&
      valueOf({
        kind: 'power',
        left: { kind: 'number', value: base.real },
        right: { kind: 'number', value: count },
      });
    const whole = Math.round(Number(float));
    if (!float) throw new Beyond('methods');
    return Quantity.of(float.equals(whole) ? whole : float);
  }
  const root = count.d === 2n ? rootOf(base, setting) : base;
  const factor = count.lt(0) ? reciprocal(root, setting) : root;
  return Array.from({ length: Number(count.n) }).reduce<Quantity>((total) => total.mul(factor), ONE);
}

function onNumbers(tree: Expression, a: Quantity, b: Quantity, setting: Setting): Quantity | undefined {
  const operations: Partial<Record<Expression['kind'], () => Quantity>> = {
    sum: () => a.add(b),
    difference: () => a.sub(b),
    product: () => a.mul(b),
    quotient: () => a.mul(reciprocal(b, setting)),
    power: () => power(a, b, setting),
    negation: () => a.neg(),
    absolute: () => a.abs(),
    degrees: () => a.mul(PI).div(180),
    root: () => power(a, ONE.div((tree.kind === 'root' && tree.index) || 2), setting),
  };
  return operations[tree.kind]?.();
}

function isTooLarge({ top }: Quantity): boolean {
  const numbers = numbersOf(top);
  return numbers.length > LIMITS.terms || !numbers.every((value) => Math.abs(Number(value)) < 1e100);
}

const isPairOfNames = (tree: Expression): boolean =>
  tree.kind === 'product' &&
  !!tree.implied &&
  tree.left.kind === 'variable' &&
  tree.right.kind === 'variable';

/** Outside |…| and dot products, AB is a length in some books and a vector in others, so it is not guessed at. */
export function refuseBareSegment({ kind, word, tree, name, from = [] }: Thing): void {
  // What has a name was looked at in its own row.
  if (name || kind !== 'point' || word !== 'arithmetic' || !tree) return;
  if (isPairOfNames(tree) && from.every((end) => end.kind === 'point'))
    throw new Fault('bareSegment', writePart(tree));
  from.forEach(refuseBareSegment);
}

/** One operation on what has been worked out. Points add as vectors, and AB is the vector from A to B. */
export function operate(tree: Expression, operands: readonly Thing[], setting: Setting): Thing {
  const [one, other = one] = operands;
  const { kind } = tree;
  if (one?.kind === 'number' && other?.kind === 'number') {
    if (kind === 'tuple' && operands.length === 2) return point(one.value, other.value);
    const value = onNumbers(tree, one.value, other.value, setting);
    if (value && isTooLarge(value)) throw new Beyond('methods');
    if (value) return number(value);
  } else if (one?.kind === 'point' && other?.kind === 'point') {
    if (kind === 'sum') return plus(one, other);
    if (kind === 'difference') return minus(one, other);
    if (isPairOfNames(tree)) return minus(other, one);
    if (kind === 'product' && !tree.implied) return number(dot(one, other));
    if (kind === 'negation') return scaled(one, ONE.neg());
    if (kind === 'absolute') return number(norm(one).sqrt());
  } else if (
    one?.kind === 'point' &&
    other?.kind === 'number' &&
    (kind === 'product' || kind === 'quotient')
  ) {
    return scaled(one, kind === 'product' ? other.value : reciprocal(other.value, setting));
  } else if (one?.kind === 'number' && other?.kind === 'point' && kind === 'product')
    return scaled(other, one.value);
  const misfit = operands.find((operand) => operand.kind !== 'number');
  throw new Fault('wrongKind', writePart(misfit?.tree ?? tree));
}
