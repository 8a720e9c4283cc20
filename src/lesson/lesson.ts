import type { ComponentType, ReactElement } from 'react';
import type { Expression } from '../algebra/expression';
import type { Step as DerivedStep } from '../derivation/step';
import type { Verdict } from '../geometry';
import type { Text } from '../i18n/language';
import { exact, type Fraction } from '../math/fraction';

import type { Changes, Fields, Scene, SceneOf } from '../scene/fields';
import type { Address } from '../scene/link';

/** What `solve` returns: the scene, and every value worked out from it. All else only formats this. */
export interface Solved<S = Scene> {
  readonly scene: S;
}

export interface Step<Name extends string = string> extends DerivedStep<Name> {
  /** What to do with the figure. It follows the reason on a screen, and is left off paper. */
  readonly invitation?: Text;
  /** Steps that this scene leaves out. A reader who was on one of them lands here. */
  readonly replaces?: readonly Name[];
  /** A step that only poses a problem has its answers, for the presenter to show on the next press. */
  readonly Answers?: ComponentType;
  /** Takes the result on to another lesson. */
  readonly link?: { readonly label: Text; readonly to: Address };
  /** What a slide shows in place of its reason and its lines. */
  readonly slide?: ReactElement;
}

export type Steps<Name extends string = string> = readonly [Step<Name>, ...Step<Name>[]];

/** The badge on the figure. */
export interface Outcome {
  /** Missing where the question is not whether two shapes meet. */
  readonly verdict?: Verdict;
  readonly label: Text;
  /** Such as 6.25 = 6.25. */
  readonly comparison?: Expression;
  /** The comparison as a sentence, for speech. */
  readonly reason: Text;
}

export interface FigureProps<Solution extends Solved<unknown> = Solved, Name extends string = string> {
  readonly solution: Solution;
  /** Without one, there are only the shapes: a guided path starts from that. */
  readonly step: Name | undefined;
  /** Whether a step is the current one or an earlier one. */
  readonly reached: (step: Name) => boolean;
  /** No color, word or construction may tell the verdict. */
  readonly concealed: boolean;
  readonly edit: (changes: Changes<Solution['scene']>) => void;
}

export interface Preset<S = Scene> {
  readonly name: string;
  readonly label: Text;
  /** What differs from the opening scene. */
  readonly scene: Changes<S>;
}

export interface Goal<Solution extends Solved<unknown> = Solved, Name extends string = string> {
  /** Stands in saved progress, so it never changes. */
  readonly name: string;
  readonly prompt: Text;
  /** What to notice, once it is met. */
  readonly lesson: Text;
  /** The step that draws what the goal speaks of. Turning to the goal goes on to it. */
  readonly needs?: Name;
  /** The reader must have changed one of these fields. What a link or a preset hands over meets no goal. */
  readonly by: readonly (keyof Solution['scene'] & string)[];
  /** The option that a choice field must have for the goal to make sense. */
  readonly onlyFor?: readonly [choice: keyof Solution['scene'] & string, option: string];
  /** Something that happens, not a place to stop: it is judged as `by` changes, even in mid-drag, and only then. */
  readonly isEvent?: boolean;
  /** `before` is the scene before the reader's last move. */
  readonly isMet: (solution: Solution, step: Name, before: Solution['scene']) => boolean;
}

/** Motion goes in whole ticks of this many seconds. */
export const TICK = exact(0.01);

/** How a scene changes by itself. */
export interface Motion<S = Scene> {
  /** The fields that change in one tick of `seconds`. It runs 100 times a second, so it does not solve. */
  readonly advance: (scene: S, seconds: Fraction) => Partial<S>;
  /** How many ticks the single-step button runs, if not 10. */
  readonly ticksInStep?: (scene: S) => number;
  /** For a replay: the fields that put it away, so that it does not hang over the next step. */
  readonly rest?: Partial<S>;
}

/** A point field and a radius field, by name, that can also be typed as one equation. */
export interface TypedCircle<Name = string> {
  readonly label: Text;
  readonly center: Name;
  readonly radius: Name;
}

export interface Narrative {
  readonly question: Text;
  readonly story: Text;
  /** What to do with the figure. It ends the story on a screen, and is left off paper. */
  readonly invitation?: Text;
  readonly takeaway: Text;
}

export interface Lesson<
  F extends Fields = Fields,
  Solution extends Solved<unknown> = Solved,
  Name extends string = string,
> extends Narrative {
  /** Other words, for a scene that asks another question. */
  readonly retell?: (scene: SceneOf<F>) => Partial<Narrative> | undefined;
  readonly fields: F;
  readonly typedCircles?: readonly TypedCircle<NoInfer<keyof F & string>>[];
  readonly motion?: Motion<SceneOf<F>>;
  readonly presets: readonly Preset<SceneOf<F>>[];
  readonly goals: readonly Goal<NoInfer<Solution>, NoInfer<Name>>[];
  /** While `isMoving`, a lesson may pass up exact forms that would show for one frame and shake the page. */
  readonly solve: (scene: SceneOf<F>, isMoving?: boolean) => Solution;
  /** Brings fields that depend on one another into line after an edit. A typed edit has no `gestureFrom`. */
  readonly reconcile?: (scene: SceneOf<F>, before: SceneOf<F>, gestureFrom?: SceneOf<F>) => SceneOf<F>;
  /** On a page of its own, a tab may have other steps. */
  readonly steps: (solution: Solution, tab?: string) => Steps<Name>;
  /**
   * The steps to show while the verdict is concealed, if not all. Their number and their words, conclusions
   * aside, must be the same whatever the verdict.
   */
  readonly beforeReveal?: (steps: Steps<Name>, solution: Solution) => Steps<Name>;
  readonly outcome: (solution: Solution, step: Name) => Outcome | undefined;
  /** What the figure shows, in words, without the verdict. */
  readonly describe: (solution: Solution, step: Name) => Text;
  readonly Figure: (props: FigureProps<Solution, Name>) => ReactElement;
  /** The scene as rows for the Solve page, to take it further there. */
  readonly asProblem?: (solution: Solution) => readonly string[];
  /** Goes under the figure, wherever that can be dragged. */
  readonly Controls?: ComponentType;
  /** A page of its own in place of the usual one, and the tabs that a link may name. */
  readonly page?: { readonly View: ComponentType; readonly tabs: readonly string[] };
  /** What Reset keeps of the reader's scene. */
  readonly keptOnReset?: readonly (keyof F & string)[];
  /** For a solution that can come late: calls back whenever `solve` has more to say about the same scene. */
  readonly watch?: (onNews: () => void) => () => void;
}

/** For `beforeReveal`: stops short of the first step that has one of these names. */
export function stopBefore<Name extends string>(
  ...names: NoInfer<Name>[]
): (steps: Steps<Name>) => Steps<Name> {
  return ([first, ...rest]) => {
    const end = rest.findIndex(({ name }) => names.includes(name));
    return [first, ...(end < 0 ? rest : rest.slice(0, end))];
  };
}

/** Checks a lesson's parts against one another, then forgets their types: the player only passes them along. */
export function defineLesson<F extends Fields, Solution extends Solved<SceneOf<F>>, Name extends string>(
  lesson: Lesson<F, Solution, Name>,
): Lesson {
  return lesson as unknown as Lesson;
}
