import type { Lesson } from '../../lesson/lesson';
import type { Question } from '../../practice/question';
import { StillFigure } from '../figure/StillFigure';
import type { Posed } from './Exercise';
import { workQuestion } from './workQuestion';

/** A lesson's question, ready for `Exercise`. */
export function pose(lesson: Lesson, question: Question): Posed {
  const { steps, working } = workQuestion(lesson, question);
  return { ask: question, steps, workedFigure: <StillFigure lesson={lesson} working={working} /> };
}
