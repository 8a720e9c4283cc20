import type { Query } from '../derivation/ask';
import type { Step } from '../derivation/step';
import type { Text } from '../i18n/language';
import type { Random } from '../math/random';
import type { CenterLetters } from '../notation/formulaText';
import type { Changes, Scene } from '../scene/fields';
import type { Level } from './seed';

/** A step of working that belongs to the question, and not to its lesson. */
export type OwnStep = Omit<Step, 'name'>;

/** The lesson's scene with a question's numbers, and the steps that lead to the answer, if not all. */
export interface QuestionWorking<S> {
  readonly scene: Changes<S>;
  readonly from?: string;
  /** The figure is drawn as at this step. */
  readonly until?: string;
  /** Leaves out the other steps in that range. */
  readonly only?: readonly string[];
  readonly before?: OwnStep;
  readonly after?: OwnStep;
  /** The question as rows of the Solve page, to check a student's own lines against. */
  readonly problem?: readonly string[] | ((letters: CenterLetters) => readonly string[]);
}

/** An ask that stands alone: its prompt is whole without the picture, and it has its working. */
export interface Question<S = Scene> extends Query {
  readonly working: QuestionWorking<S>;
}

export interface QuestionType<S = Scene> {
  /** Seeds and links hold it, so it never changes. */
  readonly name: string;
  /** A few plain words, for a menu. */
  readonly title: Text;
  /** All three, unless it says otherwise. */
  readonly levels?: readonly Level[];
  /** Returns nothing where the draw is no good, and is then asked again. */
  readonly make: (random: Random, level: Level) => Question<S> | undefined;
}
