import { Surd, type SurdLike } from '../../math/surd';
import { rounded } from './rounding';

const PLACES = [2, 3, 4, 5, 6, 7, 8];

/** The fewest decimals, two to eight, at which `value` still compares with each of the others as it does exactly. */
export function placesToCompare(value: SurdLike, ...others: readonly SurdLike[]): number {
  const signs = others.map((other) => Surd.of(value).compare(other));
  const keepsOrder = (places: number): boolean =>
    others.every((other, index) => rounded(value, places).compare(rounded(other, places)) === signs[index]);
  return PLACES.find(keepsOrder) ?? Math.max(...PLACES);
}
