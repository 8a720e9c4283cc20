import { LANGUAGES, type Language } from '../i18n/language';
import { parseSeed } from '../practice/seed';
import { readOption, sceneFromQuery, sceneToQuery, type LinkProblem, type Query } from '../scene/link';
import { MODES } from '../ui/mode';
import type { Lesson } from './lesson';
import type { Position } from './store';
import { ALL_STEPS, workOut } from './working';

export const TAB_NAMES = ['derivation', 'code', 'practice', 'values'] as const;

/** In a link these are tabs; on the page they are parts of the Code tab. */
export const CHALLENGE_TABS: readonly string[] = ['bug', 'write'];

/** Opens what is valid in a link, and lists what is not. */
export function positionFromQuery(
  lesson: Lesson,
  query: Query,
): { position: Position; problems: LinkProblem[] } {
  const { scene, problems } = sceneFromQuery(lesson.fields, query);
  const stepNames = [...lesson.steps(lesson.solve(scene)).map((step) => step.name), ALL_STEPS];
  readOption(query, 'lang', LANGUAGES, problems);
  readOption(query, 'mode', MODES, problems);
  const { seed } = query;
  const isSeed = seed === undefined || parseSeed(seed) !== undefined;
  if (!isSeed) problems.push({ key: 'seed', text: seed, problem: { code: 'badSeed' } });
  const position = {
    scene,
    step: readOption(query, 'step', stepNames, problems),
    tab: readOption(query, 'tab', [...TAB_NAMES, ...CHALLENGE_TABS], problems),
    concealed: readOption(query, 'hide', ['verdict'], problems) !== undefined,
    seed: isSeed ? seed : undefined,
  };
  return { position, problems };
}

export function positionToQuery(
  lesson: Lesson,
  { scene, step, tab, concealed, seed }: Position,
  language: Language,
): Query {
  return {
    ...sceneToQuery(scene),
    step: step === ALL_STEPS ? step : workOut(lesson, scene, step).step.name,
    ...(tab && tab !== 'derivation' && { tab }),
    ...(seed && tab === 'practice' && { seed }),
    ...(concealed && { hide: 'verdict' }),
    lang: language,
  };
}
