import { Beyond } from './budget';
import { factorsOf } from './factor';
import { add, distinctPolys, isNil, mul, NIL, partsIn, put, sub, type Poly } from './poly';
import { atomsIn, reduced, type Atoms, type Quantity } from './quantity';

/** Polynomials without roots or bars. */
export interface Cleared {
  /** Wherever the quantity is 0, one of these is. Squaring may have brought in more. */
  readonly zeros: Poly[];
  /** Which of those zeros are real ones can change only where one of these is 0. */
  readonly cuts: Poly[];
}

function clear(p: Poly, atoms: Atoms, cuts: Poly[]): Poly[] {
  const [name] = atomsIn([p], atoms);
  const atom = atoms[name ?? ''];
  if (!name || !atom) return [p];
  const next = (poly: Poly): Poly[] => clear(reduced(poly, atoms), atoms, cuts);
  const parts = partsIn(p, name);
  const [free = NIL, times = NIL] = parts;
  if (!('inner' in atom)) {
    if (!atom.value) throw new Beyond('methods');
    const present = parts.filter((part) => !isNil(part));
    return next(present.length === 1 ? (present[0] as Poly) : put(p, { [name]: atom.value }));
  }
  cuts.push(...next(atom.inner));
  if (isNil(free)) return [...next(times), ...next(atom.inner)];
  if (atom.kind !== 'root') return [add, sub].flatMap((join) => next(join(free, mul(times, atom.inner))));
  cuts.push(...next(times));
  const squared = reduced(sub(mul(free, free), mul(mul(times, times), atom.inner)), atoms);
  // Where the two terms are always equal in size, they either cancel or double.
  return isNil(squared) ? [NIL, ...next(free)] : next(squared);
}

/** Multiplies out the fractions, takes |…| both ways, and squares the roots away. */
export function cleared({ top, bottom, atoms }: Quantity): Cleared {
  const cuts: Poly[] = [];
  const zeros = distinctPolys(clear(top, atoms, cuts));
  for (const factor of bottom) cuts.push(...clear(factor, atoms, cuts));
  return { zeros, cuts: distinctPolys(distinctPolys(cuts).flatMap(factorsOf)) };
}
