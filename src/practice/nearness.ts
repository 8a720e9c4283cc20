import { curveOf } from '../algebra';
import { partsOf, type Expression } from '../algebra/expression';
import { decimalPlaces, exact } from '../math/fraction';
import type { Surd } from '../math/surd';
import type { Answer } from './answer';

/** The numbers that a student would round: a circle's center and r², or a line's slope and intercept. */
function numbersOf(answer: Answer): Surd[] {
  if (answer.kind === 'choice') return [];
  if (answer.kind === 'number') return [answer.value];
  if (answer.kind === 'point') return [answer.value.x, answer.value.y];
  const curve = curveOf(answer.value);
  if (curve.kind === 'circle') return [curve.center.x, curve.center.y, curve.radiusSquared];
  if (curve.kind !== 'line') return [];
  const divisor = curve.b.equals(0) ? curve.a : curve.b;
  return [curve.a, curve.b, curve.c, divisor].map((value) => value.div(divisor));
}

/** Whether `given` is `right` with each number that needs it rounded, or cut off, at the places typed. */
export function isRoundingOf(right: Answer, given: Answer, typed: readonly Expression[]): boolean {
  const typedPlaces = typed
    .flatMap(partsOf)
    .flatMap((part) => (part.kind === 'number' && part.form === 'decimal' ? decimalPlaces(part.value) : []));
  if (typedPlaces.length === 0) return false;
  const places = Math.max(1, Math.min(...typedPlaces));
  const [wanted, found] = [numbersOf(right), numbersOf(given)];

  function isNear(value: Surd, index: number): boolean {
    const error = value.sub(found[index] ?? 0).abs();
    const needsRounding = !value.rational || decimalPlaces(value.rational) > places;
    return needsRounding ? error.compare(exact(10).pow(-places)) < 0 : error.equals(0);
  }
  return wanted.length > 0 && wanted.length === found.length && wanted.every(isNear);
}
