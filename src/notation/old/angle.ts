import type { Pair } from '../../geometry';
import { decimalPlaces, isWhole, isZero, type Fraction } from '../../math/fraction';
import { Surd } from '../../math/surd';
import type { Vector } from '../../math/vector';
import { pair } from './arithmetic';
import { numberTex, type NumberStyle } from './number';
import { equalsRounded, rounded } from './rounding';
import type { Term } from '../terms';
import { mark } from '../math';
import { tex } from '../tex';

const sign = (value: Fraction): string => (value.lt(0) ? '{-}' : '');
const isShortDecimal = (value: Fraction): boolean => decimalPlaces(value) <= 6;

/** 30°, 22.5°, or 360°/7. */
export function degreesTex(degrees: Fraction): string {
  if (isShortDecimal(degrees)) return tex`${degrees}\degree`;
  return tex`${sign(degrees)}\frac{${Number(degrees.n)}\degree}{${Number(degrees.d)}}`;
}

/** 37.2π/180, which has the same shape at every angle. */
export const unreducedRadiansTex = (degrees: Fraction): string =>
  tex`${sign(degrees)}\frac{${degrees.abs()}\pi}{${180}}`;

/** π/6, 2π or 2π/7; but 37.2π/180, which is easier to read than 31π/150. */
export function radiansTex(degrees: Fraction): string {
  const halfTurns = degrees.div(180);
  if (isZero(degrees)) return tex`${0}`;
  if (!isWhole(degrees) && isShortDecimal(degrees) && halfTurns.d > 120n) return unreducedRadiansTex(degrees);
  const top = halfTurns.n === 1n ? tex`\pi` : tex`${Number(halfTurns.n)}\pi`;
  return sign(degrees) + (isWhole(halfTurns) ? top : tex`\frac{${top}}{${Number(halfTurns.d)}}`);
}

/** cos 30°, but cos(π/6). */
export function trigTex(name: 'cos' | 'sin', angle: string): string {
  const marked = tex`${mark('angle', angle)}`;
  return `\\${name}${/\\frac|\\pi/.test(angle) ? tex`\left(${marked}\right)` : ` ${marked}`}`;
}

/** "= 3" or "= 2√3 ≈ 3.46" for a surd, and "≈ 3.19" for a float. */
export function equalsValue(value: Surd | number, term: Term, style?: NumberStyle, places = 2): string {
  if (typeof value === 'number') return tex`\approx ${mark(term, rounded(value, places))}`;
  const exactly = tex`= ${mark(term, numberTex(value, style))}`;
  return value.rational ? exactly : `${exactly} ${equalsRounded(value, term, places)}`;
}

/** "= (3, 4)" where both are fractions, else "≈ (3.46, 2)". */
export function equalsPoint({ x, y }: Pair): string {
  const isPlain = [x, y].every((value) => value instanceof Surd && value.rational);
  return isPlain ? `= ${pair(x, y)}` : tex`\approx ${pair(rounded(x), rounded(y))}`;
}

/** What follows "x =" and "y =": a + r cos θ and b + r sin θ, in numbers and worked out. */
export function polarWorking(
  center: Vector,
  radius: Surd,
  position: Pair,
  angle: string,
): Record<'x' | 'y', string> {
  const line = (axis: 'x' | 'y', name: 'cos' | 'sin'): string =>
    tex`${mark('center', center[axis])} + ${mark('radius', radius)} ${trigTex(name, angle)} ${equalsValue(position[axis], 'point')}`;
  return { x: line('x', 'cos'), y: line('y', 'sin') };
}
