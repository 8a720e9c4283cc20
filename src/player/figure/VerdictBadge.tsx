import type { ReactElement } from 'react';
import { Formula } from '../../ui/formula/Formula';
import { useSay } from '../../reader/language';
import type { Outcome } from '../../lesson/lesson';

/** How far the icon's two rings are from its middle, so that the verdict has a shape as well as a color. */
const RING_OFFSETS = { apart: 9.5, touching: 6.5, overlapping: 3.5 } as const;

/** Stands in for the verdict until the class has voted. */
export function HiddenVerdict({ onReveal }: { readonly onReveal: () => void }): ReactElement {
  const say = useSay();
  return (
    <button type="button" className="verdict" onClick={onReveal}>
      <span>{say({ en: 'What do you think?', zh: '你觉得呢？' })}</span>
      <strong>{say({ en: 'Reveal', zh: '揭晓' })}</strong>
    </button>
  );
}

export function VerdictBadge({ outcome }: { readonly outcome: Outcome }): ReactElement {
  const say = useSay();
  const { verdict, label, comparison } = outcome;
  const offset = verdict && RING_OFFSETS[verdict];
  return (
    <p className="verdict" data-verdict={verdict}>
      {offset && (
        <svg viewBox="-17 -8 34 16" aria-hidden="true">
          <circle cx={-offset} r="6.5" />
          <circle cx={offset} r="6.5" />
        </svg>
      )}
      <strong>{say(label)}</strong>
      {comparison && <Formula math={comparison} />}
    </p>
  );
}
