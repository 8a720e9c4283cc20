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

/** A scene of a teacher's sequence. */
export interface SequencePlace {
  readonly sequence: LessonLink;
  /** The scene's own page. A lesson that is opened under it stays in the sequence. */
  readonly slug: string;
  /** As it was saved. Reset returns to these numbers, and going back from this step leaves the scene. */
  readonly saved: Query;
}

/** Where a lesson stands: in the course, or as a scene of a teacher's sequence. */
export interface Setting extends Neighbors {
  /** The teacher's own words, which are never trusted. */
  readonly caption?: string;
  readonly place?: SequencePlace;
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
