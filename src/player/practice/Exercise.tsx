import { useState, type ReactElement } from 'react';
import { createPortal } from 'react-dom';
import { ALL_STEPS } from '../../lesson/working';
import type { Question } from '../../practice/question';
import { recordAnswer } from '../../reader/profile';
import type { Scene } from '../../scene/fields';
import { Button } from '../../ui/controls/Button';
import { AskCard } from '../ask/AskCard';
import { useAttempt } from '../ask/useAttempt';
import { StillFigure } from '../figure/StillFigure';
import { useSession } from '../session/session';
import { WorkedSteps } from '../steps/WorkedSteps';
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
  const [help, setHelp] = useState<'hint' | 'working'>();
  // Only the first answer to a question counts toward progress.
  const attempt = useAttempt(question, {
    key: undefined,
    onAnswer: ({ outcome }, missesBefore) =>
      missesBefore === 0 && recordAnswer(entry.slug, outcome !== 'wrong'),
  });
  const hasHint = help === 'hint' || attempt.misses > 0;
  const worked = help === 'working' && workQuestion(lesson, question);

  function showWorking(): void {
    if (!attempt.isClosed && attempt.misses === 0) recordAnswer(entry.slug, false);
    attempt.end('shown');
    setHelp('working');
  }

  function openInSandbox(scene: Scene): void {
    store.getState().load(scene);
    store.getState().show({ tab: 'derivation', step: question.working.until ?? ALL_STEPS });
  }

  const figure = worked ? (
    <StillFigure lesson={lesson} working={worked.working} />
  ) : (
    <PracticeFigure question={question} attempt={attempt} />
  );
  const offer = worked
    ? { label: { en: 'Open in the sandbox', zh: '在图中探索' }, action: () => openInSandbox(worked.scene) }
    : hasHint || attempt.isClosed
      ? { label: { en: 'Show the working', zh: '查看解答' }, action: showWorking }
      : { label: { en: 'Hint', zh: '提示' }, action: () => setHelp('hint') };

  return (
    <div className="exercise">
      {createPortal(<div className="live-figure">{figure}</div>, figureSlot)}
      <AskCard
        attempt={attempt}
        showsHint={hasHint}
        help={<Button {...offer} look="quiet" />}
        next={{ en: 'Next question', zh: '下一题' }}
        onNext={onNext}
      >
        {worked && <WorkedSteps steps={worked.steps} />}
      </AskCard>
    </div>
  );
}
