import type { ReactElement } from 'react';
import { useSay } from '../../reader/language';
import { parseFraction } from '../../scene/values';
import { NumberInput } from '../../ui/controls/NumberInput';
import { COUNT } from './item';

/** How many questions. */
export function CountField({
  count,
  onChange,
}: {
  readonly count: number;
  readonly onChange: (count: number) => void;
}): ReactElement {
  return (
    <div className="labeled field">
      <span aria-hidden="true">{useSay()(COUNT.label)}</span>
      <NumberInput
        label={COUNT.label}
        value={count}
        parse={(text) => parseFraction(text, COUNT.range)}
        onCommit={(to) => onChange(Number(to))}
      />
    </div>
  );
}
