import type { ReactElement } from 'react';
import { plainProse } from '../../notation/plain';
import { useSay } from '../../reader/language';
import type { Deck } from './deck';

/** A bar in segments, each of which jumps to its step. */
export function Progress({ deck: { titles, index, jumpTo } }: { readonly deck: Deck }): ReactElement {
  const say = useSay();
  return (
    <nav className="step-progress" aria-label={say({ en: 'Steps', zh: '步骤' })}>
      {titles.map((title, position) => (
        <button
          key={position}
          type="button"
          className={position <= index ? 'done' : undefined}
          aria-label={`${position + 1}: ${say(plainProse(title))}`}
          aria-pressed={position === index}
          onClick={() => jumpTo(position)}
        >
          {position + 1}
        </button>
      ))}
    </nav>
  );
}
