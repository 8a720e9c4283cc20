import { useId, useLayoutEffect, useRef, useState, type KeyboardEvent, type ReactElement } from 'react';
import type { ReadError } from '../../algebra';
import type { Text } from '../../i18n/language';
import { explainReadError } from '../../notation/readError';
import { asTyped, restoresSquares, type Reading } from '../../notation/typed';
import { Formula } from './Formula';
import { isEnter } from '../../browser/keys';
import { useSay } from '../../reader/language';
import './mathInput.css';

const KEYS: readonly (readonly [sign: string, face: string, name: Text])[] = [
  ['²', 'x²', { en: 'Insert a square', zh: '插入平方' }],
  ['√', '√', { en: 'Insert a square root', zh: '插入根号' }],
  ['/', 'a/b', { en: 'Insert a fraction bar', zh: '插入分数线' }],
];

const SQUARES_RESTORED: Text = {
  en: 'A 2 after x, y or a bracket is read as a square.',
  zh: 'x、y 或括号后面的 2 按平方处理。',
};
const CONTEXT_LENGTH = 24;

interface Props {
  readonly label: Text;
  readonly text: string;
  /** How the text was read, to preview. */
  readonly reading?: Reading;
  /** What is wrong with it. A reading error also marks its place. */
  readonly problem?: ReadError | Text;
  readonly placeholder?: string;
  readonly readOnly?: boolean;
  readonly onChange: (text: string) => void;
  readonly onEnter: () => void;
  readonly onBlur?: () => void;
}

function MarkedPlace({
  text,
  error: { start, end },
}: {
  readonly text: string;
  readonly error: ReadError;
}): ReactElement {
  return (
    <span className="marked-place" translate="no" aria-hidden="true">
      <span>{text.slice(Math.max(0, start - CONTEXT_LENGTH), start)}</span>
      <mark>{text.slice(start, Math.min(end, start + CONTEXT_LENGTH)) || ' '}</mark>
      <span>{end - start > CONTEXT_LENGTH ? '…' : text.slice(end, end + CONTEXT_LENGTH)}</span>
    </span>
  );
}

/** A plain text field for math, with keys for what a keyboard lacks and a preview of how it was read. */
export function MathInput(props: Props): ReactElement {
  const { label, text, reading, placeholder, readOnly, onChange, onEnter, onBlur } = props;
  const say = useSay();
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const caret = useRef<number>(undefined);
  // What an input method is still spelling is not yet what was meant.
  const [isComposing, setComposing] = useState(false);
  const problem = isComposing ? undefined : props.problem;
  const error = problem && 'cause' in problem ? problem : undefined;

  useLayoutEffect(() => {
    if (caret.current !== undefined) input.current?.setSelectionRange(caret.current, caret.current);
    caret.current = undefined;
  });

  /** A selection is wrapped, so that a root or a square covers all of it. */
  function insert(sign: string): void {
    const [start, end] = [
      input.current?.selectionStart ?? text.length,
      input.current?.selectionEnd ?? text.length,
    ];
    const selected = start === end ? '' : `(${text.slice(start, end)})`;
    const inserted = sign === '√' ? sign + selected : selected + sign;
    caret.current = start + inserted.length;
    input.current?.focus();
    onChange(text.slice(0, start) + inserted + text.slice(end));
  }

  return (
    <div className="math-input">
      <div>
        <label htmlFor={id}>{say(label)}</label>
        <input
          ref={input}
          id={id}
          className="input"
          type="text"
          enterKeyHint="done"
          autoComplete="off"
          autoCapitalize="off"
          autoCorrect="off"
          spellCheck={false}
          placeholder={placeholder}
          readOnly={readOnly}
          aria-invalid={problem ? true : undefined}
          aria-describedby={`${id}-read`}
          value={text}
          onChange={(event) => onChange(event.target.value)}
          onKeyDown={(event: KeyboardEvent) => isEnter(event) && onEnter()}
          onCompositionStart={() => setComposing(true)}
          onCompositionEnd={() => setComposing(false)}
          onBlur={onBlur}
        />
        {!readOnly &&
          KEYS.map(([sign, face, name]) => (
            <button
              key={sign}
              type="button"
              className="button quiet"
              aria-label={`${face}: ${say(name)}`}
              title={say(name)}
              // The field keeps the focus, and a phone keeps its keyboard up.
              onMouseDown={(event) => event.preventDefault()}
              onClick={() => insert(sign)}
            >
              {face}
            </button>
          ))}
      </div>
      <p id={`${id}-read`}>
        {reading && !problem && <span className="soft">{say({ en: 'Read as', zh: '识别为' })}</span>}
        {reading && !problem && <Formula math={asTyped(reading)} />}
        {reading && !problem && restoresSquares(reading) && (
          <span className="soft">{say(SQUARES_RESTORED)}</span>
        )}
        {error && error.cause !== 'empty' && <MarkedPlace text={text} error={error} />}
        {problem && (
          <span className="problem" role="alert">
            {say('cause' in problem ? explainReadError(problem) : problem)}
          </span>
        )}
      </p>
    </div>
  );
}
