import type { ReactElement } from 'react';
import { universal } from '../../i18n/language';
import { answerTex } from '../../practice/answer';
import type { Question } from '../../practice/question';
import { Formula } from '../../ui/Formula';
import { Prose } from '../../ui/Prose';

/** The right answer, exact and simplified. */
export function AnswerText({
  question: { answer, options, form },
}: {
  readonly question: Question;
}): ReactElement {
  return answer.kind === 'choice' ? (
    <Prose text={options?.[answer.value] ?? universal(answer.value)} />
  ) : (
    <Formula tex={answerTex(answer, form)} />
  );
}
