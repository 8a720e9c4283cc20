import { useEffect, useState, type ReactElement } from 'react';
import type { Text } from '../../i18n/language';
import { Button } from './Button';
import { useSay } from '../../reader/language';

/** Plain HTTP has no clipboard API, and a frame may be refused it. The old command works in both. */
function copyByCommand(text: string): boolean {
  const fill = (event: ClipboardEvent): void => {
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  window.addEventListener('copy', fill, true);
  const copied = document.execCommand('copy');
  window.removeEventListener('copy', fill, true);
  return copied;
}

async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyByCommand(text);
  }
}

const COPIED: Text = { en: 'Copied', zh: '已复制' };
const REFUSED: Text = {
  en: 'The browser refused. Select the text and copy it by hand.',
  zh: '浏览器不允许复制，请选中文字后手动复制。',
};

interface Props {
  readonly label: Text;
  readonly text: () => string;
  readonly look?: 'primary';
}

export function CopyButton({ label, text, look }: Props): ReactElement {
  const say = useSay();
  const [copied, setCopied] = useState<boolean>();
  useEffect(() => {
    const timer = copied ? setTimeout(() => setCopied(undefined), 2000) : undefined;
    return () => clearTimeout(timer);
  }, [copied]);
  return (
    <>
      <Button
        label={label}
        icon={copied ? 'check' : 'copy'}
        look={look}
        action={() => void copy(text()).then(setCopied)}
      />
      <span className={copied === false ? 'problem' : 'visually-hidden'} aria-live="polite">
        {copied !== undefined && say(copied ? COPIED : REFUSED)}
      </span>
    </>
  );
}
