import type { ReactElement } from 'react';
import { useSay } from '../../reader/language';
import { Icon } from '../../ui/controls/Icon';
import { useSolution } from '../useSolution';
import { AnswerNote } from './RowNote';

/** For a slide: each question's answer in turn, or why it has none. */
export function AnswerList(): ReactElement {
  const say = useSay();
  const { answers, isPending } = useSolution();
  if (isPending) return <p className="soft">{say({ en: 'Working it out…', zh: '正在求解…' })}</p>;
  return (
    <>
      {answers.map((answer, index) =>
        answer.status === 'unsolved' ? (
          <p key={index} className="problem">
            {answer.message && say(answer.message)}
          </p>
        ) : (
          <p key={index} className="slide-answer">
            {answers.length > 1 ? <span>{`(${index + 1})`}</span> : <Icon name="check" />}
            <AnswerNote answer={answer} />
          </p>
        ),
      )}
    </>
  );
}
