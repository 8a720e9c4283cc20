import { toToken } from '../../scene/document';
import { SHARED } from '../sequences/sequenceRoutes';
import { ASSIGNMENT_FILE, type Assignment } from './assignment';

// #/homework lists assignments. #/homework/<id> is one on this device; after it come /print, /preview, or a task's
// number to present. #/homework/~<the whole assignment> is what students get. After that, or /preview, comes a task's number.

export const homeworkSlug = (...parts: readonly (string | number)[]): string =>
  ['homework', ...parts].join('/');

export const studentSlug = (assignment: Assignment): string =>
  homeworkSlug(SHARED + toToken(ASSIGNMENT_FILE, assignment));
