import type { SolvedQuadratic } from '../../math/solveQuadratic';
import type { Real } from '../../math/real';
import { relation } from '../../notation/arithmetic';
import { sumTex } from '../../notation/old/polynomial';
import type { Writer } from '../../notation/old/styled';
import { A, B, R } from '../../notation/symbols';
import { tex } from '../../notation/tex';
import type { Solution } from './solve';

// Lines of working that both questions use.

/** P₁ and P₂, or just P where there is one. */
export const nameAmong = (letter: string, index: number, count: number): string =>
  count > 1 ? `${letter}_${index + 1}` : letter;

export function circleFacts({ write, circle }: Solution): string {
  return tex`(${A},\, ${B}) = ${write.point(circle.center, 'center')} \qquad ${R}^2 = ${write.number(circle.radiusSquared, 'radius')}`;
}

/** d² against r², in numbers. */
export function againstRadius({ write, circle: { radiusSquared } }: Solution, distanceSquared: Real): string {
  return tex`${write.number(distanceSquared, 'distance')} ${relation(distanceSquared, radiusSquared)} ${write.number(radiusSquared, 'radius')}`;
}

export function quadraticLine({ coefficients: [p, q, s] }: SolvedQuadratic, letter: string): string {
  return `${sumTex([
    [p, `${letter}^2`],
    [q, letter],
    [s, ''],
  ])} = 0`;
}

export function solutionsLine(
  write: Writer,
  { solutions, isExact }: SolvedQuadratic,
  letter: string,
): string {
  return solutions
    .map(
      (value, index) => `${nameAmong(letter, index, solutions.length)} ${write.equals({ value, isExact })}`,
    )
    .join(tex` \qquad `);
}
