import { useState, type ChangeEvent, type KeyboardEvent, type ReactElement } from 'react';
import type { Text } from '../../i18n/language';
import { isEnter } from '../../browser/keys';
import { useSay } from '../../reader/language';

interface Props {
  readonly label: Text;
  readonly value: string;
  readonly most: number;
  readonly onChange: (value: string) => void;
  readonly onEnter?: () => void;
  /** Shows the label only as a placeholder. */
  readonly bare?: boolean;
}

/** A user's own words. It says so when they reach the limit, since the browser then drops the rest. */
export function TextField({ label, value, most, onChange, onEnter, bare }: Props): ReactElement {
  const say = useSay();
  // `maxLength` does not bind an input method. What it spells past the limit is shown, but not passed on.
  const [overrun, setOverrun] = useState<string>();

  function handleChange({ target, nativeEvent }: ChangeEvent<HTMLInputElement>): void {
    const isComposing = nativeEvent instanceof InputEvent && nativeEvent.isComposing;
    setOverrun(isComposing && target.value.length > most ? target.value : undefined);
    onChange(target.value.slice(0, most).replace(/\p{Cs}$/u, ''));
  }

  function handleKey(event: KeyboardEvent): void {
    if (!onEnter || !isEnter(event)) return;
    // Or the same key would go on to press whatever gets the focus.
    event.preventDefault();
    onEnter();
  }

  return (
    <div className="text-field">
      <label className="labeled stretch">
        <span className={bare ? 'visually-hidden' : undefined}>{say(label)}</span>
        <input
          className="input"
          type="text"
          maxLength={most}
          placeholder={bare ? say(label) : undefined}
          value={overrun ?? value}
          onChange={handleChange}
          onKeyDown={handleKey}
          onCompositionEnd={() => setOverrun(undefined)}
        />
      </label>
      {value.length >= most && (
        <p className="problem" role="alert">
          {say({ en: `That is the limit: ${most} characters.`, zh: `最多只能输入 ${most} 个字符。` })}
        </p>
      )}
    </div>
  );
}
