import { snapTo, type Fraction } from '../math/fraction';
import { Surd } from '../math/surd';
import { add, floatDistance, snapPoint, type FloatPoint, type Vector } from '../math/vector';

/** How far a special place pulls: enough to land on, and never so far that a grid point is lost. */
function pullRange(snap: Fraction, scale: number): number {
  return Math.min(Number(snap) * 0.8, 14 / scale);
}

/** The nearest grid point, or a neighbor close by that is special, such as one where shapes just touch. */
export function snapWithPull(
  point: FloatPoint,
  snap: Fraction,
  scale: number,
  isSpecial?: (point: Vector) => boolean,
): Vector {
  const nearest = snapPoint(point, snap);
  if (!isSpecial) return nearest;
  const neighbors = [-1, 0, 1]
    .flatMap((x) => [-1, 0, 1].map((y) => add(nearest, { x: snap.mul(x), y: snap.mul(y) })))
    .filter((neighbor) => floatDistance(neighbor, point) <= pullRange(snap, scale))
    .sort((a, b) => floatDistance(a, point) - floatDistance(b, point));
  return neighbors.find(isSpecial) ?? nearest;
}

/** The nearest multiple of the step, or a special length, such as the √13 that just touches, if that is nearer. */
export function snapLength(length: number, snap: Fraction, scale: number, special?: Surd): Surd {
  const nearest = Surd.of(snapTo(length, snap));
  if (!special) return nearest;
  const offSpecial = Math.abs(length - Number(special));
  return offSpecial < pullRange(snap, scale) / 2 && offSpecial <= Math.abs(length - Number(nearest))
    ? special
    : nearest;
}
