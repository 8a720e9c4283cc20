import { polar, toFloats, toRadians, type FloatPoint } from '../../math/vector';
import type { Solution } from './solve';

/** More numbers than this would crowd the ring. */
export const MOST_NUMBERED = 16;

/** A ring in floats, for drawing. A place may be a fraction, or past the last point. */
export interface RingLayout {
  readonly radiansAt: (place: number) => number;
  /** `out` is in radii from the center. */
  readonly pointAt: (place: number, out?: number) => FloatPoint;
  /** The number of the point nearest to a direction. */
  readonly indexAt: (radians: number) => number;
}

export function layoutOf({ scene, count }: Solution): RingLayout {
  const [center, r] = [toFloats(scene.center), Number(scene.r)];
  const [start, share] = [toRadians(scene.turn), (2 * Math.PI) / count];
  const radiansAt = (place: number): number => start + place * share;
  return {
    radiansAt,
    pointAt: (place, out = 1) => polar(center, r * out, radiansAt(place)),
    indexAt: (radians) => ((Math.round((radians - start) / share) % count) + count) % count,
  };
}

export const upTo = (count: number): number[] => Array.from({ length: count }, (_, index) => index);
