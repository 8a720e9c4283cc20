import { use, type ReactElement } from 'react';
import { sentences } from '../../i18n/language';
import { formatAddress } from '../../scene/link';
import { Button } from '../../ui/controls/Button';
import { FormulaLines } from '../../ui/formula/FormulaLines';
import { inCurrentMode } from '../../browser/mode';
import { Prose } from '../../ui/formula/Prose';
import type { Step } from '../../lesson/lesson';
import { SessionContext } from '../session/session';

interface Props {
  readonly step: Step;
  /** Only the results, for a step that is behind us. */
  readonly brief?: boolean;
  readonly isOnPaper?: boolean;
}

/** From a scene of a sequence, a link is a detour, after which the sequence goes on. */
function StepLink({ label, to }: NonNullable<Step['link']>): ReactElement {
  const place = use(SessionContext)?.place;
  const { slug, query } = inCurrentMode(to);
  const address = { slug: place && query.mode !== 'learn' ? `${place.slug}/${slug}` : slug, query };
  return <Button label={label} icon="forward" className="step-link" action={formatAddress(address)} />;
}

/** The reason, the formula in letters, the same in the scene's numbers, and what follows. */
export function StepBody({ step, brief, isOnPaper }: Props): ReactElement {
  const { why, letters = [], numbers = [], conclusion } = step;
  const results = [...numbers, ...(conclusion?.lines ?? [])];
  const showsLetters = letters.length > 0 && (!brief || results.length === 0);
  return (
    <>
      {!brief && (
        <p className="why">
          <Prose text={sentences(why, isOnPaper ? undefined : step.invitation)} />
        </p>
      )}
      {showsLetters && <FormulaLines className="letters" lines={letters} />}
      {results.length > 0 && <FormulaLines className="numbers" lines={results} />}
      {!brief && conclusion?.text && (
        <p className="conclusion">
          <Prose text={conclusion.text} />
        </p>
      )}
      {!brief && !isOnPaper && step.link && <StepLink {...step.link} />}
    </>
  );
}
