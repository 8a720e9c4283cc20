import { exact, greater, lesser, type Fraction, type FractionLike } from '../math/fraction';

/** Where a value lies on the number line, relative to an interval. The ends count as within. */
export type Side = 'below' | 'within' | 'above';

/** The number in [min, max] that is closest to `value`. */
export function clamp(value: FractionLike, min: FractionLike, max: FractionLike): Fraction {
  const [low, high] = [exact(min), exact(max)];
  if (low.gt(high))
    throw new RangeError(`Cannot clamp: min ${low.toString()} is above max ${high.toString()}.`);
  return greater(low, lesser(exact(value), high));
}

export function sideOf(value: Fraction, min: Fraction, max: Fraction): Side {
  if (value.lt(min)) return 'below';
  return value.gt(max) ? 'above' : 'within';
}
