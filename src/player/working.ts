import { sentences, type Text } from '../i18n/language';
import { plainProse } from '../notation/plain';
import { initialScene, type Scene } from '../scene/fields';
import type { Lesson, Narrative, Outcome, Preset, Solved, Step } from './lesson';

/** In place of a step's name: show them all. */
export const ALL_STEPS = 'all';

/** A lesson worked on one scene, as far as one step. */
export interface Working {
  readonly solution: Solved;
  readonly steps: readonly Step[];
  readonly index: number;
  readonly step: Step;
  readonly showsAll: boolean;
  readonly outcome: Outcome | undefined;
  readonly reached: (name: string) => boolean;
}

/** A scene can have fewer steps than the one before it. One that is gone and not replaced gives way to the first. */
export function workOut(
  lesson: Lesson,
  scene: Scene,
  stepName: string | undefined,
  isMoving = false,
): Working {
  const solution = lesson.solve(scene, isMoving);
  const steps = lesson.steps(solution);
  const showsAll = stepName === ALL_STEPS;
  const index = showsAll
    ? steps.length - 1
    : Math.max(
        0,
        steps.findIndex(({ name, replaces = [] }) => [name, ...replaces].includes(stepName ?? '')),
      );
  const step = steps[index] ?? steps[0];
  return {
    solution,
    steps,
    index,
    step,
    showsAll,
    outcome: lesson.outcome(solution, step.name),
    reached: (name) => steps.some((earlier, position) => earlier.name === name && position <= index),
  };
}

export const narrativeOf = (lesson: Lesson, scene: Scene): Narrative => ({
  ...lesson,
  ...lesson.retell?.(scene),
});

export function presetScene(lesson: Lesson, preset: Pick<Preset, 'scene'>): Scene {
  return { ...initialScene(lesson.fields), ...preset.scene } as Scene;
}

/** The scene, then the verdict and its reason. */
export function spokenState(lesson: Lesson, { solution, step, outcome }: Working, concealed: boolean): Text {
  const verdict = outcome &&
    !concealed && [{ en: `${outcome.label.en}.`, zh: `${outcome.label.zh}。` }, outcome.reason];
  return plainProse(sentences(lesson.describe(solution, step.name), ...(verdict || [])));
}
