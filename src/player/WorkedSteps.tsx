import type { ReactElement } from 'react';
import { Prose } from '../ui/Prose';
import type { Step } from './lesson';
import { StepBody } from './StepBody';
import './steps.css';

interface Props {
  readonly steps: readonly Step[];
  readonly concealed?: boolean;
}

/** Steps in full, to read from top to bottom. */
export function WorkedSteps({ steps, concealed = false }: Props): ReactElement {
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
          <StepBody step={step} concealed={concealed} />
        </li>
      ))}
    </ol>
  );
}
