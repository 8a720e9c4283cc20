import { spend } from './budget';
import { factorsOf } from './factor';
import {
  degreeIn,
  distinctPolys,
  isNil,
  isNumber,
  isPositive,
  keyOf,
  leadIn,
  lettersOf,
  mul,
  primitive,
  product,
  raised,
  remainder,
  single,
  sub,
  termsOf,
  type Poly,
} from './poly';
import { commonFactor, quotient } from './resultant';

/** An equation that fixes its letter, once the letters of the later ones are known. */
export interface Pivot {
  readonly letter: string;
  readonly equation: Poly;
}

/** What was done on the way, for the working. */
export type Move =
  | ({ readonly kind: 'reduce'; readonly changes: readonly (readonly [from: Poly, to: Poly])[] } & Pivot)
  | { readonly kind: 'case'; readonly equation: Poly; readonly of?: readonly Poly[] };

/** One case of a system, in triangular form. */
export interface Chain {
  readonly pivots: readonly Pivot[];
  readonly nonzero: readonly Poly[];
  readonly moves: readonly Move[];
}

/** Linear ones first, and a letter that is to be kept only when no other is left. */
function bestPivot(equations: readonly Poly[], kept: readonly string[], begun = ''): Pivot {
  const all = lettersOf(...equations);
  // To finish with one letter before the next, and to divide by the lowest degree, is what makes this end.
  const letters = all.includes(begun) ? [begun] : all;
  const others = letters.filter((letter) => !kept.includes(letter));
  const choices = (
    others.length > 0 ? others : kept.filter((letter) => letters.includes(letter)).slice(0, 1)
  ).flatMap((letter) => {
    const holding = equations.filter((equation) => degreeIn(equation, letter) > 0);
    const degree = Math.min(...holding.map((equation) => degreeIn(equation, letter)));
    return holding
      .filter((equation) => degreeIn(equation, letter) === degree)
      .map((equation) => {
        const isSquareOnly =
          degree === 2 &&
          holding.every((other) => termsOf(other).every(({ powers }) => (powers[letter] ?? 0) % 2 === 0));
        const highest = Math.max(...holding.map((other) => degreeIn(other, letter)));
        const cost =
          (isSquareOnly ? 15 : degree * 10) +
          (isNumber(leadIn(equation, letter)) ? 0 : 14) +
          (holding.length > 1 ? highest : 0) +
          termsOf(equation).length / 10;
        return { letter, equation, cost };
      });
  });
  return choices.reduce((best, choice) => (choice.cost <= best.cost ? choice : best));
}

/**
 * Splits a system into chains that between them hold all its solutions. It substitutes what is linear, subtracts
 * equations with the same squares, and goes on as Euclid's algorithm does. What it divides by is tried as 0 apart.
 */
export function triangulate(
  given: readonly Poly[],
  kept: readonly string[],
  chain: Chain,
  begun?: string,
): Chain[] {
  spend(20);
  const known = new Set(chain.nonzero.map(keyOf));
  const possible = (p: Poly): Poly[] =>
    distinctPolys(factorsOf(p)).filter((factor) => !isPositive(factor) && !known.has(keyOf(factor)));
  const factored = given.filter((equation) => !isNil(equation)).map(possible);
  if (factored.some((factors) => factors.length === 0)) return [];
  const equations = distinctPolys(factored.map((factors) => primitive(product(factors))));
  if (equations.length === 0) return [chain];

  const split = factored.find((factors) => factors.length > 1 && lettersOf(...factors).length > 1);
  if (split) {
    const others = factored.filter((factors) => factors !== split).map(product);
    return split.flatMap((equation, index) =>
      triangulate([equation, ...others], kept, {
        ...chain,
        nonzero: [...chain.nonzero, ...split.slice(0, index)],
        moves: [...chain.moves, { kind: 'case', equation, of: split }],
      }),
    );
  }

  const { letter, equation } = bestPivot(equations, kept, begun);
  const others = equations.filter((other) => other !== equation);
  const [lead, degree] = [leadIn(equation, letter), degreeIn(equation, letter)];
  const doubtful = possible(lead);
  const special =
    doubtful.length === 0
      ? []
      : triangulate(
          [product(doubtful), sub(equation, mul(lead, raised(single(letter), degree))), ...others],
          kept,
          {
            ...chain,
            moves: [...chain.moves, { kind: 'case', equation: product(doubtful) }],
          },
        );
  let nonzero = [...chain.nonzero, ...doubtful];
  const holding = others.filter((other) => degreeIn(other, letter) > 0);
  const changes = holding.map((from) => [from, remainder(from, equation, letter)] as const);
  const rest = [...others.filter((other) => !holding.includes(other)), ...changes.map(([, to]) => to)];
  const moves: readonly Move[] =
    changes.length > 0 ? [...chain.moves, { kind: 'reduce', letter, equation, changes }] : chain.moves;
  if (rest.some((other) => degreeIn(other, letter) > 0))
    return [...triangulate([equation, ...rest], kept, { ...chain, nonzero, moves }, letter), ...special];

  const left = nonzero.map((p) => (degreeIn(p, letter) >= degree ? remainder(p, equation, letter) : p));
  if (left.some(isNil)) return special;
  nonzero = distinctPolys(
    left.flatMap((p, index) => (p === nonzero[index] ? [p] : degreeIn(p, letter) > 0 ? [] : factorsOf(p))),
  );
  return [
    ...triangulate(rest, kept, { pivots: [...chain.pivots, { letter, equation }], nonzero, moves }),
    ...special,
  ];
}

/** The same zeros, in factors of which no two share one. */
export function coprime(polys: readonly Poly[]): Poly[] {
  const basis: Poly[] = [];
  for (const pending = distinctPolys(polys); pending.length > 0;) {
    const p = pending.pop() as Poly;
    if (isNumber(p) || isPositive(p)) continue;
    const index = basis.findIndex((other) => !isNumber(commonFactor(p, other)));
    const [other] = index < 0 ? [] : basis.splice(index, 1);
    if (!other) basis.push(p);
    else {
      const shared = commonFactor(p, other);
      pending.push(shared, quotient(p, shared), quotient(other, shared));
    }
  }
  return basis;
}
