import type { Expression } from '../algebra/expression';
import { decimalPlaces, isWhole, isZero, type Fraction } from '../math/fraction';
import type { RealLike } from '../math/real';
import { chain, withDecimal } from './arithmetic';
import { mark, math, treeOf } from './math';
import { about, isHandy, placesToSee, readable } from './rounding';

const isShortDecimal = (value: Fraction): boolean => decimalPlaces(value) <= 6;
const decimal = (value: Fraction): Expression => (isShortDecimal(value) ? treeOf(value) : about(value));
const withSignOf = (value: Fraction, size: Expression): Expression => (value.lt(0) ? math`-${size}` : size);

/** 30°, 22.5°, or 360°/7. */
export function inDegrees(degrees: Fraction): Expression {
  if (isShortDecimal(degrees) || !isHandy(degrees)) return math`${decimal(degrees)}\degree`;
  return withSignOf(degrees, math`\frac{${Number(degrees.n)}\degree}{${Number(degrees.d)}}`);
}

/** 37.2π/180, which has the same shape at every angle. */
export const inUnreducedRadians = (degrees: Fraction): Expression =>
  withSignOf(degrees, math`\frac{${decimal(degrees.abs())}\pi}{${180}}`);

/** π/6, 2π or 2π/7; but 37.2π/180, which is easier to read than 31π/150. */
export function inRadians(degrees: Fraction): Expression {
  const halfTurns = degrees.div(180);
  if (isZero(degrees)) return treeOf(0);
  if (!isWhole(degrees) && halfTurns.d > 120n) return inUnreducedRadians(degrees);
  const top = halfTurns.n === 1n ? math`\pi` : math`${Number(halfTurns.n)}\pi`;
  return withSignOf(degrees, isWhole(halfTurns) ? top : math`\frac{${top}}{${Number(halfTurns.d)}}`);
}

/** x = a + r cos θ, in numbers and worked out. `ratio` is the cosine or the sine. */
export function polarLine(
  name: Expression,
  center: RealLike,
  radius: RealLike,
  ratio: Expression,
  value: RealLike,
): Expression {
  const sum = math`${mark('center', readable(center))} + ${mark('radius', readable(radius))}${ratio}`;
  return chain(name, sum, ...withDecimal(value, 'point', placesToSee(value)));
}
