import type { Step } from '../../derivation/step';
import type { Text } from '../../i18n/language';

export interface SolverStep extends Step {
  /** The slug of the lesson that explains it. */
  readonly lesson?: string;
}

export interface OtherWay {
  readonly title: Text;
  readonly steps: readonly SolverStep[];
}
