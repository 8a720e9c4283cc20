import { Fraction } from '../../math/fraction';
import { Approximate, type Real } from '../../math/real';
import { squareRoot } from '../../math/root';
import { Surd } from '../../math/surd';
import { Beyond, spend } from './budget';
import { derivative, fromParts, isNil, isNumber, numbersOf, primitive, single, type Poly } from './poly';
import { commonFactor, isExactPoly, quotient } from './resultant';

const at = (parts: readonly number[], x: number): number =>
  parts.reduceRight((sum, part) => sum * x + part, 0);

/** Between two turning points there is one root at most. A turning point within `noise` of zero is one too. */
function floatRoots(parts: readonly number[], noise: number): number[] {
  if (parts.length < 2) return [];
  spend(parts.length ** 2);
  if (!parts.every(Number.isFinite)) throw new Beyond('methods');
  const sizes = parts.map(Math.abs);
  const bound = 1 + Math.max(...sizes) / (sizes.at(-1) ?? 1);
  const turns = [
    -bound,
    ...floatRoots(
      parts.slice(1).map((part, index) => part * (index + 1)),
      noise,
    ),
    bound,
  ];
  const signs = turns.map((x, index) => {
    const isInner = index > 0 && index < turns.length - 1;
    if (!isInner) return Math.sign(parts.at(-1) ?? 0) * (x < 0 && parts.length % 2 === 0 ? -1 : 1);
    return Math.abs(at(parts, x)) <= noise * at(sizes, Math.abs(x)) ? 0 : Math.sign(at(parts, x));
  });
  return turns.flatMap((start, index) => {
    const [sign = 0, next = 0] = signs.slice(index);
    if (sign * next >= 0) return sign === 0 ? [start] : [];
    let [low, high] = [start, turns[index + 1] ?? start];
    for (let middle; (middle = (low + high) / 2) > low && middle < high;) {
      if (at(parts, middle) === 0) return [middle];
      if (Math.sign(at(parts, middle)) === sign) low = middle;
      else high = middle;
    }
    return [low];
  });
}

/** The simple fraction that a float seems to be. */
export function fractionNear(value: number): Surd | undefined {
  let [top, bottom, lastTop, lastBottom] = [1, 0, 0, 1];
  for (let rest = value; bottom < 1e5 && Math.abs(rest) < 1e12; rest = 1 / (rest - Math.floor(rest))) {
    const whole = Math.floor(rest);
    [top, bottom, lastTop, lastBottom] = [whole * top + lastTop, whole * bottom + lastBottom, top, bottom];
    // Every number is within 1/bottom² of some fraction, so that alone would tell nothing.
    const error = Math.abs(top / bottom - value);
    if (error < 1e-10 * (1 + Math.abs(value)) && error * bottom ** 2 < 0.01 && bottom < 1e5)
      return Surd.of(new Fraction(BigInt(top), BigInt(bottom)));
  }
  return undefined;
}

/** Two roots of one quadratic have a sum and a product that are fractions. */
function fromPair(root: number, partner: number): Real | undefined {
  spend(3);
  const middle = fractionNear((root + partner) / 2);
  const times = middle && fractionNear(root * partner);
  const square = middle && times && middle.square().sub(times);
  return square && square.sign() > 0
    ? middle.add(squareRoot(square).mul(root < partner ? -1 : 1))
    : undefined;
}

function* guesses(root: number, partners: readonly number[]): Generator<Real | undefined> {
  yield fractionNear(root);
  for (const partner of partners) yield fromPair(root, partner);
  for (const partner of partners) {
    const square = fromPair(root ** 2, partner ** 2);
    if (square && square.sign() > 0) yield squareRoot(square).mul(Math.sign(root));
  }
}

/** The same coefficients with the other sign for their square root, whose roots are the partners of these. */
const conjugate = (value: Real): number =>
  2 * Number((value as Surd).summands().find((part) => part.rational) ?? 0) - Number(value);

function quadraticRoots(c: Real, b: Real, a: Real): Real[] {
  const middle = b.div(a).div(-2);
  const square = middle.square().sub(c.div(a));
  if (square instanceof Approximate && Math.abs(Number(square)) < 1e-10 * Number(middle) ** 2 + 1e-14)
    return [middle];
  if (square.sign() <= 0) return square.sign() < 0 ? [] : [middle];
  return [middle.sub(squareRoot(square)), middle.add(squareRoot(square))];
}

/** The real roots of a polynomial in one letter, in order and each once: exact where square roots can write them. */
export function realRoots(p: Poly): Real[] {
  if (isNumber(p)) return [];
  const isExact = isExactPoly(p);
  const simple =
    isExact && p.parts.length > 3 ? primitive(quotient(p, commonFactor(p, derivative(p, p.letter)))) : p;
  const parts = numbersOf(simple);
  const [c, b, a] = parts as [Real, Real, Real?];
  if (!a) return [c.div(b).neg()];
  if (parts.length === 3) return quadraticRoots(c, b, a);

  const floats = floatRoots(parts.map(Number), isExact ? 1e-15 : 1e-11);
  if (!isExact) return floats.map((root) => new Approximate(root));
  const partners = parts.every((part) => part.rational)
    ? floats
    : [...floats, ...floatRoots(parts.map(conjugate), 1e-15)];
  const exact = floats.map((root) => {
    for (const guess of guesses(root, partners))
      if (guess instanceof Surd && isNil(fromParts(parts, guess))) return guess;
    return undefined;
  });
  const known = exact.find((root) => root?.rational);
  // With a fraction divided out, what is left may be a quadratic, and its floats are sharper.
  if (known && exact.includes(undefined)) {
    const rest = quotient(simple, fromParts([known.neg(), Surd.of(1)], single(p.letter)));
    return inOrder([known, ...realRoots(rest)]);
  }
  return inOrder(floats.map((root, index) => exact[index] ?? new Approximate(root)));
}

/** Whether two numbers are the same, as far as floats can tell where one is approximate. */
export function areSame(one: Real, other: Real): boolean {
  if (one instanceof Surd && other instanceof Surd) return one.equals(other);
  return Math.abs(Number(one) - Number(other)) < 1e-8 * (1 + Math.abs(Number(one)));
}

/** From least to greatest, each once, and exact if it came both ways. */
export function inOrder(values: readonly Real[]): Real[] {
  const kept: Real[] = [];
  for (const value of [...values].sort((one, other) => Number(one) - Number(other))) {
    const last = kept.at(-1);
    if (!last || !areSame(last, value)) kept.push(value);
    else if (value instanceof Surd) kept[kept.length - 1] = value;
  }
  return kept;
}
