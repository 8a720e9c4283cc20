import type { Collision } from '../../geometry';
import { decimalPlaces } from '../../math/fraction';
import type { Compared } from '../../lesson/verdictText';

/** A slanted edge gives a d² such as 529/26, which is hard to compare at a glance. Its decimals are not. */
export const inDecimals = (collision: Collision): Compared =>
  collision.verdict === 'touching' || decimalPlaces(collision.distanceSquared) <= 4
    ? collision
    : { ...collision, places: 2 };
