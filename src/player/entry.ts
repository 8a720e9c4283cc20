import type { Text } from '../i18n/language';
import type { QuestionType } from '../practice/question';
import type { CodeOf } from './code/listing';
import type { Lesson } from './lesson';
import type { TeachingNotes } from './notes';

/** How the player refers to a page without loading it. */
export interface LessonLink {
  readonly slug: string;
  readonly title: Text;
}

export interface Neighbors {
  readonly previous?: LessonLink;
  readonly next?: LessonLink;
}

/** A lesson's parts. Each is fetched when it is first needed. */
export interface LessonEntry extends LessonLink {
  readonly load: () => Promise<Lesson>;
  readonly loadCode?: () => Promise<CodeOf>;
  readonly loadQuestions?: () => Promise<readonly QuestionType[]>;
  readonly loadNotes?: () => Promise<TeachingNotes>;
}
