import type { ReactElement } from 'react';
import { neighborsOf, type CatalogEntry } from '../lessons/catalog';
import type { Lesson } from '../player/lesson';
import { Player } from '../player/Player';
import type { Query } from '../scene/link';
import { useLoaded } from './useLoaded';
import { usePage } from './usePage';

interface Props {
  readonly entry: CatalogEntry;
  readonly query: Query;
}

function OpenLesson({
  entry: { slug, title },
  query,
  lesson,
}: Props & { readonly lesson: Lesson }): ReactElement {
  usePage(title);
  return <Player lesson={lesson} slug={slug} title={title} query={query} {...neighborsOf(slug)} />;
}

export function LessonRoute(props: Props): ReactElement | null {
  const lesson = useLoaded(props.entry.load);
  return lesson ? <OpenLesson {...props} lesson={lesson} /> : null;
}
