import type { Real } from '../math/real';
import { rootOf, type Root } from '../math/root';
import { solveQuadratic, type SolvedQuadratic } from '../math/solveQuadratic';
import type { Surd } from '../math/surd';
import type { RealPoint, SurdPoint } from '../math/surdPoint';
import { wholeMultiples } from '../math/wholeMultiples';
import {
  dropPerpendicular,
  pointOn,
  solveLine,
  type Perpendicular,
  type RealLine,
  type SolvedLine,
} from './line';
import { verdictOf, type Verdict } from './verdict';

/** A circle from a typed equation, where even the center and r² may hold roots. */
export interface SurdCircle {
  readonly center: SurdPoint;
  readonly radiusSquared: Surd;
}

export interface RealCircle {
  readonly center: RealPoint;
  readonly radiusSquared: Real;
}

export interface LineMeeting extends Perpendicular<Real> {
  /** From the distance alone. The quadratic is worked without it, and always agrees. */
  readonly verdict: Verdict;
  readonly solved: SolvedLine<Real>;
  readonly quadratic: SolvedQuadratic;
  /** The positive number with Δ = agreement · (r² − d²). */
  readonly agreement: Real;
  readonly points: readonly RealPoint[];
  /** r² − d² */
  readonly halfChordSquared: Real;
  readonly chord?: Root;
}

/**
 * Putting y = kx + m into the circle gives (1 + k²)x² + 2(k(m − b) − a)x + a² + (m − b)² − r² = 0, whose
 * discriminant is 4(1 + k²)(r² − d²). Clearing fractions multiplies that by a square.
 */
export function circleLine({ center, radiusSquared }: RealCircle, line: RealLine): LineMeeting {
  const perpendicular = dropPerpendicular(center, line);
  const halfChordSquared = radiusSquared.sub(perpendicular.distanceSquared);
  const solved = solveLine(line);
  const [a, shift] = [center[solved.free], solved.intercept.sub(center[solved.bound])];
  const stretch = solved.slope.square().add(1);
  const quadratic = solveQuadratic(
    wholeMultiples([
      stretch,
      solved.slope.mul(shift).sub(a).mul(2),
      a.square().add(shift.square()).sub(radiusSquared),
    ]),
  );
  return {
    ...perpendicular,
    verdict: verdictOf(-halfChordSquared.sign()),
    solved,
    quadratic,
    agreement: quadratic.coefficients[0].square().mul(4).div(stretch),
    points: quadratic.solutions.map((value) => pointOn(solved, value)),
    halfChordSquared,
    chord: halfChordSquared.sign() < 0 ? undefined : rootOf(halfChordSquared.mul(4)),
  };
}
