import Fraction from 'fraction.js';

export { Fraction };

export type FractionLike = Fraction | number;

export const ZERO = new Fraction(0);
export const ONE = new Fraction(1);

/** Reads decimal text such as "-1.25" or "1e-7" without passing through a float. */
export function fromDecimal(text: string): Fraction {
  const [digits = '', exponent = '0'] = text.toLowerCase().split('e');
  const [whole = '', decimals = ''] = digits.split('.');
  const shift = BigInt(Number(exponent) - decimals.length);
  const numerator = BigInt(whole + decimals);
  return shift >= 0n ? new Fraction(numerator * 10n ** shift, 1n) : new Fraction(numerator, 10n ** -shift);
}

/** A number is taken as the decimal that it prints as. `new Fraction(999999.999)` would round it. */
export function exact(value: FractionLike): Fraction {
  if (typeof value !== 'number') return value;
  if (!Number.isFinite(value)) throw new RangeError(`Expected a finite number, but got ${value}.`);
  return Number.isSafeInteger(value) ? new Fraction(BigInt(value), 1n) : fromDecimal(String(value));
}

export const square = (value: Fraction): Fraction => value.mul(value);
export const lesser = (a: Fraction, b: Fraction): Fraction => (a.lte(b) ? a : b);
export const greater = (a: Fraction, b: Fraction): Fraction => (a.gte(b) ? a : b);
export const isZero = (value: Fraction): boolean => value.n === 0n;
export const isWhole = (value: Fraction): boolean => value.d === 1n;

export const THOUSANDTH = exact(0.001);

/** The nearest multiple of `step`. This is where a float enters exact arithmetic. */
export function snapTo(value: number, step: Fraction = THOUSANDTH): Fraction {
  return step.mul(exact(Math.round(value / Number(step))));
}

/** `value` reduced to [0, period), also when it is negative. */
export function wrap(value: Fraction, period: FractionLike): Fraction {
  return value.sub(value.div(exact(period)).floor().mul(exact(period)));
}

/** How many decimal places write the value exactly, or Infinity where it repeats. */
export function decimalPlaces(value: Fraction): number {
  let [rest, twos, fives] = [value.d, 0, 0];
  for (; rest % 2n === 0n; rest /= 2n) twos++;
  for (; rest % 5n === 0n; rest /= 5n) fives++;
  return rest === 1n ? Math.max(twos, fives) : Infinity;
}
