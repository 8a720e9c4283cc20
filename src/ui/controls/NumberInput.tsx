import { useId, useState, type KeyboardEvent, type ReactElement } from 'react';
import type { Text } from '../../i18n/language';
import type { SurdLike } from '../../math/surd';
import { plain } from '../../notation/plain';
import type { Term } from '../../notation/terms';
import type { Parsed, ValueProblem } from '../../scene/values';
import { isEnter } from '../../browser/keys';
import { useSay } from '../../reader/language';
import { explainProblem } from '../../scene/problemText';

interface Props<Value> {
  readonly label: Text;
  readonly value: SurdLike;
  readonly term?: Term;
  readonly parse: (text: string) => Parsed<Value>;
  readonly onCommit: (value: Value) => void;
}

interface Draft {
  readonly text: string;
  /** The value that it was typed over. Once that changes from outside, the draft is stale. */
  readonly over: string;
  readonly problem?: ValueProblem;
}

/**
 * A number that is typed. What is typed stays as it is until Enter or leaving the field, and an
 * impossible value only gets its reason. It is a text field: iOS number pads have no minus.
 */
export function NumberInput<Value>({ label, value, term, parse, onCommit }: Props<Value>): ReactElement {
  const say = useSay();
  const id = useId();
  const shown = plain(value);
  const [draft, setDraft] = useState<Draft>();
  if (draft && draft.over !== shown) setDraft(undefined);

  function commit(): void {
    if (!draft) return;
    const parsed = parse(draft.text);
    setDraft(parsed.problem && { ...draft, problem: parsed.problem });
    if (!parsed.problem) onCommit(parsed.value);
  }

  function handleKey(event: KeyboardEvent): void {
    if (isEnter(event)) commit();
    if (event.key === 'Escape' && !event.nativeEvent.isComposing) setDraft(undefined);
  }

  const text = draft?.text ?? shown;
  return (
    <>
      <input
        className="input number-input"
        style={{ width: `calc(${Math.min(Math.max(text.replaceAll('√', '  ').length, 3), 12)}ch + 1.2rem)` }}
        type="text"
        enterKeyHint="done"
        autoComplete="off"
        autoCapitalize="off"
        spellCheck={false}
        data-term={term}
        aria-label={say(label)}
        aria-invalid={draft?.problem ? true : undefined}
        aria-describedby={draft?.problem && id}
        value={text}
        onChange={(event) => setDraft({ text: event.target.value, over: shown })}
        onBlur={commit}
        onKeyDown={handleKey}
      />
      {draft?.problem && (
        <span id={id} className="problem" role="alert">
          {say({ en: `${label.en}: `, zh: `${label.zh}：` }) + say(explainProblem(draft.problem))}
        </span>
      )}
    </>
  );
}
