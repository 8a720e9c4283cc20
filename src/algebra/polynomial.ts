import { Surd, type SurdLike } from '../math/surd';

/** coefficient · x^xPower · y^yPower */
export interface Monomial {
  readonly coefficient: Surd;
  readonly xPower: number;
  readonly yPower: number;
}

/** Like terms are collected and none is zero. The order is the textbook's: x², xy, y², x, y, constant. */
export type Polynomial = readonly Monomial[];

const totalPower = (term: Monomial): number => term.xPower + term.yPower;

export function collectTerms(terms: readonly Monomial[]): Polynomial {
  const byPowers = new Map<string, Monomial>();
  for (const term of terms) {
    const key = `${term.xPower},${term.yPower}`;
    byPowers.set(key, { ...term, coefficient: term.coefficient.add(byPowers.get(key)?.coefficient ?? 0) });
  }
  return [...byPowers.values()]
    .filter((term) => !term.coefficient.equals(0))
    .sort((a, b) => totalPower(b) - totalPower(a) || b.xPower - a.xPower);
}

export function monomial(coefficient: SurdLike, xPower = 0, yPower = 0): Polynomial {
  return collectTerms([{ coefficient: Surd.of(coefficient), xPower, yPower }]);
}

export const plus = (...parts: Polynomial[]): Polynomial => collectTerms(parts.flat());
export const minus = (a: Polynomial, b: Polynomial): Polynomial => plus(a, times(b, monomial(-1)));

export function times(a: Polynomial, b: Polynomial): Polynomial {
  return collectTerms(
    a.flatMap((left) =>
      b.map((right) => ({
        coefficient: left.coefficient.mul(right.coefficient),
        xPower: left.xPower + right.xPower,
        yPower: left.yPower + right.yPower,
      })),
    ),
  );
}

export const degreeOf = (polynomial: Polynomial): number => Math.max(0, ...polynomial.map(totalPower));

export function coefficientOf(polynomial: Polynomial, xPower: number, yPower: number): Surd {
  return (
    polynomial.find((term) => term.xPower === xPower && term.yPower === yPower)?.coefficient ?? Surd.of(0)
  );
}

/** Divided by its first coefficient. Equations that are multiples of one another give the same result. */
export function monic(polynomial: Polynomial): Polynomial {
  const leading = polynomial[0]?.coefficient ?? 1;
  return polynomial.map((term) => ({ ...term, coefficient: term.coefficient.div(leading) }));
}

/** Whether one is a multiple of the other. Term by term, since most pairs differ early. */
export function sameEquation(a: Polynomial, b: Polynomial): boolean {
  const [first, second] = [a[0], b[0]];
  if (!first || !second || a.length !== b.length) return a.length === b.length;
  return a.every(({ coefficient, xPower, yPower }) =>
    coefficient.mul(second.coefficient).equals(coefficientOf(b, xPower, yPower).mul(first.coefficient)),
  );
}
