import { LANGUAGES } from '../../i18n/language';
import { LESSONS } from '../../lessons/catalog';
import { formatSeed, newSet, parseSeed, type Level } from '../../practice/seed';
import { textField } from '../../scene/fields';
import { readOption, type LinkProblem, type Query } from '../../scene/link';
import { sceneFromQuery } from '../../scene/sceneFromQuery';
import { COUNT, LIMITS, type Item } from '../tasks/item';

export const TOPICS = LESSONS.flatMap(({ slug, title, loadQuestions }) =>
  loadQuestions ? { slug, title, loadQuestions } : [],
);

export interface Settings {
  readonly topics: readonly string[];
  readonly set: string;
  readonly level: Level;
  /** One question type alone, for a sheet on one topic. */
  readonly type?: string;
  readonly count: number;
  /** A seed without `repeats=no` gives the questions that it always gave, repeats and all. */
  readonly mayRepeat: boolean;
  /** The teacher's own problems. */
  readonly items: readonly Item[];
}

/** p1 and words1 are the first problem and its wording. */
const PROBLEM_KEYS = Array.from(
  { length: LIMITS.items },
  (_, index) => [`p${index + 1}`, `words${index + 1}`] as const,
);

const FIELDS = {
  count: COUNT,
  ...Object.fromEntries(
    PROBLEM_KEYS.flatMap(([problem, wording]) => [
      [problem, textField({ en: 'Problem', zh: '题目' }, LIMITS.problem)],
      [wording, textField({ en: 'Wording', zh: '题干' }, LIMITS.wording)],
    ]),
  ),
};

export function settingsFromQuery({ topics = 'equation', repeats = '', ...query }: Query): {
  settings: Settings;
  problems: LinkProblem[];
} {
  const { scene, problems } = sceneFromQuery(FIELDS, query);
  readOption(query, 'lang', LANGUAGES, problems);
  const isUnique = repeats && readOption({ repeats }, 'repeats', ['no'], problems);
  const slugs = TOPICS.map(({ slug }) => slug);
  const chosen = topics
    .split(',')
    .map((slug) => slug && readOption({ topics: slug }, 'topics', slugs, problems));
  const seed = parseSeed(query.seed ?? '');
  if (query.seed && !seed) problems.push({ key: 'seed', text: query.seed, problem: { code: 'badSeed' } });
  const { set = newSet(), level = 1, type } = seed ?? {};
  const items = PROBLEM_KEYS.map((keys) => keys.map((key) => String(scene[key]))).flatMap(
    ([problem = '', wording]): Item[] =>
      problem || wording ? [{ kind: 'problem', problem, wording: wording || undefined }] : [],
  );
  return {
    settings: {
      topics: slugs.filter((slug) => chosen.includes(slug)),
      set,
      level,
      type,
      count: Number(scene.count),
      mayRepeat: seed !== undefined && !isUnique,
      items,
    },
    problems,
  };
}

export function settingsToQuery({ topics, set, level, type, count, mayRepeat, items }: Settings): Query {
  const own = PROBLEM_KEYS.flatMap(([problem, wording], index) => {
    const item = items[index];
    return item?.kind === 'problem'
      ? [
          [problem, item.problem],
          [wording, item.wording],
        ]
      : [];
  });
  return {
    topics: topics.join(),
    count: String(count),
    seed: type ? formatSeed({ set, level, number: 1, type }) : `${set}.${level}`,
    ...(!mayRepeat && { repeats: 'no' }),
    ...Object.fromEntries(own.filter(([, text]) => text)),
  };
}
