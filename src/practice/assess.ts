import type { Query } from '../derivation/ask';
import type { CenterLetters } from '../notation/formulaText';
import { isTried, NO_EFFORT, type Effort } from './effort';
import type { Marking } from './marking';
import { isRight, markResponse } from './response';

/** Right at the first try and unaided; right after a miss or help; tried but not got right; not tried. */
export type Result = 'first' | 'helped' | 'wrong' | 'notDone';

export type Miss = Extract<Marking, { outcome: 'wrong' }>;

export interface Assessment {
  readonly result: Result;
  readonly misses: readonly Miss[];
  /** It was got right, or its working was shown. */
  readonly isOver: boolean;
}

/** For a caller that has the markings of `effort.answers` already. */
export function assessMarked(effort: Effort, markings: readonly Marking[]): Assessment {
  const rightAt = markings.findIndex(isRight);
  const misses = markings
    .slice(0, rightAt < 0 ? undefined : rightAt)
    .filter((one) => one.outcome === 'wrong');
  const isShown = effort.help === 'working';
  if (rightAt < 0 || isShown)
    return { result: isTried(effort) ? 'wrong' : 'notDone', misses, isOver: isShown };
  return { result: rightAt === 0 && !effort.help ? 'first' : 'helped', misses, isOver: true };
}

export function assess(query: Query, effort = NO_EFFORT, letters?: CenterLetters): Assessment {
  return assessMarked(
    effort,
    effort.answers.map((response) => markResponse(query, response, letters)),
  );
}
