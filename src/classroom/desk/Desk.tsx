import type { ReactElement } from 'react';
import type { Text } from '../../i18n/language';
import { useSay } from '../../reader/language';
import './desk.css';

export const MY_LESSONS: Text = { en: 'My lessons', zh: '我的课件' };
export const HOMEWORK: Text = { en: 'Homework', zh: '作业' };

const PARTS = {
  'my-lessons': MY_LESSONS,
  worksheet: { en: 'Worksheets', zh: '练习卷' },
  homework: HOMEWORK,
} satisfies Record<string, Text>;

/** Heads each of the teacher's three pages, and makes them one place. */
export function Desk({ at }: { readonly at: keyof typeof PARTS }): ReactElement {
  const say = useSay();
  return (
    <nav className="desk" aria-label={say({ en: 'For teachers', zh: '教师工具' })}>
      {Object.entries(PARTS).map(([slug, title]) => (
        <a key={slug} href={`#/${slug}`} aria-current={slug === at ? 'page' : undefined}>
          {say(title)}
        </a>
      ))}
    </nav>
  );
}
