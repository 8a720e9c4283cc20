import { isWhole, type Fraction } from '../math/fraction';
import { vector, type Vector } from '../math/vector';

/** Every pair of whole numbers with dx² + dy² = r². For r = 5 there are twelve. */
export function wholeOffsets(radiusSquared: Fraction): Vector[] {
  if (!isWhole(radiusSquared)) return [];
  const target = Number(radiusSquared);
  const offsets: Vector[] = [];
  for (let dx = 1; dx * dx <= target; dx++) {
    const dy = Math.sqrt(target - dx * dx);
    if (Number.isInteger(dy))
      offsets.push(vector(dx, dy), vector(-dy, dx), vector(-dx, -dy), vector(dy, -dx));
  }
  return offsets;
}
