import type { ReactElement } from 'react';
import { useMode } from '../browser/mode';
import { onDemand } from '../browser/onDemand';
import { neighborsOf, toLearn } from './catalog';
import type { LessonEntry, Setting } from '../lesson/entry';
import type { Lesson } from '../lesson/lesson';
import { Player } from '../player/page/Player';
import type { Query } from '../scene/link';
import { useLoaded } from '../browser/useLoaded';
import { usePage } from '../ui/usePage';

const Learn = onDemand(() => import('../player/learn/Learn'));

interface Props {
  readonly entry: LessonEntry;
  readonly query: Query;
  /** Its place in the course, unless it is part of a teacher's sequence. */
  readonly setting?: Setting;
}

function OpenLesson({ entry, query, lesson, setting }: Props & { readonly lesson: Lesson }): ReactElement {
  usePage(entry.title);
  return (
    <Player
      lesson={lesson}
      entry={entry}
      query={query}
      offersLearn={!setting}
      {...(setting ?? neighborsOf(entry.slug))}
    />
  );
}

export function LessonRoute(props: Props): ReactElement | null {
  const lesson = useLoaded(props.entry.load);
  const isLearning = useMode() === 'learn' && !props.setting;
  if (!lesson) return null;
  const { next } = neighborsOf(props.entry.slug);
  return isLearning ? (
    <Learn entry={props.entry} query={props.query} lesson={lesson} next={next && toLearn(next)} />
  ) : (
    <OpenLesson {...props} lesson={lesson} />
  );
}
