import type { ReactElement } from 'react';
import type { Query } from '../../derivation/ask';
import { useSay } from '../../reader/language';
import { Icon } from '../../ui/controls/Icon';
import { Prose } from '../../ui/formula/Prose';
import { AnswerText } from '../ask/AnswerText';
import { AskLine, withBoxes } from '../ask/AskLine';
import { AskMarks } from '../ask/AskMarks';
import { useAttempt, type Attempt } from '../ask/useAttempt';
import '../ask/ask.css';

interface Props {
  readonly ask: Query;
  readonly isAnswered: boolean;
}

/** An ask as the class sees it. Nothing is typed or marked: the class answers aloud. */
export function Question({ ask, isAnswered }: Props): ReactElement {
  const options = Object.entries(ask.options ?? {});
  return (
    <div className="question" data-ask={isAnswered ? 'shown' : 'open'}>
      <h2>
        <Prose text={ask.prompt} />
      </h2>
      {ask.line && !isAnswered && (
        <p className="ask-line">
          <AskLine line={withBoxes(ask.line)} />
        </p>
      )}
      {options.length > 0 && !isAnswered && (
        <ol className="choices">
          {options.map(([name, label]) => (
            <li key={name}>
              <Prose text={label} />
            </li>
          ))}
        </ol>
      )}
      {isAnswered && <RightAnswer ask={ask} />}
    </div>
  );
}

function RightAnswer({ ask }: Pick<Props, 'ask'>): ReactElement {
  return (
    <p className="slide-answer">
      <Icon name="check" />
      <span className="visually-hidden">{useSay()({ en: 'Answer:', zh: '答案：' })}</span>
      <span>{ask.line ? <AskLine line={ask.line} /> : <AnswerText ask={ask} />}</span>
    </p>
  );
}

/** A student at the board can still drag a point into place. */
export const useShownAttempt = (ask: Query, isAnswered: boolean): Attempt =>
  useAttempt(ask, { key: isAnswered, saved: isAnswered ? { ending: 'shown' } : undefined });

export function QuestionMarks({ ask, isAnswered }: Props): ReactElement {
  return <AskMarks attempt={useShownAttempt(ask, isAnswered)} />;
}
