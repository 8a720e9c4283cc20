import type { ComponentType } from 'react';
import type { Text } from '../i18n/language';
import type { Lesson, LessonLink, Neighbors } from '../player/lesson';

export interface CatalogEntry extends LessonLink {
  readonly blurb: Text;
  /** SVG marks on a 160 × 100 card. */
  readonly Thumbnail: ComponentType;
  readonly load: () => Promise<Lesson>;
}

export interface Part {
  readonly title: Text;
  readonly lessons: readonly CatalogEntry[];
}

const loaders = import.meta.glob<Lesson>('./*/index.ts', { import: 'default' });
const thumbnails = import.meta.glob<ComponentType>('./*/Thumbnail.tsx', { import: 'default', eager: true });

/** The slug names the lesson's folder and its route. */
function lesson(slug: string, title: Text, blurb: Text): CatalogEntry {
  const [loader, Thumbnail] = [loaders[`./${slug}/index.ts`], thumbnails[`./${slug}/Thumbnail.tsx`]];
  if (!loader || !Thumbnail)
    throw new Error(`The lesson "${slug}" needs an index.ts and a Thumbnail.tsx in its folder.`);
  let loading: Promise<Lesson> | undefined;
  return { slug, title, blurb, Thumbnail, load: () => (loading ??= loader()) };
}

export const COURSE: readonly Part[] = [
  {
    title: { en: 'The equation', zh: '圆的方程' },
    lessons: [
      lesson(
        'equation',
        { en: 'The circle equation', zh: '圆的标准方程' },
        { en: 'A dog on a rope draws it.', zh: '拴在绳上的小狗把它画了出来。' },
      ),
    ],
  },
  {
    title: { en: 'Circles in games', zh: '游戏里的圆' },
    lessons: [
      lesson(
        'blast',
        { en: 'Blast radius', zh: '爆炸范围' },
        { en: 'Who does the fireball hit?', zh: '火球击中了谁？' },
      ),
    ],
  },
  {
    title: { en: 'Collisions', zh: '碰撞检测' },
    lessons: [
      lesson(
        'rectangle',
        { en: 'Circle and rectangle', zh: '圆与矩形' },
        { en: 'Clamp to find the closest point.', zh: '用 clamp 找到最近点。' },
      ),
    ],
  },
];

export const LESSONS: readonly CatalogEntry[] = COURSE.flatMap((part) => part.lessons);

export const findLesson = (slug: string): CatalogEntry | undefined =>
  LESSONS.find((entry) => entry.slug === slug);

export function neighborsOf(slug: string): Neighbors {
  const index = LESSONS.findIndex((entry) => entry.slug === slug);
  return index < 0 ? {} : { previous: LESSONS[index - 1], next: LESSONS[index + 1] };
}
