import type { Effort } from '../../../practice/effort';
import { useProfile } from '../../../reader/profile';
import { recordPath, type PathProgress } from '../../../reader/progress';
import type { Task } from '../../tasks/tasks';
import { FINISHED } from '../handIn';
import type { Work } from './work';

// A lesson's progress belongs to the device. Where students share one, it must count only for the one who made it.

type Paths = Readonly<Record<string, PathProgress | undefined>>;

const isWalked = ({ answered, count }: PathProgress): boolean =>
  Object.keys(answered).length >= (count ?? Infinity);

/** The student's efforts, with the lessons that they have finished. A device's only student gets all that it has done. */
export function withLessons(
  { efforts }: Work,
  tasks: readonly Task[],
  paths: Paths,
  isShared: boolean,
): Work['efforts'] {
  const finished = tasks.flatMap((task, index): [number, Effort][] => {
    const path = task.kind === 'lesson' ? paths[task.entry.slug] : undefined;
    return path?.isDone && (!isShared || isWalked(path)) ? [[index + 1, FINISHED]] : [];
  });
  return { ...efforts, ...Object.fromEntries(finished) };
}

/** For the next student. The device still counts a finished lesson as done, as after Start again. */
export function restartLessons(tasks: readonly Task[]): void {
  for (const task of tasks)
    if (task.kind === 'lesson' && useProfile.getState().paths[task.entry.slug])
      recordPath(task.entry.slug, () => ({ at: undefined, answered: {} }));
}
