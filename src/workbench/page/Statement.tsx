import type { ReactElement, ReactNode } from 'react';
import { useSession, useWorking } from '../../player/session/session';
import { useSay } from '../../reader/language';
import { Button } from '../../ui/controls/Button';
import { Rows } from '../rows/Rows';
import { answerStep } from '../steps';
import { useSolution } from '../useSolution';
import { AnswerNote, ConditionNote } from './RowNote';

/** The open problem's rows, each with how it stands: whether a condition holds, and an answer once it is reached. */
export function Statement(): ReactElement {
  const { edit, load } = useSession().store.getState();
  const say = useSay();
  const { reached } = useWorking();
  const { scene, problem, figure, errors, answers, isPending } = useSolution();

  function note(index: number): ReactNode {
    const [row, state] = [problem.rows[index], figure.rows[index]];
    const question = answers.findIndex((answer) => answer.row === index);
    const answer = answers[question];
    if (!row || !state) return null;
    if (answer?.status === 'unsolved' && answer.message)
      return <p className="problem">{say(answer.message)}</p>;
    if (answer) return !isPending && reached(answerStep(question)) && <AnswerNote answer={answer} />;
    if (state.holds !== undefined) return <ConditionNote row={row} state={state} />;
    return (
      state.isPassing && (
        <span className="row-note">{say({ en: 'not there just now', zh: '当前位置不存在' })}</span>
      )
    );
  }

  return (
    <>
      <Rows
        text={scene.p}
        problem={problem}
        figure={figure}
        errors={errors}
        onChange={(p) => edit({ p })}
        note={note}
      />
      {scene.moved && (
        <Button
          label={{ en: 'Restore the numbers as stated', zh: '恢复原题的数据' }}
          icon="reset"
          look="quiet"
          className="restore"
          action={() => load({ ...scene, moved: '', at: '' })}
        />
      )}
    </>
  );
}
