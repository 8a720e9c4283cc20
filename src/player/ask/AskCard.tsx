import { useEffect, useRef, type KeyboardEvent, type ReactElement, type ReactNode } from 'react';
import { isEnter } from '../../browser/keys';
import type { Text } from '../../i18n/language';
import { Button } from '../../ui/controls/Button';
import { Prose } from '../../ui/formula/Prose';
import type { Checker } from './PlacedInputs';
import type { Attempt } from './useAttempt';
import './ask.css';

export const SHOW_ME: Text = { en: 'Show me', zh: '看答案' };
const CONTINUE: Text = { en: 'Continue', zh: '继续' };

interface Props {
  readonly attempt: Attempt;
  /** The task is the page's heading where it is the page's one job. */
  readonly isHeading?: boolean;
  readonly showsHint?: boolean;
  /** The quiet buttons, on the left of the bar. */
  readonly help: ReactNode;
  readonly next?: Text;
  readonly onNext: () => void;
  /** Goes above the task. */
  readonly lead?: ReactNode;
  /** Goes between the task and its answer, such as a field that the task speaks of. */
  readonly tools?: ReactNode;
  readonly children?: ReactNode;
}

/** A right answer moves the focus to the main button, and the same Enter would go on to press that. */
function keepEnter(event: KeyboardEvent): void {
  if (isEnter(event) && event.target instanceof HTMLInputElement) event.preventDefault();
}

/** One ask: its task, a place for the answer, the response, and a bar whose main button checks and then goes on. */
export function AskCard({
  attempt,
  isHeading,
  showsHint,
  help,
  next = CONTINUE,
  onNext,
  lead,
  tools,
  children,
}: Props): ReactElement {
  const { ask, answering, status, marking, isClosed } = attempt;
  const [body, bar, checker] = [
    useRef<HTMLDivElement>(null),
    useRef<HTMLDivElement>(null),
    useRef<Checker>(null),
  ];
  const checks = !isClosed && ask.kind !== 'do' && ask.kind !== 'predict';
  const Task = isHeading ? 'h1' : 'p';

  useEffect(() => {
    // After a long task on a phone, the response would come up out of sight.
    if (marking || isClosed || showsHint)
      body.current?.querySelector('.responses > :last-child')?.scrollIntoView({ block: 'nearest' });
    // The field that had the focus has gone, and Enter should go on.
    if (isClosed && marking && document.activeElement === document.body)
      bar.current?.querySelector<HTMLElement>('.primary')?.focus({ preventScroll: true });
  }, [marking, isClosed, showsHint, body, bar]);

  return (
    <>
      <div
        ref={body}
        className="ask"
        data-ask={status}
        data-kind={ask.kind}
        role="presentation"
        onKeyDown={keepEnter}
      >
        {lead}
        <Task className="prompt" tabIndex={-1}>
          <Prose text={ask.prompt} />
        </Task>
        {tools}
        {answering && ask.kind !== 'do' && (
          <answering.AnswerInput ask={ask} attempt={attempt} checker={checker} />
        )}
        {answering && <answering.Feedback attempt={attempt} showsHint={showsHint} />}
        {children}
      </div>
      {/* A field keeps the focus: a phone's keyboard would close, and move the buttons from under the finger. */}
      <div
        ref={bar}
        className="ask-bar"
        role="presentation"
        onMouseDown={(event) => checks && event.preventDefault()}
      >
        {help}
        <Button
          label={checks ? { en: 'Check', zh: '检查' } : next}
          look="primary"
          disabled={checks ? !answering : !isClosed}
          repeats={false}
          action={checks ? () => (checker.current ?? attempt).check() : onNext}
        />
      </div>
    </>
  );
}
