import { useEffect, type ReactElement, type ReactNode } from 'react';
import { useMode } from '../browser/mode';
import { onDemand } from '../browser/onDemand';
import { findLesson, neighborsOf, toLearn } from './catalog';
import type { LessonEntry, Setting } from '../lesson/entry';
import type { Query } from '../scene/link';
import { preload, useLoaded } from '../browser/useLoaded';

const loadPlayer = (): Promise<typeof import('../player/page/Player')> => import('../player/page/Player');
const loadLearn = (): Promise<typeof import('../player/learn/Learn')> => import('../player/learn/Learn');
const [Player, Learn] = [onDemand(loadPlayer), onDemand(loadLearn)];

/** Fetches all that a lesson's first screen needs at once, and not each part when the one before is shown. */
export async function preloadLesson({ load, loadPath }: LessonEntry, isLearning: boolean): Promise<void> {
  const parts = isLearning ? [load, loadLearn, loadPath] : [load, loadPlayer];
  await Promise.all(parts.flatMap((part) => (part ? preload(part) : [])));
}

interface Props {
  readonly entry: LessonEntry;
  readonly query: Query;
  /** Its place in the course, unless it is part of a teacher's sequence. */
  readonly setting?: Setting;
  /** Goes above the page, inside the open lesson. */
  readonly bar?: ReactNode;
}

export function LessonRoute({ entry, query, setting, bar }: Props): ReactElement | null {
  const lesson = useLoaded(entry.load);
  const mode = useMode();
  const isLearning = mode === 'learn' && !setting;
  useEffect(() => void preloadLesson(entry, isLearning), [entry, isLearning]);
  if (!lesson) return null;
  const { previous, next } = neighborsOf(entry.slug);
  // What follows the last lesson is a page of its own, where a clicker would be dead.
  const endsShow = mode === 'present' && !findLesson(next?.slug ?? '');
  const neighbors = { previous, next: endsShow ? undefined : next };
  const opened = { entry, query, lesson };
  return isLearning ? (
    <Learn {...opened} next={next && toLearn(next)} />
  ) : (
    <Player {...opened} offersLearn={!setting} bar={bar} {...(setting ?? neighbors)} />
  );
}
