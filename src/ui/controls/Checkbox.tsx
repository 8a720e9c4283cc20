import type { ReactElement } from 'react';
import type { Text } from '../../i18n/language';
import { useSay } from '../../reader/language';

interface Props {
  readonly label: Text;
  readonly checked: boolean;
  readonly onChange: (checked: boolean) => void;
}

export function Checkbox({ label, checked, onChange }: Props): ReactElement {
  return (
    <label className="labeled">
      <input type="checkbox" checked={checked} onChange={() => onChange(!checked)} />
      <span>{useSay()(label)}</span>
    </label>
  );
}
