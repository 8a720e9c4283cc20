import { useStore } from 'zustand';
import type { Working } from '../../lesson/working';
import { followerOf } from '../session/pace';
import { currentWorking, isWorked, lastWorking, useSession } from '../session/session';

/**
 * The working for a figure, which needs only the names of the steps. While no step is in sight to follow a drag,
 * they are not worked out for each move: the last ones serve until `Unhurried` catches up or the verdict changes.
 */
export function useFigureWorking(): Working {
  const session = useSession();
  const { lesson, store } = session;
  const [state, beat] = [useStore(store), useStore(followerOf(store))];
  // Worked first, so that the last working is never from before a change of step or a hidden verdict.
  const atBeat = currentWorking(session, beat);
  if (isWorked(state)) return currentWorking(session, state);

  const earlier = lastWorking(store) ?? atBeat;
  const solution = lesson.solve(state.scene, state.playing);
  const outcome = earlier.concealed ? undefined : lesson.outcome(solution, earlier.step.name);
  const isAlike = outcome?.label.en === earlier.outcome?.label.en;
  return isAlike ? { ...earlier, solution, outcome } : currentWorking(session, state);
}
