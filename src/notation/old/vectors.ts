import type { SurdLike } from '../../math/surd';
import { product } from './arithmetic';
import type { Term } from '../terms';
import { mark } from '../math';
import { tex } from '../tex';

type Colored = readonly [{ readonly x: SurdLike; readonly y: SurdLike }, Term];

/** A dot product in numbers, before it is added up: 7 × 6 + 4 × (−2). */
export function dotProductTex([a, aTerm]: Colored, [b, bTerm]: Colored): string {
  const part = (axis: 'x' | 'y'): string => product(mark(aTerm, a[axis]), mark(bTerm, b[axis]));
  return tex`${part('x')} + ${part('y')}`;
}
