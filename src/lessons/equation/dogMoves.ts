import {
  bearing,
  floatDistance,
  ORIGIN,
  polar,
  snapPoint,
  type FloatPoint,
  type Vector,
} from '../../math/vector';
import { exact } from '../../math/fraction';
import type { Solution } from './solve';

const HUNDREDTH = exact(0.01);
const PULL_PX = 14;
const KEY_STOPS = 24;

/** A direction of about the rope's length, so that its field reads like the dog's legs. */
const heading = (radians: number, rope: number): Vector =>
  snapPoint(polar(ORIGIN, Math.max(rope, 1), radians), HUNDREDTH);

/** How far `to` is counterclockwise of `from`, in (0, 2π]. */
function turnBetween(from: Vector, to: Vector): number {
  const turn = bearing(ORIGIN, to) - bearing(ORIGIN, from);
  return turn > 1e-9 ? turn : turn + 2 * Math.PI;
}

/** The dog follows the pointer around the pole, and is drawn to exact points nearby. */
export function directionToward(
  { scene, wholeLegs }: Solution,
  pointer: FloatPoint,
  pixelsPerUnit: number,
): Vector {
  const radians = bearing(scene.center, pointer);
  const onCircle = polar(ORIGIN, Number(scene.r), radians);
  const [nearest] = [...wholeLegs].sort((a, b) => floatDistance(a, onCircle) - floatDistance(b, onCircle));
  return nearest && floatDistance(nearest, onCircle) * pixelsPerUnit < PULL_PX
    ? nearest
    : heading(radians, Number(scene.r));
}

/** A key takes the dog to the next stop: every exact point, and every 15° that is not close to one. */
export function nextDirection({ scene, wholeLegs }: Solution, counterclockwise: boolean): Vector {
  const even = Array.from({ length: KEY_STOPS }, (_, index) =>
    heading((2 * Math.PI * index) / KEY_STOPS, Number(scene.r)),
  );
  const isFree = (stop: Vector): boolean =>
    wholeLegs.every((legs) => floatDistance(stop, legs) > Number(scene.r) / 8);
  const way = (stop: Vector): number =>
    counterclockwise ? turnBetween(scene.dog, stop) : turnBetween(stop, scene.dog);
  return [...wholeLegs, ...even.filter(isFree)].reduce((best, stop) => (way(stop) < way(best) ? stop : best));
}
