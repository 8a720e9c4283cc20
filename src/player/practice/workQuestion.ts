import type { Question } from '../../practice/question';
import type { Scene } from '../../scene/fields';
import type { Lesson, Step } from '../../lesson/lesson';
import { ALL_STEPS, presetScene, workOut, type Working } from '../../lesson/working';

interface Worked {
  readonly scene: Scene;
  /** For the figure. */
  readonly working: Working;
  readonly steps: readonly Step[];
}

/** The lesson's steps on a question's numbers, between any steps of the question's own. */
export function workQuestion(lesson: Lesson, question: Question): Worked {
  const { from, until = ALL_STEPS, only, before, after } = question.working;
  const scene = presetScene(lesson, question.working);
  const working = workOut(lesson, scene, until);
  const steps = working.steps
    .slice(workOut(lesson, scene, from).index, working.index + 1)
    .filter(({ name }) => only?.includes(name) ?? true);
  return {
    scene,
    working,
    steps: [
      ...(before ? [{ name: 'before', ...before }] : []),
      ...steps,
      ...(after ? [{ name: 'after', ...after }] : []),
    ],
  };
}
