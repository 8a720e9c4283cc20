import { useState, type ReactElement, type ReactNode } from 'react';
import type { Text } from '../../i18n/language';
import { Button } from './Button';
import { useSay } from '../../reader/language';

const MOST_MESSAGES = 6;

interface Props {
  /** Plain text: these may quote a link or a file. */
  readonly messages: readonly Text[];
  /** For an owner that takes the messages away itself. */
  readonly onDismiss?: () => void;
  readonly children?: ReactNode;
}

/** Says what went wrong, until it is dismissed. */
export function Notice({ messages, onDismiss, children }: Props): ReactElement | null {
  const say = useSay();
  const content = messages.map((message) => message.en).join();
  const [dismissed, setDismissed] = useState('');
  // The same trouble, after it had gone, is news again.
  if (dismissed && content !== dismissed) setDismissed('');
  if (content === dismissed || messages.length === 0) return null;
  const more = messages.length - MOST_MESSAGES;
  return (
    <div className="notice" role="alert">
      <div>
        {messages.slice(0, MOST_MESSAGES).map((message, index) => (
          <p key={index}>{say(message)}</p>
        ))}
        {more > 0 && <p>{say({ en: `And ${more} more.`, zh: `另有 ${more} 项。` })}</p>}
      </div>
      {children}
      <Button
        label={{ en: 'Dismiss', zh: '知道了' }}
        icon="close"
        iconOnly
        look="quiet"
        action={onDismiss ?? (() => setDismissed(content))}
      />
    </div>
  );
}
