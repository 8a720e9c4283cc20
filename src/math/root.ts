import { Approximate, type Real, type RealLike } from './real';
import { isExact, Surd } from './surd';

/** How the geometry's results hand out a length. */
export interface Root {
  readonly value: Real;
  readonly isExact: boolean;
}

/** √(p ± q√m) = √((p + s)/2) ± √((p − s)/2), provided that s = √(p² − q²m) is a fraction. */
function denest({ terms: [whole, root, ...others] }: Surd): Surd | undefined {
  if (whole?.radicand !== 1n || !root || others.length > 0) return undefined;
  const p = whole.coefficient;
  const norm = p.pow(2).sub(root.coefficient.pow(2).mul(root.radicand));
  const s = norm.gte(0) ? Surd.sqrt(norm).rational : undefined;
  if (!s) return undefined;
  const [larger, smaller] = [Surd.sqrt(p.add(s).div(2)), Surd.sqrt(p.sub(s).div(2))];
  return root.coefficient.gt(0) ? larger.add(smaller) : larger.sub(smaller);
}

export const realOf = (value: RealLike): Real => (isExact(value) ? Surd.of(value) : value);

/** Exact, unless it is a root of a root that does not reduce. */
export function squareRoot(value: RealLike): Real {
  const square = realOf(value);
  if (square.sign() < 0) throw new RangeError('A negative number has no real square root.');
  if (square.rational) return Surd.sqrt(square.rational);
  return (square instanceof Surd && denest(square)) || new Approximate(Math.sqrt(Number(square)));
}

export const asRoot = (value: Real): Root => ({ value, isExact: isExact(value) });
export const rootOf = (square: RealLike): Root => asRoot(squareRoot(square));
