import type { ReactElement } from 'react';
import { formatAddress } from '../../scene/link';
import { Button } from '../../ui/controls/Button';
import { FormulaLines } from '../../ui/formula/FormulaLines';
import { inCurrentMode } from '../../browser/mode';
import { Prose } from '../../ui/formula/Prose';
import type { Step } from '../../lesson/lesson';

interface Props {
  readonly step: Step;
  /** Only the results, for a step that is behind us. */
  readonly brief?: boolean;
}

/** The reason, the formula in letters, the same in the scene's numbers, and what follows. */
export function StepBody({ step, brief }: Props): ReactElement {
  const { why, letters = [], numbers = [], conclusion } = step;
  const results = [...numbers, ...(conclusion?.lines ?? [])];
  const showsLetters = letters.length > 0 && (!brief || results.length === 0);
  return (
    <>
      {!brief && (
        <p className="why">
          <Prose text={why} />
        </p>
      )}
      {showsLetters && <FormulaLines className="letters" lines={letters} />}
      {results.length > 0 && <FormulaLines className="numbers" lines={results} />}
      {!brief && conclusion?.text && (
        <p className="conclusion">
          <Prose text={conclusion.text} />
        </p>
      )}
      {!brief && step.link && (
        <Button
          label={step.link.label}
          icon="forward"
          className="step-link"
          action={formatAddress(inCurrentMode(step.link.to))}
        />
      )}
    </>
  );
}
