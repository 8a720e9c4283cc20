import { exact, snapTo, type Fraction } from '../../math/fraction';
import { Surd, type SurdLike } from '../../math/surd';
import type { Term } from '../terms';
import { mark } from '../math';
import { tex } from '../tex';

export function rounded(value: SurdLike, places = 2): Fraction {
  return snapTo(Number(value), exact(Number(`1e-${places}`)));
}

/** "= 2.5" where that many places are enough, else "≈ 2.24". */
export function equalsRounded(value: SurdLike, term?: Term, places = 2): string {
  const shown = rounded(value, places);
  return tex`${Surd.of(value).equals(shown) ? '=' : '\\approx'} ${term ? mark(term, shown) : shown}`;
}
/** Past this, what is left of a number may be only the noise of a sine or cosine. */
const MOST_PLACES = 8;

/** So many places, or as many more as it takes for a small number not to read as 0. */
export function placesToSee(value: SurdLike, least = 2): number {
  for (let places = least; places <= MOST_PLACES; places++)
    if (!rounded(value, places).equals(0)) return places;
  return least;
}
