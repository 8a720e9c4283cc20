import type { Text } from '../i18n/language';
import type { QuestionType } from '../practice/question';
import type { Query } from '../scene/link';
import type { Challenge } from './code/challenge';
import type { CodeOf } from './code/listing';
import type { Lesson } from './lesson';
import type { TeachingNotes } from './notes';
import type { Path } from './path';

/** How the player refers to a page without loading it. */
export interface LessonLink {
  readonly slug: string;
  readonly title: Text;
  readonly query?: Query;
}

export interface Neighbors {
  readonly previous?: LessonLink;
  readonly next?: LessonLink;
}

/** Where a lesson stands: in the course, or as a scene of a teacher's sequence. */
export interface Setting extends Neighbors {
  /** The teacher's own words, which stay plain text. */
  readonly caption?: string;
  /** The step that the scene was saved on. Going back from it leaves the scene. */
  readonly firstStep?: string;
}

/** A lesson's parts. Each is fetched when it is first needed. */
export interface LessonEntry extends LessonLink {
  readonly load: () => Promise<Lesson>;
  readonly loadPath?: () => Promise<Path>;
  readonly loadCode?: () => Promise<CodeOf>;
  readonly loadChallenge?: () => Promise<Challenge>;
  readonly loadQuestions?: () => Promise<readonly QuestionType[]>;
  readonly loadNotes?: () => Promise<TeachingNotes>;
}
