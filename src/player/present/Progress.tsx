import type { ReactElement } from 'react';
import { plainProse } from '../../notation/plain';
import { useSay } from '../../reader/language';
import { useSession, useWorking } from '../session/session';

/** A bar in segments, each of which jumps to its step. */
export function Progress(): ReactElement {
  const { store } = useSession();
  const { steps, index } = useWorking();
  const say = useSay();
  return (
    <nav className="step-progress" aria-label={say({ en: 'Steps', zh: '步骤' })}>
      {steps.map(({ name, title }, position) => (
        <button
          key={name}
          type="button"
          className={position <= index ? 'done' : undefined}
          aria-label={`${position + 1}: ${say(plainProse(title))}`}
          aria-pressed={position === index}
          onClick={() => store.getState().show({ step: name })}
        >
          {position + 1}
        </button>
      ))}
    </nav>
  );
}
