import { exact, snapTo, type Fraction } from '../math/fraction';
import { Surd, type SurdLike } from '../math/surd';
import type { Term } from './terms';
import { mark, tex } from './tex';

export function rounded(value: SurdLike, places = 2): Fraction {
  return snapTo(Number(value), exact(Number(`1e-${places}`)));
}

/** "= 2.5" where that many places are enough, else "≈ 2.24". */
export function equalsRounded(value: SurdLike, term?: Term, places = 2): string {
  const shown = rounded(value, places);
  return tex`${Surd.of(value).equals(shown) ? '=' : '\\approx'} ${term ? mark(term, shown) : shown}`;
}
