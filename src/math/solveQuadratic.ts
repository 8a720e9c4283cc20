import { rootOf } from './root';
import type { Surd } from './surd';

/** px² + qx + s = 0 */
export type Coefficients = readonly [p: Surd, q: Surd, s: Surd];

export interface SolvedQuadratic {
  readonly coefficients: Coefficients;
  readonly discriminant: Surd;
  /** From the least, where p is positive. A double solution stands once. */
  readonly solutions: readonly Surd[];
  /** False where the discriminant's root is a nested one. */
  readonly isExact: boolean;
}

/** With p = 0 the equation is linear, and then q must not be 0. */
export function solveQuadratic(coefficients: Coefficients): SolvedQuadratic {
  const [p, q, s] = coefficients;
  const discriminant = q.square().sub(p.mul(s).mul(4));
  const known = { coefficients, discriminant, isExact: true };
  if (p.equals(0)) return { ...known, solutions: [s.div(q).neg()] };
  if (discriminant.sign() < 0) return { ...known, solutions: [] };
  const { value, isExact } = rootOf(discriminant);
  const roots = discriminant.equals(0) ? [value] : [value.neg(), value];
  return { ...known, isExact, solutions: roots.map((root) => root.sub(q).div(p.mul(2))) };
}
