import { bearing, type PointLike } from '../../math/vector';
import { arcPoints } from './marks';

/** Every point at distance `radius` from a segment, for a closed Path: two half circles and the sides between. */
export function capsuleOutline(from: PointLike, to: PointLike, radius: number): PointLike[] {
  const left = bearing(from, to) + Math.PI / 2;
  return [...arcPoints(from, radius, left, left + Math.PI), ...arcPoints(to, radius, left - Math.PI, left)];
}
