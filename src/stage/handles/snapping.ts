import { snapTo, type Fraction } from '../../math/fraction';
import { Surd } from '../../math/surd';
import { floatDistance, snapPoint, toFloats, type FloatPoint, type Vector } from '../../math/vector';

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
  const [{ x, y }, step, range] = [toFloats(nearest), Number(snap), pullRange(snap, scale)];
  const neighbors = [-step, 0, step]
    .flatMap((dx) => [-step, 0, step].map((dy) => ({ x: x + dx, y: y + dy })))
    .filter((neighbor) => (neighbor.x !== x || neighbor.y !== y) && floatDistance(neighbor, point) <= range)
    .sort((a, b) => floatDistance(a, point) - floatDistance(b, point));
  // Each question solves a scene, so the nearest is asked about only when it has a rival.
  const rival = neighbors.map((neighbor) => snapPoint(neighbor, snap)).find(isSpecial);
  return rival && !isSpecial(nearest) ? rival : nearest;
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
