import { childrenOf, holds, type Expression } from '../../algebra/expression';
import { angleWith } from '../../algebra/letters/angle';
import { PI, type Quantity } from '../../algebra/letters/quantity';
import { nameOf } from '../../algebra/read/statementTokens';
import type { Problem } from '../statement/problem';
import { isTrigonometric } from '../statement/statement';
import type { Choices } from './model';

// An unknown t under sin, cos or tan is sought through its cosine, one half turn nπ ≤ t ≤ (n + 1)π at a time.

export const cosineLetter = (name: string): string => `cos(${name})`;

export const halfTurnKey = (name: string, turn: number): string => `half turn ${name} ${turn}`;

/** The angle with this cosine, in the half turn that has been chosen. */
export function angleIn(choices: Choices, name: string, cosine: Quantity): Quantity {
  const key = Object.keys(choices).find((one) => one.startsWith(`half turn ${name} `));
  const turn = Number(key?.split(' ').at(-1) ?? 0);
  return turn % 2 ? PI.mul(turn + 1).sub(angleWith(cosine)) : PI.mul(turn).add(angleWith(cosine));
}

/** Whether a whole turn more in the unknown changes nothing in these rows. */
export function isPeriodic({ rows }: Problem, among: Iterable<number>, name: string): boolean {
  const isIt = (part: Expression): boolean => part.kind === 'variable' && nameOf(part) === name;
  const isWholeMultiple = (part: Expression): boolean =>
    isIt(part) ||
    !holds(part, isIt) ||
    (part.kind === 'product'
      ? part.left.kind === 'number' && part.left.form === 'whole' && isWholeMultiple(part.right)
      : ['sum', 'difference', 'negation', 'group'].includes(part.kind) &&
        childrenOf(part).every(isWholeMultiple));
  const repeats = (part: Expression): boolean =>
    !isIt(part) && childrenOf(part).every(isTrigonometric(part) ? isWholeMultiple : repeats);
  return [...among].every((row) => rows[row]?.statement?.parts.every(repeats) ?? true);
}
