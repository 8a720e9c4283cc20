import { useEffect, useMemo, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { sameAnswer } from '../../derivation/answer';
import type { Query } from '../../derivation/ask';
import type { Step } from '../../derivation/step';
import type { Text } from '../../i18n/language';
import { assess, type Assessment } from '../../practice/assess';
import type { Effort, Help } from '../../practice/effort';
import { useLetters } from '../../reader/letters';
import { Button } from '../../ui/controls/Button';
import { Prose } from '../../ui/formula/Prose';
import { ANSWERING } from '../ask/answering';
import { AskCard } from '../ask/AskCard';
import { Guide, ToldSteps, useGuidance } from '../ask/Guide';
import { useAttempt } from '../ask/useAttempt';
import { WorkedSteps } from '../steps/WorkedSteps';
import { hasPicture, PracticeFigure } from './PracticeFigure';
import './practice.css';

/** A question with its working, whether a lesson dealt it or a teacher wrote it. */
export interface Posed {
  readonly ask: Query;
  readonly steps: readonly Step[];
  /** Takes the place of the question's own picture while the working is shown. */
  readonly workedFigure?: ReactElement;
}

interface Props {
  readonly posed: Posed;
  /** What has been done so far. The owner keeps it, and gives each question its own `key`. */
  readonly effort: Effort;
  readonly onEffort: (effort: Effort, assessment: Assessment) => void;
  /** A teacher's own words, above the ask. */
  readonly wording?: ReactNode;
  readonly isHeading?: boolean;
  /** With a name of its own, the last rung is always on offer. */
  readonly shortcut?: Text;
  /** The owner's buttons: one that is always there, one until the question is over, and one for after the working. */
  readonly back?: ReactNode;
  readonly whileOpen?: ReactNode;
  readonly afterWorking?: ReactNode;
  readonly next?: Text;
  readonly onNext: () => void;
  /** Lays it out. There is no figure while there is nothing to draw. */
  readonly children: (figure: ReactElement | undefined, task: ReactElement) => ReactElement;
}

const RUNGS: Record<Help, Text> = {
  hint: { en: 'Hint', zh: '提示' },
  guide: { en: 'Guide me', zh: '带我做' },
  working: { en: 'Show the working', zh: '查看解答' },
};

export const BACK_TO_QUESTION: Text = { en: 'Back to the question', zh: '回到原题' };

/** The steps that lead up to the question, which is itself the guide's last ask. None, if they ask nothing. */
function stepsLeadingTo({ ask, steps }: Posed): readonly Step[] {
  const asks = steps.map((step) => step.ask?.());
  const isFinal = (index: number): boolean => {
    const own = asks[index];
    return own ? own.kind !== 'do' && sameAnswer(own.answer, ask.answer) : true;
  };
  let count = steps.length;
  while (count > 0 && isFinal(count - 1)) count--;
  return steps.slice(0, count);
}

const NO_STEP: Step = { name: '', title: RUNGS.guide, why: RUNGS.guide };

/** One question, with a ladder of help: the named mistake, a hint, a guide through its steps, and the working. */
export function Exercise(props: Props): ReactElement {
  const { posed, effort, onEffort, wording, isHeading, shortcut, next, onNext, children } = props;
  const { back, whileOpen, afterWorking } = props;
  const { ask, steps, workedFigure } = posed;
  const { answers, help } = effort;
  const letters = useLetters();
  const { misses, isOver } = useMemo(() => assess(ask, effort, letters), [ask, effort, letters]);
  const report = (changed: Effort): void => onEffort(changed, assess(ask, changed, letters));
  const attempt = useAttempt(ask, {
    answering: ANSWERING,
    key: `${answers.length} ${isOver}`,
    saved: {
      ending: help === 'working' ? 'shown' : isOver ? 'right' : undefined,
      misses: misses.length,
      response: answers.at(-1),
    },
    onAnswer: (response) => report({ ...effort, answers: [...answers, response] }),
  });

  const leading = useMemo(() => stepsLeadingTo(posed), [posed]);
  const [view, setView] = useState<'guiding' | 'guided' | 'checking'>();
  const guidance = useGuidance([leading[0] ?? NO_STEP, ...leading.slice(1)]);
  const isGuiding = view === 'guiding' && !isOver;
  const showsWorking = help === 'working' || view === 'checking';
  const showsHint = help === 'hint' || (!help && misses.length > 1);

  // The button that was pressed has gone with the view that it was in.
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const prompt = element.current?.querySelector<HTMLElement>('.prompt');
    if (view === 'guiding' || view === 'guided') prompt?.focus();
  }, [view]);

  function climb(to: Help): void {
    if (isOver) return setView('checking');
    if (to === 'guide') setView('guiding');
    report({ ...effort, help: to });
  }

  const hasHadHint = help !== undefined || misses.length > 1;
  const offered: Record<Help, boolean> = {
    hint: !isOver && !hasHadHint,
    guide: !isOver && hasHadHint && leading.length > 0 && view !== 'guided',
    working: !showsWorking && (isOver || hasHadHint || shortcut !== undefined),
  };
  const ladder = (Object.keys(RUNGS) as Help[])
    .filter((rung) => offered[rung])
    .map((rung) => (
      <Button
        key={rung}
        label={(rung === 'working' && !isOver && shortcut) || RUNGS[rung]}
        look="quiet"
        action={() => climb(rung)}
      />
    ));

  const shown = isGuiding ? guidance.attempt : attempt;
  const marks =
    isGuiding || (view === 'guided' && !isOver) ? guidance.told.flatMap((step) => step.marks ?? []) : [];
  const figure =
    (showsWorking && workedFigure) ||
    (hasPicture(ask, shown, marks) ? (
      <PracticeFigure question={ask} attempt={shown} marks={marks} />
    ) : undefined);

  return children(
    figure,
    <div ref={element} className="exercise">
      {isGuiding ? (
        <div className="exercise-guide">
          <div className="set-question">
            {wording}
            <Prose text={ask.prompt} />
          </div>
          <Guide
            guidance={guidance}
            isHeading={isHeading}
            finish={BACK_TO_QUESTION}
            onFinish={() => setView('guided')}
          />
        </div>
      ) : (
        <AskCard
          attempt={attempt}
          isHeading={isHeading}
          showsHint={showsHint}
          lead={
            <>
              {wording}
              {view === 'guided' && !showsWorking && <ToldSteps steps={leading} />}
            </>
          }
          help={
            <>
              {back}
              {!isOver && whileOpen}
              {ladder}
              {showsWorking && afterWorking}
            </>
          }
          next={next}
          onNext={onNext}
        >
          {showsWorking && <WorkedSteps steps={steps} />}
        </AskCard>
      )}
    </div>,
  );
}
