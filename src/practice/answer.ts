import { curveOf, type SurdPoint } from '../algebra';
import { sameEquation, type Polynomial } from '../algebra/polynomial';
import type { Surd } from '../math/surd';
import { wholeMultiples } from '../math/wholeMultiples';
import { standardForm } from '../notation/old/circle';
import { numberTex } from '../notation/old/number';
import { zeroForm } from '../notation/old/polynomial';
import { writerOf } from '../notation/old/styled';
import { circleMark, dotMark, lineMark, type Mark } from './sketch';

/** What an answer is worth, however it was written. An equation is `value = 0`. */
export type Answer =
  | { readonly kind: 'number'; readonly value: Surd }
  | { readonly kind: 'point'; readonly value: SurdPoint }
  | { readonly kind: 'equation'; readonly value: Polynomial }
  | { readonly kind: 'choice'; readonly value: string };

/** How a circle's equation, or an angle, is to be written. */
export type Form = 'standard' | 'general' | 'degrees';

export function sameAnswer(a: Answer, b: Answer): boolean {
  if (a.kind === 'number' && b.kind === 'number') return a.value.equals(b.value);
  if (a.kind === 'point' && b.kind === 'point')
    return a.value.x.equals(b.value.x) && a.value.y.equals(b.value.y);
  if (a.kind === 'equation' && b.kind === 'equation') return sameEquation(a.value, b.value);
  return a.value === b.value;
}

/** As an answer key prints it. A circle is in standard form unless the general one is wanted. */
export function answerTex(answer: Exclude<Answer, { kind: 'choice' }>, form?: Form): string {
  if (answer.kind === 'number') return numberTex(answer.value);
  if (answer.kind === 'point') {
    // A decimal does not go with a root: 3/2 − √3, not 1.5 − √3.
    const { x, y } = answer.value;
    return writerOf(x.rational && y.rational ? 'decimal' : 'fraction').point(answer.value);
  }
  const curve = curveOf(answer.value);
  return curve.kind === 'circle' && form !== 'general'
    ? standardForm(curve.center, curve.radiusSquared, 'fraction')
    : zeroForm(answer.value);
}

/** The same equation, with no fractions, no common factor and no minus sign in front. */
export function tidyEquation(polynomial: Polynomial): Polynomial {
  const tidied = wholeMultiples(polynomial.map(({ coefficient }) => coefficient));
  return polynomial.map((term, index) => ({ ...term, coefficient: tidied[index] ?? term.coefficient }));
}

/** What `polynomial = 0` draws, where that is a circle, a point or a line. */
export function curveMarks(polynomial: Polynomial): Mark[] {
  const curve = curveOf(polynomial);
  if (curve.kind === 'point') return [dotMark(curve.center)];
  if (curve.kind === 'circle') {
    const radius = Math.sqrt(Number(curve.radiusSquared));
    return [circleMark(curve.center, radius), dotMark(curve.center, { term: 'center' })];
  }
  if (curve.kind !== 'line') return [];
  // From the line's point nearest the origin, one unit along it.
  const [a, b, c] = [Number(curve.a), Number(curve.b), Number(curve.c)];
  const length = Math.hypot(a, b);
  const nearest = { x: (-a * c) / length ** 2, y: (-b * c) / length ** 2 };
  return [lineMark(nearest, { x: nearest.x - b / length, y: nearest.y + a / length })];
}
