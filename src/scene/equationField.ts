import { acceptedCurve, equationOf, readEquation } from '../algebra';
import type { Text } from '../i18n/language';
import type { EquationField, Options } from './fields';

export function equationField<Kind extends 'circle' | 'line'>(
  label: Text,
  text: string,
  options: Options<EquationField> & { readonly accepts: Kind },
): EquationField<Kind>;
export function equationField(label: Text, text: string, options?: Options<EquationField>): EquationField;
export function equationField(
  label: Text,
  text: string,
  options: Options<EquationField> = {},
): EquationField {
  const read = options.accepts ? acceptedCurve(text, options.accepts) : equationOf(text);
  return { kind: 'equation', label, initial: { ...read, text }, read: readEquation, ...options };
}
