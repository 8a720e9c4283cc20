import type { Challenge } from '../lesson/code/challenge';
import type { CodeOf } from '../lesson/code/listing';
import type { TeachingNotes } from '../lesson/notes';
import type { QuestionType } from '../practice/question';

// What no lesson needs in order to open. Even the names of all their files are a few kilobytes.

export const code = import.meta.glob<CodeOf>('./*/code.ts', { import: 'default' });
export const challenge = import.meta.glob<Challenge>('./*/challenge.ts', { import: 'default' });
export const questions = import.meta.glob<readonly QuestionType[]>('./*/questions.ts', { import: 'default' });
export const notes = import.meta.glob<TeachingNotes>('./*/notes.ts', { import: 'default' });
