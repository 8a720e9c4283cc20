import type { ComponentType } from 'react';
import { askToDo, type Ask, type Query } from '../derivation/ask';
import type { Text } from '../i18n/language';
import type { PointLike } from '../math/vector';
import type { Term } from '../notation/terms';
import type { Level } from '../practice/seed';
import { type Changes, type Scene } from '../scene/fields';
import type { Lesson, Solved, Steps } from './lesson';
import { presetScene } from './working';

/** What a screen knows, beside the scene's solution. */
export interface ScreenState<Solution extends Solved<unknown>> {
  readonly solution: Solution;
  /** The scenes that the learner has been through on this screen, the present one last. */
  readonly trail: readonly Solution['scene'][];
}

/** One task of a guided path. Whatever it does not name is not there yet. */
export interface Screen<Solution extends Solved<unknown> = Solved, Name extends string = string> {
  /** Stands in links and in saved progress, so it never changes. */
  readonly name: string;
  /** What changes on arrival, over what earlier screens have set. With `{}` that is set again; left out, the learner's scene stays. */
  readonly scene?: Changes<Solution['scene']>;
  /** A step, whose ask is used, or an ask of the screen's own. */
  readonly ask: Name | ((state: ScreenState<Solution>) => Ask);
  /** What differs here from the step's ask, such as a prompt in the story's words. */
  readonly adapt?: (solution: Solution) => Partial<Omit<Query, 'answer'>>;
  /** Only the ask's marks are drawn, with no grid, as an area picture is. */
  readonly isDiagram?: boolean;
  /** The step whose construction is drawn while the ask is open, and the one for when it is answered. */
  readonly figure?: Name;
  readonly thenFigure?: Name;
  readonly handles?: readonly string[];
  /** More handles, once it is answered. */
  readonly thenHandles?: readonly string[];
  readonly fields?: readonly (keyof Solution['scene'] & string)[];
  readonly thenFields?: readonly (keyof Solution['scene'] & string)[];
  /** The quantities whose labels the figure shows. */
  readonly labels?: readonly Term[];
  /** Room to keep in view, for what is still to be dragged or drawn. */
  readonly room?: readonly PointLike[];
  /** The grid that a drag snaps to, if not whole numbers. */
  readonly snap?: number;
  /** Offers Play and One frame. The motion must not change what is asked. */
  readonly moves?: boolean;
  /** The same once it is answered, where the motion shows the answer. It then plays by itself, if the reader allows motion. */
  readonly thenMoves?: boolean;
  /** Keeps the verdict out of the figure until the ask is answered. */
  readonly conceals?: boolean;
  /** Leaves the circle out until the ask is answered, so that a guess cannot be read off it. */
  readonly hidesCircle?: boolean;
  /** For a task: the change that does it. */
  readonly showMe?: Changes<Solution['scene']>;
  /** The lesson's goal that belongs here. It is offered once the ask is answered, and may be skipped. */
  readonly tryIt?: string;
  /** A fine point, behind Why?. */
  readonly more?: Text;
  /** The figure in words, where the lesson's own would give the answer away. */
  readonly describe?: (solution: Solution) => Text;
  /** Art that plain marks cannot draw. */
  readonly Art?: ComponentType<ScreenState<Solution> & { readonly isAnswered: boolean }>;
}

export interface Path<Solution extends Solved<unknown> = Solved, Name extends string = string> {
  readonly screens: readonly [Screen<Solution, Name>, ...Screen<Solution, Name>[]];
  /** The three questions from Practice that end it. */
  readonly questions: readonly (readonly [type: string, level: Level])[];
  /** A later lesson that takes the idea further, to point to at the end. */
  readonly sequel?: { readonly slug: string; readonly label: Text };
}

/** Checks a path against its lesson's types, then forgets them, as `defineLesson` does. */
export function definePath<Solution extends Solved<unknown>, Name extends string>(
  path: Path<Solution, Name>,
): Path {
  return path as unknown as Path;
}

export const END = 'end';

/** The names of a path's stops, as they stand in links and in saved progress. */
export const stopsOf = ({ screens, questions }: Path): string[] => [
  ...screens.map(({ name }) => name),
  ...questions.map((_, index) => `question-${index + 1}`),
  END,
];

/** The scene that the screens up to this one have set. */
export function sceneAt(lesson: Lesson, { screens }: Path, index: number): Scene {
  return presetScene(lesson, {
    scene: Object.assign({}, ...screens.slice(0, index + 1).map(({ scene }) => scene)),
  });
}

const stepsBySolution = new WeakMap<Solved, Steps>();

/** A screen's ask and its figure both need the steps, on every move. */
export function stepsFor(lesson: Lesson, solution: Solved): Steps {
  const steps = stepsBySolution.get(solution) ?? lesson.steps(solution);
  stepsBySolution.set(solution, steps);
  return steps;
}

/** A screen's ask on the present scene. */
export function askOf(lesson: Lesson, screen: Screen, state: ScreenState<Solved>): Ask {
  if (typeof screen.ask !== 'string') return screen.ask(state);
  const step = stepsFor(lesson, state.solution).find(({ name }) => name === screen.ask);
  if (step?.ask) return { ...step.ask(), ...screen.adapt?.(state.solution) } as Ask;
  const prompt = {
    en: 'There is nothing to ask with the figure like this. Move it somewhere else.',
    zh: '图形在这个位置时，这一步没有可问的。请换一个位置。',
  };
  return askToDo({ prompt, hint: prompt, isDone: false });
}
