import { useStore } from 'zustand';
import type { Outcome } from '../../lesson/lesson';
import type { Adjustment, Working } from '../../lesson/working';
import { followerOf } from '../session/pace';
import {
  currentWorking,
  isWorked,
  lastWorking,
  solutionAt,
  useEveryMove,
  useSession,
  type Session,
} from '../session/session';

/**
 * The working for a figure, which needs only the names of the steps. While no step is in sight to follow a drag,
 * they are not worked out for each move: the last ones serve until `Unhurried` catches up or the verdict changes.
 */
function figureWorking(session: Session): Working {
  const { lesson, store } = session;
  const state = store.getState();
  // Worked first, so that the last working is never from before a change of step or a hidden verdict.
  const atBeat = currentWorking(session, followerOf(store).getState());
  if (isWorked(state)) return currentWorking(session, state);

  const earlier = lastWorking(store) ?? atBeat;
  const solution = solutionAt(lesson, state);
  const outcome = earlier.concealed ? undefined : lesson.outcome(solution, earlier.step.name);
  const isAlike = outcome?.label.en === earlier.outcome?.label.en;
  return isAlike ? { ...earlier, solution, outcome } : currentWorking(session, state);
}

export function useFigureWorking(): Working {
  const session = useSession();
  useStore(followerOf(session.store));
  useEveryMove();
  return figureWorking(session);
}

/** The figure's verdict. Its name cannot wait, though its numbers can. */
export function useOutcome(adjust: Adjustment): Outcome | undefined {
  const session = useSession();
  const outcome = (): Outcome | undefined => adjust(figureWorking(session)).outcome;
  useStore(followerOf(session.store));
  useStore(session.store, () => outcome()?.label.en);
  return outcome();
}
