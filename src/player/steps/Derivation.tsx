import { memo, useEffect, useRef, type ReactElement } from 'react';
import { TERM_NAMES, termsIn } from '../../notation/terms';
import { useIsTypeset } from '../../ui/formula/typesetter';
import { useSay } from '../../reader/language';
import { Prose } from '../../ui/formula/Prose';
import { useInView } from '../../browser/useInView';
import type { Step } from '../../lesson/lesson';
import { navigate } from '../../browser/address';
import { useMode } from '../../browser/mode';
import { toSolve } from '../../scene/solveLink';
import { Button } from '../../ui/controls/Button';
import { Narration } from './Narration';
import { isMoving } from '../session/pace';
import { currentWorking, useLessonState, useSession, useWorking } from '../session/session';
import { StepBody } from './StepBody';

/** The keyboard's way to light a term: typeset math cannot take the focus. */
function TermButtons({ step }: { readonly step: Step }): ReactElement {
  const say = useSay();
  return (
    <div className="row shown-on-focus">
      {termsIn([...(step.letters ?? []), ...(step.numbers ?? [])]).map((term) => (
        <button key={term} type="button" className="button" data-term={term}>
          {say({ en: `Light the ${TERM_NAMES[term].en}`, zh: `高亮${TERM_NAMES[term].zh}` })}
        </button>
      ))}
    </div>
  );
}

interface ContentProps {
  readonly step: Step;
  readonly number: number;
  readonly shows: 'title' | 'results' | 'all';
  readonly isCurrent: boolean;
  /** Keeps what was last drawn. */
  readonly frozen: boolean;
}

const StepContent = memo(
  function StepContent({ step, number, shows, isCurrent }: ContentProps): ReactElement {
    const { store } = useSession();
    return (
      <>
        <h2>
          <button type="button" onClick={() => store.getState().show({ step: step.name })}>
            <span className="step-number">{number}</span>
            <span>
              <Prose text={step.title} />
            </span>
          </button>
        </h2>
        {shows !== 'title' && <StepBody step={step} brief={shows === 'results'} />}
        {isCurrent && <TermButtons step={step} />}
      </>
    );
  },
  (_, next) => next.frozen,
);

/** The current step follows every move. One that is out of sight sits out a drag or a motion, and catches up at its end. */
function StepItem(content: Omit<ContentProps, 'frozen'>): ReactElement {
  const item = useRef<HTMLLIElement>(null);
  const inView = useInView(item);
  const frozen = useLessonState(isMoving) && !inView;
  const { step, isCurrent, shows } = content;
  const session = useSession();
  const latest = useLessonState(
    (state) =>
      isCurrent && !frozen
        ? currentWorking(session, state).steps.find(({ name }) => name === step.name)
        : undefined,
    true,
  );

  return (
    <li
      ref={item}
      className={shows === 'title' ? 'step ahead' : 'step'}
      aria-current={isCurrent ? 'step' : undefined}
    >
      <StepContent {...content} step={latest ?? step} frozen={frozen} />
    </li>
  );
}

/** Scrolls to as much of the current step as will show. Each part that is listed matters more than those before it. */
function followStep(list: Element | null, isBelowFigure: boolean): void {
  const step = list?.querySelector('[aria-current]');
  const parts = isBelowFigure
    ? [step, document.querySelector('.sandbox'), step?.querySelector('.why')]
    : [list?.nextElementSibling, step];
  for (const part of parts) part?.scrollIntoView({ block: 'nearest' });
}

/** All the steps: those behind in brief, the current one in full, those ahead by title. */
export function Derivation({
  follows,
  from = 0,
}: {
  /** Where it lies from the figure, if it is to keep the current step in sight. */
  readonly follows?: 'beside' | 'below';
  readonly from?: number;
}): ReactElement {
  const { steps: all, index: place, showsAll, concealed, solution } = useWorking();
  const [steps, index] = [all.slice(from), place - from];
  const [{ asProblem }, mode] = [useSession().lesson, useMode()];
  const say = useSay();
  const list = useRef<HTMLOListElement>(null);
  const isTypeset = useIsTypeset();
  // A page opens at its top, with its question.
  const openedOn = useRef<number | undefined>(index);
  useEffect(() => {
    if (index !== openedOn.current) openedOn.current = undefined;
    if (!follows || showsAll || (follows === 'below' && index === openedOn.current)) return;
    followStep(list.current, follows === 'below');
  }, [index, showsAll, follows, isTypeset]);

  return (
    <>
      {/* The key redraws frozen steps too. */}
      <ol ref={list} key={String(concealed)} className={showsAll ? 'steps all' : 'steps'}>
        {steps.map((step, position) => (
          <StepItem
            key={step.name}
            step={step}
            number={position + 1}
            shows={position > index ? 'title' : position < index && !showsAll ? 'results' : 'all'}
            isCurrent={position === index}
          />
        ))}
      </ol>
      {index === steps.length - 1 && !concealed && (
        <p className="takeaway">
          <strong>{say({ en: 'Takeaway', zh: '小结' })}</strong>
          <Narration part="takeaway" />
          {asProblem && !mode && (
            <Button
              label={{ en: 'Take this into Solve', zh: '带到“解题”页继续' }}
              icon="forward"
              look="quiet"
              action={() => navigate(toSolve(asProblem(solution)))}
            />
          )}
        </p>
      )}
    </>
  );
}
