import { useEffect, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { askToDo } from '../../derivation/ask';
import type { Step } from '../../derivation/step';
import type { Text } from '../../i18n/language';
import { Button } from '../../ui/controls/Button';
import { Icon } from '../../ui/controls/Icon';
import { Prose } from '../../ui/formula/Prose';
import { StepBody } from '../steps/StepBody';
import { ANSWERING } from './answering';
import { AskCard, SHOW_ME } from './AskCard';
import { useAttempt, type Attempt } from './useAttempt';
import '../steps/steps.css';

/** A walk through a derivation, in which each step asks before it tells. */
export interface Guidance {
  /** The steps that have been told, the current one among them once it is answered. */
  readonly told: readonly Step[];
  readonly step: Step;
  readonly index: number;
  readonly isLast: boolean;
  readonly attempt: Attempt;
  readonly goOn: () => void;
}

/** `key` names the problem: a new one starts again, where a drag only changes the numbers. */
export function useGuidance(steps: readonly [Step, ...Step[]], key?: unknown): Guidance {
  const [place, setPlace] = useState({ key, index: 0 });
  const index = place.key === key ? Math.min(place.index, steps.length - 1) : 0;
  const step = steps[index] ?? steps[0];
  // A step with nothing to ask is simply told.
  const ask = step.ask?.() ?? askToDo({ prompt: step.title, hint: step.title, isDone: true });
  const attempt = useAttempt(ask, {
    answering: ANSWERING,
    key: `${String(key)} ${index} ${step.name} ${ask.kind}`,
    saved: step.ask ? undefined : { ending: 'shown' },
  });
  return {
    told: steps.slice(0, index + Number(attempt.isClosed)),
    step,
    index,
    isLast: index === steps.length - 1,
    attempt,
    goOn: () => setPlace({ key, index: index + 1 }),
  };
}

/** The steps that lie behind, each with its result. */
export function ToldSteps({ steps }: { readonly steps: readonly Step[] }): ReactElement {
  return (
    <ol className="told">
      {steps.map((earlier, position) => (
        <li key={position}>
          <strong>
            <Icon name="check" />
            <span>
              <Prose text={earlier.title} />
            </span>
          </strong>
          <StepBody step={earlier} brief />
        </li>
      ))}
    </ol>
  );
}

interface Props {
  readonly guidance: Guidance;
  readonly isHeading?: boolean;
  /** The last step's button. */
  readonly finish: Text;
  readonly onFinish: () => void;
  /** Goes under the current step once it is told. */
  readonly children?: ReactNode;
}

/** The results so far, and the ask at hand. Later steps are not on the page. */
export function Guide({ guidance, isHeading, finish, onFinish, children }: Props): ReactElement {
  const { told, step, index, isLast, attempt, goOn } = guidance;
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (index === 0) return;
    element.current?.querySelector<HTMLElement>('.prompt')?.focus({ preventScroll: true });
    element.current?.querySelector('.ask')?.scrollIntoView({ block: 'nearest' });
  }, [index]);

  return (
    <div ref={element} className={step.ask ? 'guide-steps' : 'guide-steps telling'}>
      {index > 0 && <ToldSteps steps={told.slice(0, index)} />}
      <AskCard
        key={index}
        attempt={attempt}
        isHeading={isHeading}
        help={
          !attempt.isClosed && <Button label={SHOW_ME} look="quiet" action={() => attempt.end('shown')} />
        }
        next={isLast ? finish : undefined}
        onNext={isLast ? onFinish : goOn}
      >
        {attempt.isClosed && (
          <div className="step-told">
            <StepBody step={step} brief={attempt.ask.why !== undefined} />
            {children}
          </div>
        )}
      </AskCard>
    </div>
  );
}
