import { useId, useLayoutEffect, useRef, type MouseEvent, type ReactElement, type ReactNode } from 'react';
import type { Text } from '../../i18n/language';
import { Button } from './Button';
import { useSay } from '../../reader/language';

interface Props {
  readonly title: Text;
  readonly onClose: () => void;
  readonly wide?: boolean;
  /** As large a square as the screen holds. */
  readonly square?: boolean;
  readonly children: ReactNode;
}

/** The backdrop's events go to the dialog itself, as do those of its border and scroll bar. */
function isOnBackdrop({ target, currentTarget, clientX, clientY }: MouseEvent): boolean {
  const { left, right, top, bottom } = currentTarget.getBoundingClientRect();
  return target === currentTarget && (clientX < left || clientX > right || clientY < top || clientY > bottom);
}

/** Open for as long as it is rendered. The browser traps the focus, and gives it back on closing. */
export function Dialog({ title, onClose, wide, square, children }: Props): ReactElement {
  const say = useSay();
  const id = useId();
  const element = useRef<HTMLDialogElement>(null);
  // A selection that is dragged out of the dialog also ends in a click on the backdrop.
  const pressedOutside = useRef(false);

  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, []);

  return (
    // oxlint-disable-next-line jsx-a11y/click-events-have-key-events, jsx-a11y/no-noninteractive-element-interactions -- Esc closes it too.
    <dialog
      ref={element}
      className={['dialog', wide && 'wide', square && 'square'].filter(Boolean).join(' ')}
      aria-labelledby={id}
      onPointerDown={(event) => (pressedOutside.current = isOnBackdrop(event))}
      onClick={(event) => pressedOutside.current && isOnBackdrop(event) && onClose()}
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
