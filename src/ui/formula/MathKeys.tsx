import type { ReactElement } from 'react';
import type { Text } from '../../i18n/language';
import { useSay } from '../../reader/language';
import './mathInput.css';

export type MathKey = readonly [sign: string, face: string, name: Text];

export const USUAL_KEYS: readonly MathKey[] = [
  ['²', 'x²', { en: 'Insert a square', zh: '插入平方' }],
  ['√', '√', { en: 'Insert a square root', zh: '插入根号' }],
  ['/', 'a/b', { en: 'Insert a fraction bar', zh: '插入分数线' }],
];

/** For a field that math is typed in: a phone must not correct it. */
export const AS_MATH = {
  type: 'text',
  autoComplete: 'off',
  autoCapitalize: 'off',
  autoCorrect: 'off',
  spellCheck: false,
} as const;

interface Props {
  /** The fields that the keys serve. They type into the one that has the focus, or else the first. */
  readonly inputs: () => readonly (HTMLInputElement | null)[];
  readonly keys?: readonly MathKey[];
}

/** A selection is wrapped, so that a root or a square covers all of it. */
function insert(input: HTMLInputElement, sign: string): void {
  const [start, end] = [input.selectionStart ?? input.value.length, input.selectionEnd ?? input.value.length];
  const selected = start === end ? '' : `(${input.value.slice(start, end)})`;
  input.focus();
  input.setRangeText(sign === '√' ? sign + selected : selected + sign, start, end, 'end');
  input.dispatchEvent(new Event('input', { bubbles: true }));
}

/** The signs that a phone's keyboard lacks. */
export function MathKeys({ inputs, keys = USUAL_KEYS }: Props): ReactElement {
  const say = useSay();

  function press(sign: string): void {
    const input = inputs().find((candidate) => candidate === document.activeElement) ?? inputs()[0];
    if (input) insert(input, sign);
  }

  return (
    <span className="math-keys">
      {keys.map(([sign, face, name]) => (
        <button
          key={sign}
          type="button"
          className="button quiet"
          aria-label={`${face}: ${say(name)}`}
          title={say(name)}
          // The field keeps the focus, and a phone keeps its keyboard up.
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => press(sign)}
        >
          {face}
        </button>
      ))}
    </span>
  );
}
