import type { ClipboardEvent, ReactElement } from 'react';
import { isEnter } from '../../browser/keys';
import { useSay } from '../../reader/language';
import { AXES, SLOT_NAMES, type Slot, type Takes } from './phrase';

const EXAMPLES: Partial<Record<Takes, string>> = { point: '(x, y)', row: 'c: x^2+y^2=4' };

interface Props {
  readonly slot: Slot;
  /** Its place among the sentence's slots. */
  readonly index: number;
  readonly isActive: boolean;
  readonly onFocus: () => void;
  readonly onChange: (text: string) => void;
  readonly onEnter: () => void;
  readonly onPasteRows: (rows: string[]) => void;
}

export function SlotInput({
  slot: { takes, text },
  index,
  isActive,
  onFocus,
  onChange,
  onEnter,
  onPasteRows,
}: Props): ReactElement {
  const say = useSay();
  const [first = 'row'] = takes;
  const label = takes.map((kind) => say(SLOT_NAMES[kind])).join(' / ');
  const shown = AXES[text] ? say(AXES[text]).replace('the ', '') : text;
  const placeholder = takes.length > 1 ? '' : (EXAMPLES[first] ?? label);

  // A field would run the lines together.
  function pasteRows(event: ClipboardEvent): void {
    const rows = event.clipboardData
      .getData('text')
      .split(/[\r\n]+/)
      .filter((row) => row.trim());
    if (rows.length < 2) return;
    event.preventDefault();
    onPasteRows(rows);
  }

  return (
    <input
      className={`input slot ${first}`}
      type="text"
      enterKeyHint="done"
      autoComplete="off"
      autoCapitalize="off"
      autoCorrect="off"
      spellCheck={false}
      style={{ width: `${Math.max(shown.length, placeholder.length, 2) + 3}ch` }}
      aria-label={label}
      placeholder={placeholder}
      data-slot={index}
      data-active={isActive || undefined}
      value={shown}
      onFocus={onFocus}
      onChange={(event) => onChange(event.target.value)}
      onKeyDown={(event) => isEnter(event) && (event.preventDefault(), onEnter())}
      onPaste={pasteRows}
    />
  );
}
