import { useEffect, useMemo, useState } from 'react';
import { editQuery } from '../../browser/address';
import type { Lesson } from '../../lesson/lesson';
import { currentLanguage } from '../../reader/language';
import { lettersQuery } from '../../reader/letters';
import type { LinkProblem, Query } from '../../scene/link';
import { sceneFromQuery } from '../../scene/sceneFromQuery';
import { captionIn, positionFromQuery, positionToQuery } from './position';
import { allowsMotion, useSettling, type Session } from './session';
import { createLessonStore } from './store';

/** A link to a particular scene or step opens on it, and stays there. */
function startsPlaying({ motion, fields }: Lesson, query: Query): boolean {
  const isParticular = Object.keys(query).some((key) => key === 'step' || key in fields);
  return motion !== undefined && !isParticular && allowsMotion();
}

/** What a link holds that is not the store's to write. */
const KEPT_KEYS = ['mode', 'caption', 'slide', 'screen'];

/** Opens a lesson where its link says, and from then on keeps the address up to date. */
export function useOpenLesson(
  about: Omit<Session, 'store'>,
  query: Query,
): { session: Session; problems: LinkProblem[] } {
  const { lesson, entry, previous, next, place } = about;
  const caption = about.caption ?? captionIn(query);
  const [{ store, problems }] = useState(() => {
    const opened = positionFromQuery(lesson, query);
    return {
      store: createLessonStore(lesson, opened.position, startsPlaying(lesson, query)),
      problems: opened.problems,
    };
  });

  const saved = place?.saved;
  useEffect(() => {
    if (saved) store.setState({ saved: sceneFromQuery(lesson.fields, saved).scene });
  }, [lesson, store, saved]);

  useEffect(
    () =>
      store.subscribe((state, before) => {
        if (!state.gestureFrom && state.ticks === before.ticks && state.saved === before.saved)
          editQuery((old) => ({
            ...positionToQuery(lesson, state, currentLanguage()),
            ...lettersQuery(),
            ...Object.fromEntries(Object.entries(old).filter(([key]) => KEPT_KEYS.includes(key))),
          }));
      }),
    [lesson, store],
  );

  useSettling(store);
  useEffect(
    () => lesson.watch?.(() => store.setState(({ scene }) => ({ scene: { ...scene } }))),
    [lesson, store],
  );

  const session = useMemo(
    () => ({ lesson, entry, previous, next, caption, place, store }),
    [lesson, entry, previous, next, caption, place, store],
  );
  return { session, problems };
}
