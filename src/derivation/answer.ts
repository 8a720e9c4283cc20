import { curveOf } from '../algebra';
import type { Expression } from '../algebra/expression';
import { sameEquation, type Polynomial } from '../algebra/polynomial';
import { sameValue } from '../algebra/valueOf';
import type { Real } from '../math/real';
import type { RealPoint } from '../math/surdPoint';
import { wholeMultiples } from '../math/wholeMultiples';
import { coordinates, eitherOf, row, zeroForm } from '../notation/arithmetic';
import { standardForm } from '../notation/circle';
import { inStyle, treeOf } from '../notation/math';
import { plain } from '../notation/plain';
import { writable } from '../notation/rounding';
import { circleMark, dotMark, straightMark, type Mark } from './marks';

/** What an answer is worth, however it was written. An equation is `value = 0`. */
export type Answer =
  | { readonly kind: 'number'; readonly value: Real }
  | { readonly kind: 'point'; readonly value: RealPoint }
  | { readonly kind: 'equation'; readonly value: Polynomial }
  | { readonly kind: 'blanks'; readonly value: readonly Expression[] }
  | { readonly kind: 'choice'; readonly value: string }
  // A number, a point or an equation that holds π or letters.
  | { readonly kind: 'formula'; readonly value: Expression }
  // Every solution is wanted, in any order.
  | { readonly kind: 'several'; readonly value: readonly Written[] }
  // Intervals, from left to right.
  | { readonly kind: 'range'; readonly value: readonly Expression[] };

export type Written = Exclude<Answer, { kind: 'choice' }>;

/** How a circle's equation, or an angle, is to be written. */
export type Form = 'standard' | 'general' | 'degrees';

export function sameAnswer(a: Answer, b: Answer): boolean {
  if (a.kind === 'number' && b.kind === 'number') return a.value.equals(b.value);
  if (a.kind === 'point' && b.kind === 'point')
    return a.value.x.equals(b.value.x) && a.value.y.equals(b.value.y);
  if (a.kind === 'equation' && b.kind === 'equation') return sameEquation(a.value, b.value);
  if (a.kind === 'blanks' && b.kind === 'blanks')
    return a.value.every((part, index) => b.value[index] !== undefined && sameValue(part, b.value[index]));
  if (a.kind === 'choice' || b.kind === 'choice') return a.value === b.value;
  return a.kind === b.kind && plain(writtenAnswer(a)) === plain(writtenAnswer(b));
}

/** As an answer key prints it. A circle is in standard form unless the general one is wanted. */
export function writtenAnswer(answer: Written, form?: Form): Expression {
  if (answer.kind === 'formula') return answer.value;
  if (answer.kind === 'range') return eitherOf(answer.value);
  if (answer.kind === 'several') return eitherOf(answer.value.map((one) => writtenAnswer(one, form)));
  if (answer.kind === 'number') return treeOf(answer.value);
  if (answer.kind === 'blanks') return row(...answer.value);
  if (answer.kind === 'point') {
    // A decimal does not go with a root: 3/2 − √3, not 1.5 − √3.
    const { x, y } = answer.value;
    return inStyle(x.rational && y.rational ? 'decimal' : 'fraction', coordinates(answer.value));
  }
  const curve = curveOf(answer.value);
  const isStandard = curve.kind === 'circle' && form !== 'general';
  return inStyle(
    'fraction',
    isStandard ? standardForm(curve.center, curve.radiusSquared) : zeroForm(answer.value),
  );
}

/** As a learner is told it: a number that is too long to read or to type back is rounded. */
export function statedAnswer(answer: Written, form?: Form): Expression {
  if (answer.kind === 'number') return treeOf(writable(answer.value));
  if (answer.kind !== 'point') return writtenAnswer(answer, form);
  return writtenAnswer({ ...answer, value: { x: writable(answer.value.x), y: writable(answer.value.y) } });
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
  return curve.kind === 'line' ? [straightMark(curve)] : [];
}
