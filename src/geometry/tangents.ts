import type { Real } from '../math/real';
import { rootOf, squareRoot, type Root } from '../math/root';
import { solveQuadratic, type SolvedQuadratic } from '../math/solveQuadratic';
import {
  offsetTo,
  squaredLength,
  along,
  realPoint,
  type RealPoint,
  type RealPointLike,
} from '../math/surdPoint';
import { wholeMultiples } from '../math/wholeMultiples';
import type { RealCircle } from './circleLine';
import { dropPerpendicular, lineAcross, normalOf, type RealLine } from './line';
import { verdictOf, type Verdict } from './verdict';

export interface Tangent {
  readonly line: RealLine;
  readonly touch: RealPoint;
}

export interface Tangents {
  /** From the center to the point. */
  readonly gap: RealPoint;
  readonly distanceSquared: Real;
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
export function tangentsFrom({ center, radiusSquared }: RealCircle, point: RealPointLike): Tangents {
  const gap = offsetTo(center, point);
  const distanceSquared = squaredLength(gap);
  const lengthSquared = distanceSquared.sub(radiusSquared);
  const verdict = verdictOf(lengthSquared.sign());
  const known = { gap, distanceSquared, verdict, isExact: true };
  if (verdict === 'overlapping') return { ...known, lines: [] };
  if (verdict === 'touching')
    return { ...known, lines: [{ line: lineAcross(gap, point), touch: realPoint(point) }] };

  const { x: u, y: v } = gap;
  const slopes = solveQuadratic(
    wholeMultiples([u.square().sub(radiusSquared), u.mul(v).mul(-2), v.square().sub(radiusSquared)]),
  );
  const normals = slopes.solutions.map((slope) => realPoint({ x: slope, y: -1 }));
  if (normals.length === 1) normals.push(realPoint({ x: 1, y: 0 }));
  const lines = normals
    .map((normal) => lineAcross(normal, point))
    .map((line) => ({ line, touch: dropPerpendicular(center, line).foot }));
  return { ...known, lines, isExact: slopes.isExact, outside: { length: rootOf(lengthSquared), slopes } };
}

/** The two tangents that run the way of `line`. They touch where the diameter at right angles to it ends. */
export function tangentsAlong({ center, radiusSquared }: RealCircle, line: RealLine): Tangent[] {
  const normal = normalOf(line);
  const size = squaredLength(normal);
  const reach = squareRoot(radiusSquared.mul(size));
  const atCenter = normal.x.mul(center.x).add(normal.y.mul(center.y));
  return [reach.neg(), reach].map((value) => ({
    line: { a: line.a, b: line.b, c: value.sub(atCenter) },
    touch: along(center, normal, value.div(size).neg()),
  }));
}
