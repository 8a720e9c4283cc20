import { useEffect, useRef, useState, type ReactElement } from 'react';
import { createPortal } from 'react-dom';
import { markAnswer, type Marking } from '../../practice/marking';
import type { Question } from '../../practice/question';
import { initialScene, type Scene } from '../../scene/fields';
import { applyChanges } from '../../scene/limits';
import { Button } from '../../ui/controls/Button';
import { useSay } from '../../reader/language';
import { recordAnswer } from '../../reader/profile';
import { Prose } from '../../ui/formula/Prose';
import { useSession } from '../session/session';
import { StillFigure } from '../figure/StillFigure';
import { WorkedSteps } from '../steps/WorkedSteps';
import { ALL_STEPS } from '../../lesson/working';
import { ChosenAnswer, TypedAnswer } from './AnswerInput';
import { AnswerText } from './AnswerText';
import { Feedback } from './Feedback';
import { placedAnswer, placedFields, type Placed } from './placed';
import { PlacedInputs } from './PlacedInputs';
import { PracticeFigure } from './PracticeFigure';
import { workQuestion } from './workQuestion';

interface Props {
  readonly question: Question;
  /** The sandbox, which the question's own picture takes over. */
  readonly figureSlot: Element;
  readonly onNext: () => void;
}

/** One question: the answer, then what was wrong with it, a hint, and the working. */
export function Exercise({ question, figureSlot, onNext }: Props): ReactElement {
  const { lesson, entry, store } = useSession();
  const say = useSay();
  const [marking, setMarking] = useState<Marking>();
  const [committed, setCommitted] = useState(false);
  const [help, setHelp] = useState<'hint' | 'working'>();
  const [placed, setPlaced] = useState<Placed>(initialScene(placedFields));

  // After a long prompt on a phone, the response would come up out of sight.
  const response = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (help || marking) response.current?.firstElementChild?.scrollIntoView({ block: 'nearest' });
  }, [marking, help]);

  const isSolved = marking !== undefined && marking.outcome !== 'wrong' && 'given' in marking;
  const closed = isSolved || help === 'working';
  const worked = help === 'working' && workQuestion(lesson, question);

  /** Only the first answer to a question counts toward progress. */
  function commit(isRight: boolean): void {
    if (!committed) recordAnswer(entry.slug, isRight);
    setCommitted(true);
  }

  function onMark(result: Marking): void {
    setMarking(result);
    if (result.outcome === 'unreadable' || result.outcome === 'wrongForm') return;
    commit(result.outcome !== 'wrong');
    if (result.outcome === 'wrong') setHelp('hint');
  }

  function onPlace(changes: Partial<Placed>): void {
    setPlaced((old) => applyChanges(placedFields, old, changes) as Placed);
  }

  function showWorking(): void {
    commit(false);
    setHelp('working');
  }

  function openInSandbox(scene: Scene): void {
    store.getState().load(scene);
    store.getState().show({ tab: 'derivation', step: question.working.until ?? ALL_STEPS });
  }

  const Input = question.options ? ChosenAnswer : TypedAnswer;
  const figure = worked ? (
    <StillFigure lesson={lesson} working={worked.working} />
  ) : (
    <PracticeFigure
      question={question}
      committed={committed}
      wrong={marking?.outcome === 'wrong' ? marking.given : undefined}
      placing={question.dragBy && !closed ? { placed, onPlace } : undefined}
    />
  );

  return (
    <>
      {createPortal(<div className="live-figure">{figure}</div>, figureSlot)}
      <div className="panel-body stack">
        <p className="prompt" tabIndex={-1}>
          <Prose text={question.prompt} />
        </p>
        {question.dragBy ? (
          <PlacedInputs
            isCircle={question.answer.kind === 'equation'}
            placed={placed}
            closed={closed}
            onPlace={onPlace}
            onCheck={() => onMark(markAnswer(question, placedAnswer(question, placed)))}
          />
        ) : (
          <Input question={question} marking={marking} closed={closed} onMark={onMark} />
        )}
        <div ref={response} className="stack" aria-live="polite">
          {marking && marking.outcome !== 'unreadable' && <Feedback marking={marking} question={question} />}
          {help === 'hint' && !isSolved && (
            <p className="takeaway">
              <strong>{say({ en: 'Hint', zh: '提示' })}</strong>
              <Prose text={question.hint} />
            </p>
          )}
          {worked && (
            <p className="takeaway">
              <strong>{say({ en: 'The answer', zh: '正确答案' })}</strong>
              <AnswerText question={question} />
            </p>
          )}
        </div>
        {worked && <WorkedSteps steps={worked.steps} />}
      </div>
      <div className="step-bar practice-bar">
        <Button
          {...(worked
            ? {
                label: { en: 'Open in the sandbox', zh: '在图中探索' },
                action: () => openInSandbox(worked.scene),
              }
            : help || isSolved
              ? { label: { en: 'Show the working', zh: '查看解答' }, action: showWorking }
              : { label: { en: 'Hint', zh: '提示' }, action: () => setHelp('hint') })}
        />
        <Button
          label={{ en: 'Next question', zh: '下一题' }}
          icon="forward"
          look={closed ? 'primary' : undefined}
          action={onNext}
        />
      </div>
    </>
  );
}
