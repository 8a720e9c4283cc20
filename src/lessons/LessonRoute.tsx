import type { ReactElement } from 'react';
import { neighborsOf } from './catalog';
import type { LessonEntry, Setting } from '../lesson/entry';
import type { Lesson } from '../lesson/lesson';
import { Player } from '../player/page/Player';
import type { Query } from '../scene/link';
import { useLoaded } from '../browser/useLoaded';
import { usePage } from '../ui/usePage';

interface Props {
  readonly entry: LessonEntry;
  readonly query: Query;
  /** Its place in the course, unless it is part of a teacher's sequence. */
  readonly setting?: Setting;
}

function OpenLesson({ entry, query, lesson, setting }: Props & { readonly lesson: Lesson }): ReactElement {
  usePage(entry.title);
  return <Player lesson={lesson} entry={entry} query={query} {...(setting ?? neighborsOf(entry.slug))} />;
}

export function LessonRoute(props: Props): ReactElement | null {
  const lesson = useLoaded(props.entry.load);
  return lesson ? <OpenLesson {...props} lesson={lesson} /> : null;
}
