import type { Expression } from '../../algebra/expression';
import { factorsOf } from '../../algebra/letters/factor';
import { degreeIn, isNil, NIL, partsIn, primitive, type Poly } from '../../algebra/letters/poly';
import { realRoots } from '../../algebra/letters/roots';
import { nameTree } from '../../algebra/read/statementTokens';
import type { Real } from '../../math/real';
import { solveQuadratic } from '../../math/solveQuadratic';
import { eitherOf } from '../../notation/arithmetic';
import { math } from '../../notation/math';
import { discriminantLine, solutionLines } from '../../notation/quadratic';
import { handy } from '../../notation/rounding';
import { treeOfFactors, treeOfPoly, treeOfReal, upright } from './print';

export const zeroLine = (p: Poly): Expression => math`${treeOfPoly(upright(p))} = 0`;

export const valuesLine = (letter: string, values: readonly Real[]): Expression =>
  eitherOf(values.map((value) => math`${nameTree(letter)} = ${treeOfReal(value)}`));

export interface Solved {
  /** What leads from the equation to its roots, without either of those. */
  readonly lines: readonly Expression[];
  readonly roots: readonly Real[];
  /** How a student gets there. Without one, no student would. */
  readonly way?: 'linear' | 'root' | 'factor' | 'formula' | 'none';
}

/** Solves `p = 0` in its one letter, as it is done at school. */
export function solveFor(letter: string, poly: Poly): Solved {
  const [p, unknown] = [primitive(poly), nameTree(letter)];
  const roots = realRoots(p);
  const parts = partsIn(p, letter) as Real[];
  const [c = NIL, b = NIL, a = NIL] = parts;
  if (parts.length === 2) return { lines: [], roots, way: 'linear' };
  if (parts.length === 3 && isNil(b))
    return {
      lines: [math`${unknown}^2 = ${handy(c.div(a).neg())}`],
      roots,
      way: roots.length > 0 ? 'root' : 'none',
    };
  const factors = factorsOf(p);
  const isEven = (factor: Poly): boolean =>
    degreeIn(factor, letter) === 4 &&
    partsIn(factor, letter).every((part, power) => power % 2 === 0 || isNil(part));
  if (factors.length > 1) {
    const isEasy = factors.every((factor) => degreeIn(factor, letter) <= 2 || isEven(factor));
    return { lines: [math`${treeOfFactors(factors)} = 0`], roots, way: isEasy ? 'factor' : undefined };
  }
  if (isEven(p)) {
    const squares = solveQuadratic([parts[4] ?? NIL, a, c]).solutions;
    return {
      lines:
        squares.length > 0 ? [eitherOf(squares.map((square) => math`${unknown}^2 = ${handy(square)}`))] : [],
      roots,
      way: roots.length > 0 ? 'formula' : 'none',
    };
  }
  if (parts.length > 3) return { lines: [], roots };
  const quadratic = solveQuadratic([a, b, c]);
  if (roots.length === 0) return { lines: [math`${discriminantLine(quadratic)} < 0`], roots, way: 'none' };
  const [formula] = solutionLines(quadratic, letter) as [Expression & { kind: 'chain' }];
  return {
    lines: roots.length > 1 ? [{ ...formula, parts: [unknown, ...formula.parts.slice(1)] }] : [],
    roots,
    way: 'formula',
  };
}
