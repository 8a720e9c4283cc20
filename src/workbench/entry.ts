import type { LessonEntry } from '../lesson/entry';
import { findLesson } from '../lessons/catalog';

export const SOLVE: LessonEntry = {
  slug: 'solve',
  title: { en: 'Solve', zh: '解题' },
  load: async () => (await import('./index')).default,
};

/** Whatever the player can play: a lesson of the course, or the Solve page. */
export const findPlayable = (slug: string): LessonEntry | undefined =>
  slug === SOLVE.slug ? SOLVE : findLesson(slug);
