import type { Real } from './real';
import { squareRoot } from './root';
import { isExact } from './surd';

/** px² + qx + s = 0 */
export type Coefficients = readonly [p: Real, q: Real, s: Real];

export interface SolvedQuadratic {
  readonly coefficients: Coefficients;
  readonly discriminant: Real;
  /** From the least, where p is positive. A double solution stands once. */
  readonly solutions: readonly Real[];
  /** False where the discriminant's root is a nested one. */
  readonly isExact: boolean;
}

function solutionsOf([p, q, s]: Coefficients, discriminant: Real): Real[] {
  if (p.equals(0)) return [s.div(q).neg()];
  if (discriminant.sign() < 0) return [];
  const root = squareRoot(discriminant);
  if (isExact(root) || discriminant.equals(0))
    return (discriminant.equals(0) ? [root] : [root.neg(), root]).map((part) => part.sub(q).div(p.mul(2)));
  // In floats, −q and the root may cancel. The solution where they would comes from the product s / p.
  const far = (q.sign() < 0 ? root : root.neg()).sub(q).div(2);
  return q.sign() < 0 ? [s.div(far), far.div(p)] : [far.div(p), s.div(far)];
}

/** With p = 0 the equation is linear, and then q must not be 0. */
export function solveQuadratic(coefficients: Coefficients): SolvedQuadratic {
  const [p, q, s] = coefficients;
  const discriminant = q.square().sub(p.mul(s).mul(4));
  const solutions = solutionsOf(coefficients, discriminant);
  return { coefficients, discriminant, solutions, isExact: solutions.every(isExact) };
}
