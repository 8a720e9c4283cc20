import type { Text } from '../i18n/language';

/** What a teacher reads before class. Texts may hold `$math$`. */
export interface TeachingNotes {
  readonly aim: Text;
  readonly timing: readonly { readonly minutes: number; readonly activity: Text }[];
  readonly questions: readonly { readonly ask: Text; readonly answer: Text }[];
  /** Each says what students do, and how to show them. */
  readonly mistakes: readonly Text[];
}
