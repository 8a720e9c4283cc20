import type { ReactElement, ReactNode } from 'react';
import { useSay } from '../../reader/language';
import { Button } from '../../ui/controls/Button';
import { SHOW_ME } from '../ask/AskCard';
import type { Ending } from '../ask/useAttempt';

/** Where a screen stands on its path. */
export interface Stop {
  readonly passed: number;
  readonly count: number;
  /** How the learner ended it on an earlier visit. */
  readonly ending?: Ending;
  readonly onEnd: (ending: Ending) => void;
  readonly onBack?: () => void;
  readonly onNext: () => void;
}

export function Help({ stop, onShow }: { readonly stop: Stop; readonly onShow?: () => void }): ReactElement {
  return (
    <>
      {stop.onBack && <Button label={{ en: 'Back', zh: '上一步' }} look="quiet" action={stop.onBack} />}
      {onShow && <Button label={SHOW_ME} look="quiet" action={onShow} />}
    </>
  );
}

export function Why({ children }: { readonly children: ReactNode }): ReactElement {
  return (
    <details
      className="more"

      onToggle={({ currentTarget }) =>
        currentTarget.open && currentTarget.scrollIntoView({ block: 'nearest' })
      }
    >
      <summary>{useSay()({ en: 'Why?', zh: '为什么？' })}</summary>
      {children}
    </details>
  );
}
