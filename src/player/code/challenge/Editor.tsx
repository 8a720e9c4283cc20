import type { KeyboardEvent, ReactElement } from 'react';
import { isEnter } from '../../../browser/keys';
import { useSay } from '../../../reader/language';
import { LONGEST_DRAFT } from './drafts';

interface Props {
  readonly code: string;
  /** Marked in the margin. */
  readonly faultyLine?: number;
  readonly onChange: (code: string) => void;
  readonly onRun: () => void;
}

/** A text area that numbers its lines and keeps their indent. Tab leaves it, as it does any field. */
export function Editor({ code, faultyLine, onChange, onRun }: Props): ReactElement {
  const say = useSay();

  function handleKey(event: KeyboardEvent<HTMLTextAreaElement>): void {
    if (!isEnter(event)) return;
    event.preventDefault();
    if (event.ctrlKey || event.metaKey) return onRun();
    const line = code.slice(0, event.currentTarget.selectionStart).split('\n').at(-1) ?? '';
    const indent = ' '.repeat(line.length - line.trimStart().length + (line.trimEnd().endsWith('{') ? 2 : 0));
    // The only way to insert text that the browser's own undo can take back.
    document.execCommand('insertText', false, `\n${indent}`);
  }

  return (
    <>
      <div className="editor" translate="no">
        {/* An unseen copy wraps just as the text does, and so carries the numbers and sets the height. */}
        <ol aria-hidden="true">
          {code.split('\n').map((line, index) => (
            <li key={index} className={index + 1 === faultyLine ? 'faulty' : undefined}>
              <span>{`${line} `}</span>
            </li>
          ))}
        </ol>
        <textarea
          aria-label={say({ en: 'Your JavaScript', zh: '你的 JavaScript 代码' })}
          autoCapitalize="off"
          autoCorrect="off"
          spellCheck={false}
          maxLength={LONGEST_DRAFT}
          value={code}
          onChange={(event) => onChange(event.target.value)}
          onKeyDown={handleKey}
        />
      </div>
      {code.length >= LONGEST_DRAFT && (
        <p className="problem" role="alert">
          {say({
            en: `That is the limit: ${LONGEST_DRAFT} characters.`,
            zh: `最多只能输入 ${LONGEST_DRAFT} 个字符。`,
          })}
        </p>
      )}
    </>
  );
}
