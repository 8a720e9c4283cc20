import { LANGUAGES } from '../../i18n/language';
import { LESSONS } from '../../lessons/catalog';
import { dealQuestion } from '../../practice/deal';
import type { Question, QuestionType } from '../../practice/question';
import { newSet, parseSeed, type Level } from '../../practice/seed';
import { numberField } from '../../scene/fields';
import { readOption, sceneFromQuery, type LinkProblem, type Query } from '../../scene/link';

export const TOPICS = LESSONS.flatMap(({ slug, title, loadQuestions }) =>
  loadQuestions ? { slug, title, loadQuestions } : [],
);

export const COUNT = numberField({ en: 'Questions', zh: '题数' }, 6, {
  range: { min: 1, max: 40, whole: true },
});

export interface Settings {
  readonly topics: readonly string[];
  readonly set: string;
  readonly level: Level;
  readonly count: number;
}

export function settingsFromQuery({ topics = 'equation', ...query }: Query): {
  settings: Settings;
  problems: LinkProblem[];
} {
  const { scene, problems } = sceneFromQuery({ count: COUNT }, query);
  readOption(query, 'lang', LANGUAGES, problems);
  const slugs = TOPICS.map(({ slug }) => slug);
  const chosen = topics
    .split(',')
    .map((slug) => slug && readOption({ topics: slug }, 'topics', slugs, problems));
  const seed = parseSeed(query.seed ?? '');
  if (query.seed && !seed) problems.push({ key: 'seed', text: query.seed, problem: { code: 'badSeed' } });
  const { set = newSet(), level = 1 } = seed ?? {};
  return {
    settings: {
      topics: slugs.filter((slug) => chosen.includes(slug)),
      set,
      level,
      count: Number(scene.count),
    },
    problems,
  };
}

export function settingsToQuery({ topics, set, level, count }: Settings): Query {
  return { topics: topics.join(), count: String(count), seed: `${set}.${level}` };
}

export type QuestionBank = Readonly<Record<string, readonly QuestionType[]>>;

export async function loadBank(): Promise<QuestionBank> {
  return Object.fromEntries(
    await Promise.all(TOPICS.map(async ({ slug, loadQuestions }) => [slug, await loadQuestions()])),
  );
}

/** The topics share the count evenly. Each gives the questions that its Practice tab asks for this seed. */
export function dealSheet(bank: QuestionBank, { topics, set, level, count }: Settings): Question[] {
  return topics.flatMap((slug, position) =>
    Array.from({ length: Math.ceil((count - position) / topics.length) }, (_, index) =>
      dealQuestion(bank[slug] ?? [], { set, level, number: index + 1 }),
    ),
  );
}
