import { sentences, type Text } from '../i18n/language';
import { spokenProse } from '../notation/plain';
import { sceneWith, type Scene } from '../scene/fields';
import type { Lesson, Narrative, Outcome, Preset, Solved, Step, Steps } from './lesson';

/** In place of a step's name: show them all. */
export const ALL_STEPS = 'all';

/** What a link holds. */
export interface Position {
  readonly scene: Scene;
  readonly step?: string;
  readonly tab?: string;
  readonly concealed: boolean;
  /** The presenter asks each step's question before it tells the step. */
  readonly asksFirst?: boolean;
  /** Which practice question is asked. */
  readonly seed?: string;
}

interface Place {
  readonly steps: readonly Step[];
  readonly index: number;
  readonly step: Step;
  readonly showsAll: boolean;
  readonly reached: (name: string) => boolean;
}

/** A lesson worked on one scene, as far as one step. */
export interface Working extends Place {
  readonly solution: Solved;
  readonly outcome: Outcome | undefined;
  readonly concealed: boolean;
  /** Not even the first step is drawn yet. */
  readonly isBare?: boolean;
}

export type Adjustment = (working: Working) => Working;

export const unadjusted: Adjustment = (working) => working;

function placeIn(steps: Steps, stepName: string | undefined, ifMissing: number): Place {
  const showsAll = stepName === ALL_STEPS;
  const found = steps.findIndex(({ name, replaces = [] }) => [name, ...replaces].includes(stepName ?? ''));
  const index = showsAll ? steps.length - 1 : found < 0 ? ifMissing : found;
  return {
    steps,
    index,
    step: steps[index] ?? steps[0],
    showsAll,
    reached: (name) => steps.some((earlier, position) => earlier.name === name && position <= index),
  };
}

const withoutAnswer = (step: Step): Step => ({ ...step, conclusion: undefined, link: undefined });

/**
 * What a reader may see. A concealed verdict is taken out here, so no view can let it slip: there is no outcome,
 * no conclusion, and no step that depends on it. A reader bound for such a step waits on the last one shown.
 */
export function workFrom(
  lesson: Lesson,
  solution: Solved,
  { step, tab, concealed }: Omit<Position, 'scene'>,
): Working {
  const all = lesson.steps(solution, tab);
  if (!concealed) {
    // A scene can have fewer steps than the one before it. One that is gone and not replaced gives way to the first.
    const place = placeIn(all, step, 0);
    return { ...place, solution, outcome: lesson.outcome(solution, place.step.name), concealed: false };
  }
  const [first, ...rest] = lesson.beforeReveal?.(all, solution) ?? all;
  const steps: Steps = [withoutAnswer(first), ...rest.map(withoutAnswer)];
  return { ...placeIn(steps, step, step ? rest.length : 0), solution, outcome: undefined, concealed };
}

export const workAt = (lesson: Lesson, position: Position, isMoving = false): Working =>
  workFrom(lesson, lesson.solve(position.scene, isMoving), position);

export const workOut = (
  lesson: Lesson,
  scene: Scene,
  step: string | undefined,
  isMoving = false,
  tab?: string,
): Working => workAt(lesson, { scene, step, tab, concealed: false }, isMoving);

/** With all its working on the page, a question is still presented from its start. */
export function stepToPresent(lesson: Lesson, position: Position): string | undefined {
  const { step: first } = workAt(lesson, { ...position, step: undefined });
  return position.step === ALL_STEPS && (first.Answers || position.asksFirst) ? first.name : position.step;
}

export const narrativeOf = (lesson: Lesson, scene: Scene): Narrative => ({
  ...lesson,
  ...lesson.retell?.(scene),
});

export function presetScene(lesson: Lesson, preset: Pick<Preset, 'scene'>): Scene {
  return sceneWith(lesson.fields, preset.scene);
}

/** The scene, then the verdict and its reason. */
export function spokenState(lesson: Lesson, { solution, step, outcome }: Working): Text {
  const verdict = outcome && [{ en: `${outcome.label.en}.`, zh: `${outcome.label.zh}。` }, outcome.reason];
  return spokenProse(sentences(lesson.describe(solution, step.name), ...(verdict || [])));
}
