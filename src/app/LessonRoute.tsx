import type { ReactElement } from 'react';
import { neighborsOf } from '../lessons/catalog';
import type { LessonEntry, Setting } from '../player/entry';
import type { Lesson } from '../player/lesson';
import { Player } from '../player/Player';
import type { Query } from '../scene/link';
import { useLoaded } from '../ui/useLoaded';
import { usePage } from './usePage';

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
