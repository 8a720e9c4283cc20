import type { Text } from '../i18n/language';
import type { LessonEntry, LessonLink, Neighbors } from '../lesson/entry';
import { loadAsks } from '../lesson/lateAsks';
import type { Lesson } from '../lesson/lesson';
import type { Path } from '../lesson/path';

export interface CatalogEntry extends LessonLink {
  readonly blurb: Text;
}

export interface Part {
  readonly title: Text;
  readonly entries: readonly CatalogEntry[];
}

const lessons = import.meta.glob<Lesson>('./*/index.ts', { import: 'default' });
const paths = import.meta.glob<Path>('./*/path.ts', { import: 'default' });
const PART_FILES = Object.keys(import.meta.glob('./*/{code,challenge,questions,notes}.ts'));

/** The slug names the route, and the folder that holds the lesson and its thumbnail. */
const entry = (
  slug: string,
  [en, zh]: readonly [string, string],
  blurb: readonly [string, string],
): CatalogEntry => ({
  slug,
  title: { en, zh },
  blurb: { en: blurb[0], zh: blurb[1] },
});

export const COURSE: readonly Part[] = [
  {
    title: { en: 'The equation', zh: '圆的方程' },
    entries: [
      entry(
        'equation',
        ['The circle equation', '圆的标准方程'],
        ['A dog on a rope draws it.', '拴在绳上的小狗把它画了出来。'],
      ),
      entry(
        'general-form',
        ['The general form', '圆的一般方程'],
        ['Is this a circle? Complete the squares.', '这是圆吗？配方就知道。'],
      ),
      entry(
        'three-points',
        ['Find the circle', '求圆的方程'],
        ['From points, a diameter or a tangent.', '由点、直径或切线确定一个圆。'],
      ),
      entry(
        'line',
        ['Line and circle', '直线与圆'],
        ['Crossing points, chords and tangents.', '交点、弦长与切线。'],
      ),
    ],
  },
  {
    title: { en: 'Circles in games', zh: '游戏里的圆' },
    entries: [
      entry('blast', ['Blast radius', '爆炸范围'], ['Who does the fireball hit?', '火球击中了谁？']),
      entry('two-circles', ['Two circles', '圆与圆'], ['Do the balls collide?', '两个球撞上了吗？']),
      entry('guard', ['Sensing range', '警戒范围'], ['Sneak past the guard.', '悄悄溜过守卫。']),
      entry(
        'orbit',
        ['Moving on a circle', '圆周运动'],
        ['One angle gives both coordinates.', '一个角就能定出两个坐标。'],
      ),
      entry(
        'magic-ring',
        ['A ring of points', '魔法阵'],
        ['Magic circles, stars and shields.', '等分圆周，画出星形和护盾。'],
      ),
    ],
  },
  {
    title: { en: 'Collisions', zh: '碰撞检测' },
    entries: [
      entry(
        'rectangle',
        ['Circle and rectangle', '圆与矩形'],
        ['Clamp to find the closest point.', '用 clamp 找到最近点。'],
      ),
      entry('segment', ['Circle and segment', '圆与线段'], ['Does the laser hit?', '激光打中了吗？']),
      entry(
        'rotated-rectangle',
        ['A tilted rectangle', '圆与旋转矩形'],
        ['Tilt your head, and it is upright.', '歪一歪头，它就正了。'],
      ),
      entry(
        'polygon',
        ['Circle and polygon', '圆与多边形'],
        ['Any shape, edge by edge.', '任何形状，都能逐边判断。'],
      ),
    ],
  },
  {
    title: { en: 'In motion', zh: '动起来' },
    entries: [
      entry('bounce', ['Bouncing', '反弹'], ['What happens after the hit.', '撞上之后怎么办。']),
      entry('tunneling', ['Tunneling', '高速穿透'], ['Too fast to notice.', '快到来不及发现。']),
      entry('arena', ['The arena', '竞技场'], ['All of it, as a game.', '把学到的全部用进游戏。']),
      entry('summary', ['Summary', '一页总结'], ['Every test on one page.', '所有判断方法尽在一页。']),
    ],
  },
];

const ENTRIES: readonly CatalogEntry[] = COURSE.flatMap((part) => part.entries);

type Load<Value> = () => Promise<Value>;

/** Loads a file by way of `parts.ts`, if the lesson has that file. */
function partOf<Value>(
  file: string,
  pick: (parts: typeof import('./parts')) => Record<string, Load<Value>>,
): Load<Value> | undefined {
  return PART_FILES.includes(file)
    ? async () => (pick(await import('./parts'))[file] as Load<Value>)()
    : undefined;
}

/** A path and a question both ask the lesson's steps. */
const withAsks = <Value>(lesson: Load<Lesson>, part?: Load<Value>): Load<Value> | undefined =>
  part &&
  (async () => {
    const [value] = await Promise.all([part(), lesson()]);
    await loadAsks();
    return value;
  });

/** The entries that the player plays. The others are pages of their own. */
export const LESSONS: readonly LessonEntry[] = ENTRIES.flatMap(({ slug, title }) => {
  const load = lessons[`./${slug}/index.ts`];
  return load
    ? {
        slug,
        title,
        load,
        loadPath: withAsks(load, paths[`./${slug}/path.ts`]),
        loadCode: partOf(`./${slug}/code.ts`, (parts) => parts.code),
        loadChallenge: partOf(`./${slug}/challenge.ts`, (parts) => parts.challenge),
        loadQuestions: withAsks(
          load,
          partOf(`./${slug}/questions.ts`, (parts) => parts.questions),
        ),
        loadNotes: partOf(`./${slug}/notes.ts`, (parts) => parts.notes),
      }
    : [];
});

export const findEntry = (slug: string): CatalogEntry | undefined =>
  ENTRIES.find((item) => item.slug === slug);

export const findLesson = (slug: string): LessonEntry | undefined =>
  LESSONS.find((item) => item.slug === slug);

/** Where home and the end of a path lead: to a lesson's guided path, or to a page that has none. */
export const toLearn = ({ slug, title }: LessonLink): Required<LessonLink> => ({
  slug,
  title,
  query: findLesson(slug) ? { mode: 'learn' } : {},
});

export function neighborsOf(slug: string): Neighbors {
  const index = ENTRIES.findIndex((item) => item.slug === slug);
  return index < 0 ? {} : { previous: ENTRIES[index - 1], next: ENTRIES[index + 1] };
}
