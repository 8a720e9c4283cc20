import { navigate } from '../../browser/address';
import type { Text } from '../../i18n/language';
import type { LessonLink } from '../../lesson/entry';
import type { Query } from '../../scene/link';

/** The slide on which a question's answer is out. */
export const ANSWER = 'answer';

/** The slide after the very last. */
export const END = 'end';

/** How the show of a question begins. */
export const QUESTION_SLIDES: readonly { readonly name?: string; readonly title: Text }[] = [
  { title: { en: 'The question', zh: '题目' } },
  { name: ANSWER, title: { en: 'The answer', zh: '答案' } },
];

/** One scene's slides, as the clicker and the bar see them. */
export interface Deck {
  readonly titles: readonly Text[];
  readonly index: number;
  /** A negative position counts from the end. */
  readonly jumpTo: (position: number) => void;
  /** Each says whether it had anywhere to go within the scene. */
  readonly forward: () => boolean;
  readonly back: () => boolean;
}

export function present({ slug, query }: Omit<LessonLink, 'title'>, changes: Query = {}): void {
  navigate({ slug, query: { ...query, ...changes, mode: 'present' } });
}
