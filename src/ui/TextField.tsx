import type { ReactElement } from 'react';
import type { Text } from '../i18n/language';
import { useSay } from './language';

interface Props {
  readonly label: Text;
  readonly value: string;
  readonly most: number;
  readonly onChange: (value: string) => void;
  /** Shows the label only as a placeholder. */
  readonly bare?: boolean;
}

/** A user's own words. It says so when they reach the limit, since the browser then drops the rest. */
export function TextField({ label, value, most, onChange, bare }: Props): ReactElement {
  const say = useSay();
  return (
    <div className="text-field">
      <label className="labeled stretch">
        <span className={bare ? 'visually-hidden' : undefined}>{say(label)}</span>
        <input
          className="input"
          type="text"
          maxLength={most}
          placeholder={bare ? say(label) : undefined}
          value={value}
          onChange={(event) => onChange(event.target.value)}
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
