import { LANGUAGES, type Language } from '../../i18n/language';
import { parseSeed } from '../../practice/seed';
import type { Scene } from '../../scene/fields';
import { CENTER_LETTERS } from '../../reader/profile';
import { MOST_CAPTION, readOption, sceneToQuery, type LinkProblem, type Query } from '../../scene/link';
import { sceneFromQuery } from '../../scene/sceneFromQuery';
import { MODES } from '../../browser/mode';
import type { Lesson } from '../../lesson/lesson';
import { ALL_STEPS, presetScene, workAt, type Position } from '../../lesson/working';

export const TAB_NAMES = ['derivation', 'code', 'practice', 'values'] as const;

/** In a link these are tabs; on the page they are parts of the Code tab. */
export const CHALLENGE_TABS: readonly string[] = ['bug', 'write'];

/** Which steps a scene has can tell its verdict, so a concealed link may name a step of any example. */
function stepNames(lesson: Lesson, scene: Scene, concealed: boolean, tab?: string): string[] {
  const examples = concealed ? lesson.presets.map((preset) => presetScene(lesson, preset)) : [];
  const steps = [...examples, scene].flatMap((each) => lesson.steps(lesson.solve(each), tab));
  return [...new Set(steps.map((step) => step.name)), ALL_STEPS];
}

export const captionIn = ({ caption }: Query): string | undefined =>
  caption && caption.length <= MOST_CAPTION ? caption : undefined;

/** Opens what is valid in a link, and lists what is not. */
export function positionFromQuery(
  lesson: Lesson,
  query: Query,
): { position: Position; problems: LinkProblem[] } {
  const { scene, problems } = sceneFromQuery(lesson.fields, query);
  const concealed = readOption(query, 'hide', ['verdict'], problems) !== undefined;
  readOption(query, 'lang', LANGUAGES, problems);
  readOption(query, 'letters', CENTER_LETTERS, problems);
  readOption(query, 'mode', MODES, problems);
  if (query.caption && !captionIn(query))
    problems.push({ key: 'caption', text: query.caption, problem: { code: 'tooLong', most: MOST_CAPTION } });
  const { seed } = query;
  const isSeed = seed === undefined || parseSeed(seed) !== undefined;
  if (!isSeed) problems.push({ key: 'seed', text: seed, problem: { code: 'badSeed' } });
  const position = {
    scene,
    step: readOption(query, 'step', stepNames(lesson, scene, concealed, query.tab), problems),
    tab: readOption(query, 'tab', lesson.page?.tabs ?? [...TAB_NAMES, ...CHALLENGE_TABS], problems),
    concealed,
    asksFirst: readOption(query, 'asking', ['first'], problems) !== undefined,
    seed: isSeed ? seed : undefined,
  };
  return { position, problems };
}

export function positionToQuery(lesson: Lesson, position: Position, language: Language): Query {
  const { scene, step, tab, concealed, asksFirst, seed } = position;
  // A step that waits for the reveal stays in the link.
  const keepsName = step !== undefined && (concealed || step === ALL_STEPS);
  return {
    ...sceneToQuery(scene),
    step: keepsName ? step : workAt(lesson, position).step.name,
    ...(tab && tab !== 'derivation' && { tab }),
    ...(seed && tab === 'practice' && { seed }),
    ...(concealed && { hide: 'verdict' }),
    ...(asksFirst && { asking: 'first' }),
    lang: language,
  };
}
