import { rootOf, type Root } from '../math/root';
import { solveQuadratic, type SolvedQuadratic } from '../math/solveQuadratic';
import { Surd } from '../math/surd';
import { offsetTo, squaredLength, surdPoint, type ExactPoint, type SurdPoint } from '../math/surdPoint';
import { wholeMultiples } from '../math/wholeMultiples';
import type { SurdCircle } from './circleLine';
import { dropPerpendicular, lineAcross, type Line } from './line';
import { verdictOf, type Verdict } from './verdict';

export interface Tangent {
  readonly line: Line;
  readonly touch: SurdPoint;
}

export interface Tangents {
  /** From the center to the point. */
  readonly gap: SurdPoint;
  readonly distanceSquared: Surd;
  readonly verdict: Verdict;
  /** Two from outside, one on the circle, and none from inside. */
  readonly lines: readonly Tangent[];
  readonly isExact: boolean;
  /** From outside: the distance to either point of contact, and the equation for the slopes. */
  readonly outside?: { readonly length: Root; readonly slopes: SolvedQuadratic };
}

/**
 * With the point at (u, v) from the center, the line through it with slope k is |v − ku| / √(k² + 1)
 * from the center. That is r when (u² − r²)k² − 2uvk + v² − r² = 0. Where u² = r² the equation has only
 * one solution, and the other tangent is vertical.
 */
export function tangentsFrom({ center, radiusSquared }: SurdCircle, point: ExactPoint): Tangents {
  const gap = offsetTo(center, point);
  const distanceSquared = squaredLength(gap);
  const lengthSquared = distanceSquared.sub(radiusSquared);
  const verdict = verdictOf(lengthSquared.sign());
  const known = { gap, distanceSquared, verdict, isExact: true };
  if (verdict === 'overlapping') return { ...known, lines: [] };
  if (verdict === 'touching')
    return { ...known, lines: [{ line: lineAcross(gap, point), touch: surdPoint(point) }] };

  const { x: u, y: v } = gap;
  const slopes = solveQuadratic(
    wholeMultiples([u.square().sub(radiusSquared), u.mul(v).mul(-2), v.square().sub(radiusSquared)]),
  );
  const normals = slopes.solutions.map((slope) => ({ x: slope, y: Surd.of(-1) }));
  if (normals.length === 1) normals.push(surdPoint({ x: 1, y: 0 }));
  const lines = normals
    .map((normal) => lineAcross(normal, point))
    .map((line) => ({ line, touch: dropPerpendicular(center, line).foot }));
  return { ...known, lines, isExact: slopes.isExact, outside: { length: rootOf(lengthSquared), slopes } };
}
