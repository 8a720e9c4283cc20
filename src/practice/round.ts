import { dealType, drawQuestion, questionKey } from './deal';
import type { Question, QuestionType } from './question';
import type { Seed } from './seed';

export const ROUND_LENGTH = 5;

/** One question of a round. */
export interface Turn {
  /** Its number in the set. A second try keeps the number of the question that was missed. */
  readonly number: number;
  readonly type: QuestionType;
  readonly key: string;
  readonly question: Question;
}

function turnOf(type: QuestionType, seed: Seed): Turn {
  return { number: seed.number, type, key: questionKey(type, seed), question: drawQuestion(type, seed) };
}

export const roundNumber = ({ number }: Seed): number => Math.ceil(number / ROUND_LENGTH);

/**
 * The round that a seed is in. What is missed comes back with new numbers, in a retry of its own,
 * so that a set's numbered questions are the same for everyone.
 */
export function dealRound(
  types: readonly QuestionType[],
  seed: Seed,
  retry: number,
  isMissed: (turn: Turn) => boolean,
): Turn[] {
  let turns = Array.from({ length: ROUND_LENGTH }, (_, index) => {
    const own = { ...seed, number: (roundNumber(seed) - 1) * ROUND_LENGTH + index + 1 };
    return turnOf(dealType(types, own), own);
  });
  for (let count = 1; count <= retry && turns.length > 0; count++)
    turns = turns
      .filter(isMissed)
      .map(({ type, number }) => turnOf(type, { ...seed, set: `${seed.set}+${count}`, number }));
  return turns;
}
