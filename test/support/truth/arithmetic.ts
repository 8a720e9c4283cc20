// Arithmetic that owes nothing to the app's: a number is 90 digits in a BigInt, and how far off it may be.

const BITS = 300n;
const UNIT = 1n << BITS;
/** What is left of zero after roots and quotients. */
const DUST = 1e-35;
/** Of a number that came from a float. */
const FLOAT_ERROR = 1e-11;

/** Thrown for a quotient by zero or the root of a negative number. */
export const NO_VALUE = Symbol('no value');

const number = (digits, error = 0) => ({ digits, error });
export const toFloat = ({ digits }) => Number(digits) / 2 ** Number(BITS);
export const size = (a) => Math.abs(toFloat(a));
export const widened = (a, by) => number(a.digits, a.error + by);
export const ratio = (top, bottom = 1n) => number((BigInt(top) << BITS) / BigInt(bottom));

export function fromFloat(float, error = FLOAT_ERROR * Math.max(1, Math.abs(float))) {
  if (!Number.isFinite(float)) throw NO_VALUE;
  return number(BigInt(Math.round(float * 2 ** Number(BITS))), error);
}

export const PI = fromFloat(Math.PI, 0);
export const add = (a, b) => number(a.digits + b.digits, a.error + b.error);
export const neg = (a) => number(-a.digits, a.error);
export const sub = (a, b) => add(a, neg(b));
export const abs = (a) => (a.digits < 0n ? neg(a) : a);
export const isZero = (a) => size(a) <= a.error * (1 + 1e-9) + DUST;

export const mul = (a, b) =>
  number(
    (a.digits * b.digits) >> BITS,
    (a.error || b.error) && a.error * size(b) + b.error * size(a) + a.error * b.error,
  );

export function div(a, b) {
  if (isZero(b)) throw NO_VALUE;
  const quotient = number((a.digits << BITS) / b.digits);
  return widened(quotient, (a.error + size(quotient) * b.error) / (size(b) - b.error));
}

export function sqrt(a) {
  if (isZero(a)) return number(0n, a.error && Math.sqrt(size(a) + a.error));
  if (a.digits < 0n) throw NO_VALUE;
  const estimate = Math.sqrt(toFloat(a));
  let root = fromFloat(estimate).digits;
  for (let round = 0; round < 4; round++) root = (root + (a.digits << BITS) / root) >> 1n;
  return number(root, a.error / (estimate + Math.sqrt(size(a) - a.error)));
}

export function whole(a) {
  const nearest = (a.digits + UNIT / 2n) >> BITS;
  if (!isZero(sub(a, ratio(nearest)))) throw NO_VALUE;
  return nearest;
}

export function power(base, exponent) {
  const times = whole(exponent);
  if (times < 0n) return div(ratio(1), power(base, neg(exponent)));
  return Array.from({ length: Number(times) }).reduce((product) => mul(product, base), ratio(1));
}

export function remainder(a, b) {
  const rest = ((a.digits % b.digits) + b.digits) % b.digits;
  return number(rest, a.error + b.error);
}

const min = (...all) =>
  all.reduce((a, b) => {
    const [low, high] = a.digits < b.digits ? [a, b] : [b, a];
    return isZero(sub(a, b)) ? number(low.digits, Math.max(low.error, high.error)) : low;
  });
const max = (...all) => neg(min(...all.map(neg)));
const gcd = (a, b) => (b ? gcd(b, a % b) : a);
const wave = (of) => (angle) => fromFloat(of(toFloat(angle)), angle.error + 1e-14 * (1 + size(angle)));

export const FUNCTIONS = {
  min,
  max,
  clamp: (value, low, high) => max(low, min(value, high)),
  gcd: (a, b) => abs(ratio(gcd(whole(a), whole(b)))),
  cos: wave(Math.cos),
  sin: wave(Math.sin),
  tan: (angle) => div(FUNCTIONS.sin(angle), FUNCTIONS.cos(angle)),
};

/** Reads the digits of one of the app's numbers or points, and calls none of its arithmetic. */
export function read(value) {
  if (typeof value === 'bigint' || Number.isInteger(value)) return ratio(value);
  if (value.terms)
    return value.terms
      .map(({ coefficient, radicand }) =>
        radicand === 1n ? read(coefficient) : mul(read(coefficient), sqrt(ratio(radicand))),
      )
      .reduce(add, ratio(0));
  if (value.x !== undefined) return [read(value.x), read(value.y)];
  if (value.d) return ratio(value.s * value.n, value.d);
  const [, units, decimals] = (typeof value === 'number' && /^(-?\d+)\.(\d{1,8})$/.exec(value)) || [];
  return decimals ? ratio(units + decimals, 10 ** decimals.length) : fromFloat(Number(value));
}
