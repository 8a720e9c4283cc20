import { useId, type ReactElement } from 'react';
import type { Text } from '../../i18n/language';
import { useSay } from '../../reader/language';

interface Props<Option extends string> {
  readonly label: Text;
  readonly value: Option | undefined;
  readonly options: readonly (readonly [Option, Text])[];
  readonly onChange: (option: Option) => void;
  /** Shown while no option is chosen. It takes the place of the visible label. */
  readonly placeholder?: Text;
}

export function Select<Option extends string>({
  label,
  value,
  options,
  onChange,
  placeholder,
}: Props<Option>): ReactElement {
  const say = useSay();
  const id = useId();
  return (
    <div className="labeled">
      <label htmlFor={id} className={placeholder && 'visually-hidden'}>
        {say(label)}
      </label>
      <select
        id={id}
        className="input"
        value={value ?? ''}
        onChange={(event) => onChange(event.target.value as Option)}
      >
        {placeholder && (
          <option value="" disabled>
            {say(placeholder)}
          </option>
        )}
        {options.map(([option, name]) => (
          <option key={option} value={option}>
            {say(name)}
          </option>
        ))}
      </select>
    </div>
  );
}

export function optionsOf<Option extends string>(names: Readonly<Record<Option, Text>>): [Option, Text][] {
  return Object.entries(names) as [Option, Text][];
}
