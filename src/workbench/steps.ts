import { linesOf } from '../derivation/step';
import type { Text } from '../i18n/language';
import type { Step, Steps } from '../lesson/lesson';
import { findLesson, toLearn } from '../lessons/catalog';
import { plain } from '../notation/plain';
import type { Answer } from '../solver';
import { AnswerList } from './page/AnswerList';
import { givensInWords } from './rows/prose';
import type { Solution } from './solve';

export const STATEMENT = 'problem';

/** The step that answers a question, which counts from 0. */
export const answerStep = (question: number): string => `answer-${question + 1}`;

const NO_ANSWER: Text = { en: 'No answer', zh: '没有结果' };

function lessonLink(slug: string | undefined): Step['link'] {
  const lesson = findLesson(slug ?? '');
  return (
    lesson && {
      label: { en: `Lesson: ${lesson.title.en}`, zh: `课程：${lesson.title.zh}` },
      to: toLearn(lesson),
    }
  );
}

const isRepeat = (step: Step, earlier: Step): boolean =>
  earlier.title.en === step.title.en &&
  linesOf(earlier)
    .map((line) => plain(line))
    .join() ===
    linesOf(step)
      .map((line) => plain(line))
      .join();

function workings(answers: readonly Answer[], takesOtherWay: boolean): Step[] {
  const all: Step[] = [];
  answers.forEach((answer, question) => {
    const steps = (takesOtherWay && answer.otherWay?.steps) || answer.steps;
    const name = answerStep(question);
    if (steps.length === 0) all.push({ name, title: NO_ANSWER, why: answer.message ?? NO_ANSWER });
    steps.forEach((step, index) => {
      const link = lessonLink(step.lesson);
      if (index === steps.length - 1) all.push({ ...step, name, link });
      else if (!all.some((earlier) => isRepeat(step, earlier)))
        all.push({ ...step, name: `${question + 1}-${step.name}`, link });
    });
  });
  return all;
}

let last:
  { readonly answers: readonly Answer[]; readonly way: string; readonly steps: readonly Step[] } | undefined;

/** The statement, and then each question's working. What two questions share is worked once. */
export function stepsOf(solution: Solution): Steps {
  const {
    answers,
    scene: { way },
  } = solution;
  if (last?.answers !== answers || last.way !== way)
    last = { answers, way, steps: workings(answers, way === 'other') };
  const statement: Step = {
    name: STATEMENT,
    title: { en: 'The problem', zh: '题目' },
    Answers: answers.length > 0 || solution.isPending ? AnswerList : undefined,
    // Only a slide or a handout shows it: the page has the rows themselves.
    get why() {
      return givensInWords(solution);
    },
  };
  return [statement, ...last.steps];
}
