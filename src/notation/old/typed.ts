import type { EquationReading } from '../../algebra';
import { partsOf } from '../../algebra/expression';
import { toTex } from '../tex';
import { asTyped, type Reading } from '../typed';
import { type NumberStyle } from './number';

export const readingTex = (reading: Reading): string => toTex(asTyped(reading));

/** Working follows the problem: decimals if any were typed, and fractions otherwise. */
export function styleOf(...readings: readonly EquationReading[]): NumberStyle {
  const parts = readings.flatMap(({ typed }) => typed.flatMap(partsOf));
  return parts.some((part) => part.kind === 'number' && part.form === 'decimal') ? 'decimal' : 'fraction';
}
