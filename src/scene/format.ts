import { decimalPlaces } from '../math/fraction';
import { Surd, type SurdLike, type SurdTerm } from '../math/surd';
import type { FieldValue } from './fields';

// How a link writes values. It is apart from the printer, so that a new look for numbers never alters a link.

const MOST_DECIMALS = 8;

/** Without its sign: 2.5, 1/3 or 2sqrt3/3. */
function formatSize({ coefficient, radicand }: SurdTerm): string {
  const { n, d } = coefficient;
  const places = decimalPlaces(coefficient);
  if (radicand === 1n && places > 0 && places <= MOST_DECIMALS)
    return `${n / d}.${String(((n % d) * 10n ** BigInt(places)) / d).padStart(places, '0')}`;
  const top = radicand === 1n ? String(n) : `${n === 1n ? '' : n}sqrt${radicand}`;
  return d === 1n ? top : `${top}/${d}`;
}

function formatNumber(value: SurdLike): string {
  const terms = Surd.of(value).terms.map((term) => (term.coefficient.s < 0n ? '-' : '+') + formatSize(term));
  return terms.join('').replace(/^\+/, '') || '0';
}

/** A point is 3,-4 or 1,1+sqrt3, and a list 1,2;3,4. */
export function formatValue(value: FieldValue): string {
  if (typeof value === 'string') return value;
  if ('text' in value) return value.text;
  if ('length' in value) return value.map(formatValue).join(';');
  return 'x' in value ? `${formatNumber(value.x)},${formatNumber(value.y)}` : formatNumber(value);
}
