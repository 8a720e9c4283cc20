import { useState, type ReactElement } from 'react';
import type { Text } from '../../i18n/language';
import { markAnswer, markText, readAnswer, type Marking } from '../../practice/marking';
import type { Question } from '../../practice/question';
import { Button } from '../../ui/controls/Button';
import { useSay } from '../../reader/language';
import { MathInput } from '../../ui/formula/MathInput';
import { Prose } from '../../ui/formula/Prose';

export const CHECK: Text = { en: 'Check', zh: '检查' };

interface Props {
  readonly question: Question;
  readonly marking?: Marking;
  readonly closed: boolean;
  readonly onMark: (marking: Marking) => void;
}

export function TypedAnswer({ question, marking, closed, onMark }: Props): ReactElement {
  const [text, setText] = useState('');
  const [checked, setChecked] = useState<string>();

  function check(): void {
    if (closed) return;
    setChecked(text);
    onMark(markText(question, text));
  }

  return (
    <div className="typed-answer">
      <MathInput
        label={{ en: 'Answer', zh: '答案' }}
        text={text}
        placeholder={question.answer.kind === 'point' ? '(x, y)' : undefined}
        reading={readAnswer(question, text)}
        problem={marking?.outcome === 'unreadable' && checked === text ? marking.error : undefined}
        readOnly={closed}
        onChange={setText}
        onEnter={check}
      />
      <Button label={CHECK} look={closed ? undefined : 'primary'} disabled={closed} action={check} />
    </div>
  );
}

export function ChosenAnswer({ question, marking, closed, onMark }: Props): ReactElement {
  const say = useSay();
  const chosen = marking && 'given' in marking ? marking.given?.value : undefined;
  return (
    <div className="row" role="group" aria-label={say({ en: 'Answer', zh: '答案' })}>
      {Object.entries(question.options ?? {}).map(([value, label]) => (
        <button
          key={value}
          type="button"
          className="button"
          aria-pressed={value === chosen}
          aria-disabled={(closed && value !== chosen) || undefined}
          onClick={() => closed || onMark(markAnswer(question, { kind: 'choice', value }))}
        >
          <span>
            <Prose text={label} />
          </span>
        </button>
      ))}
    </div>
  );
}
