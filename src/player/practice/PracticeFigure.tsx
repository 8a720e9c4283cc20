import type { ReactElement } from 'react';
import { exact } from '../../math/fraction';
import type { Question } from '../../practice/question';
import { Stage } from '../../stage/view/Stage';
import { AskMarks, pointsShown } from '../ask/AskMarks';
import type { Attempt } from '../ask/useAttempt';
import { Sketch } from './Sketch';

export const hasPicture = ({ givens = [], reveals = [], draw, answer }: Question): boolean =>
  givens.length + reveals.length + draw(answer).length > 0;

/** A question on a grid of its own. */
export function PracticeFigure({
  question,
  attempt,
}: {
  readonly question: Question;
  readonly attempt: Attempt;
}): ReactElement {
  return (
    <Stage
      label={{ en: 'The question on a grid', zh: '题目的图形' }}
      snap={question.dragBy && !attempt.isClosed ? exact(question.dragBy) : undefined}
      framing={attempt.misses}
    >
      <Sketch question={question} including={pointsShown(attempt)}>
        <AskMarks attempt={attempt} />
      </Sketch>
    </Stage>
  );
}
