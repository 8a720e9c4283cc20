import { useEffect, useEffectEvent, useMemo, useState, type ReactElement } from 'react';
import { readEquation } from '../../algebra';
import type { Text } from '../../i18n/language';
import type { Scene } from '../../scene/fields';
import type { Parsed, ValueProblem } from '../../scene/values';
import { MathInput } from '../../ui/formula/MathInput';
import { explainProblem } from '../../scene/problemText';
import { useSession } from '../session/session';

/** Long enough that "= 2" on the way to "= 25" is neither drawn nor called wrong. */
const PAUSE_MS = 500;

interface Props {
  readonly label: Text;
  /** The scene's own equation. */
  readonly shown: string;
  readonly parse: (text: string) => Parsed<Partial<Scene>>;
}

interface Draft {
  readonly text: string;
  /** What the scene said when this was refused. Once the scene moves on, the draft is stale. */
  readonly refused?: { readonly problem: ValueProblem; readonly over: string };
  readonly isApplied?: boolean;
}

/** Typing moves the figure, and dragging rewrites the text. What cannot be used leaves the figure alone. */
export default function EquationInput({ label, shown, parse }: Props): ReactElement {
  const { store } = useSession();
  const [draft, setDraft] = useState<Draft>();
  if (draft?.refused && draft.refused.over !== shown) setDraft(undefined);
  const typed = draft?.text;
  const reading = useMemo(() => (typed === undefined ? undefined : readEquation(typed)), [typed]);

  function apply(leaving = false): void {
    if (!draft) return;
    const { value, problem } = parse(draft.text);
    if (value && !draft.isApplied) store.getState().edit(value);
    if (problem) setDraft({ text: draft.text, refused: { problem, over: shown } });
    else setDraft(leaving ? undefined : { text: draft.text, isApplied: true });
  }

  const onPause = useEffectEvent(() => apply());
  useEffect(() => {
    const timer = typed === undefined ? undefined : setTimeout(onPause, PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);

  const problem = draft?.refused?.problem;
  return (
    <MathInput
      label={label}
      text={typed ?? shown}
      reading={reading?.kind === 'error' ? undefined : reading}
      problem={problem?.code === 'unreadable' ? problem.error : problem && explainProblem(problem)}
      offersSolve
      onChange={(text) => setDraft({ text })}
      onEnter={() => apply()}
      onBlur={() => apply(true)}
    />
  );
}
