import type { ReactElement } from 'react';
import { Button } from '../../ui/controls/Button';
import { useSay } from '../../reader/language';
import { putBack, useArena } from '../store';
import { PRACTICE_RUN } from '../words';

/** What a drag has cost the run, and the way to take it back. */
export function MovedNote({ onUndone }: { readonly onUndone: () => void }): ReactElement {
  const say = useSay();
  const isPractice = useArena(({ game }) => game.edited && !game.result);
  const canUndo = useArena(({ unmoved }) => unmoved !== undefined);
  return (
    <div className="arena-moved" aria-live="polite">
      {isPractice && <p>{say(PRACTICE_RUN)}</p>}
      {canUndo && (
        <Button
          label={{ en: 'Undo the moves', zh: '撤销移动' }}
          icon="undo"
          action={() => {
            putBack();
            onUndone();
          }}
        />
      )}
    </div>
  );
}
