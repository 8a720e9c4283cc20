import { useId, useLayoutEffect, useRef, type ReactElement, type ReactNode } from 'react';
import type { Text } from '../i18n/language';
import { Button } from './Button';
import { useSay } from './language';

interface Props {
  readonly title: Text;
  readonly onClose: () => void;
  readonly wide?: boolean;
  readonly children: ReactNode;
}

/** Open for as long as it is rendered. The browser traps the focus, and gives it back on closing. */
export function Dialog({ title, onClose, wide, children }: Props): ReactElement {
  const say = useSay();
  const id = useId();
  const element = useRef<HTMLDialogElement>(null);

  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, []);

  return (
    <dialog
      ref={element}
      className={wide ? 'dialog wide' : 'dialog'}
      aria-labelledby={id}
      closedby="any"
      onClose={(event) => event.currentTarget.open || onClose()}
    >
      <div className="stack">
        <div className="dialog-title">
          <h2 id={id}>{say(title)}</h2>
          <Button label={{ en: 'Close', zh: '关闭' }} icon="close" iconOnly look="quiet" action={onClose} />
        </div>
        {children}
      </div>
    </dialog>
  );
}
