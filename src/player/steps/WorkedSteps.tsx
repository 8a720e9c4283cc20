import type { ReactElement } from 'react';
import { Prose } from '../../ui/formula/Prose';
import type { Step } from '../../lesson/lesson';
import { StepBody } from './StepBody';
import './steps.css';

/** Steps in full, to read from top to bottom. */
export function WorkedSteps({
  steps,
  isOnPaper,
}: {
  readonly steps: readonly Step[];
  readonly isOnPaper?: boolean;
}): ReactElement {
  return (
    <ol className="steps all">
      {steps.map((step, index) => (
        <li key={step.name} className="step">
          <h2 className="step-title">
            <span className="step-number">{index + 1}</span>
            <span>
              <Prose text={step.title} />
            </span>
          </h2>
          <StepBody step={step} isOnPaper={isOnPaper} />
        </li>
      ))}
    </ol>
  );
}
