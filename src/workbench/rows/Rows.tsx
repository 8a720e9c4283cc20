import { useRef, useState, type ReactElement, type ReactNode } from 'react';
import type { Text } from '../../i18n/language';
import { useSay } from '../../reader/language';
import type { Figure, Problem, RowError } from '../../solver';
import { Button } from '../../ui/controls/Button';
import { namesTaken } from './edits';
import { givensOffered, questionsOffered } from './offers';
import { typedRow } from './phrase';
import { kindsToSay } from './prose';
import { RowForm } from './RowForm';
import { SentenceMenu } from './SentenceMenu';
import { sentenceOf } from './sentenceOf';
import { useRowEditing } from './useRowEditing';
import { Sentence } from './Words';
import './rows.css';

const GIVEN: Text = { en: 'Given', zh: '已知' };
const FIND: Text = { en: 'Find', zh: '求' };

interface Props {
  /** The problem as it was stated. */
  readonly text: string;
  /** As it is shown, which a drag may have changed. */
  readonly problem: Problem;
  readonly figure: Figure;
  readonly errors: readonly RowError[];
  readonly onChange: (text: string) => void;
  /** Goes at the end of a row. */
  readonly note?: (row: number) => ReactNode;
}

/** A problem as sentences, each of which opens to be changed. */
export function Rows({ text, problem, figure, errors, onChange, note }: Props): ReactElement {
  const say = useSay();
  const element = useRef<HTMLDivElement>(null);
  const [menu, setMenu] = useState<'given' | 'find'>();
  const editing = useRowEditing(text, problem, onChange);
  const { draft } = editing;
  const kinds = kindsToSay({ problem, figure });
  const errorAt = (index: number): Text | undefined => errors.find(({ row }) => row === index)?.message;
  const isQuestion = (index: number): boolean => problem.rows[index]?.statement?.kind === 'question';
  const shown = problem.rows.flatMap((row, index) =>
    row.text.trim() && index !== (draft?.isNew ? draft.index : -1) ? index : [],
  );

  /** The form goes, and the focus must not go with it. */
  function leave(): void {
    element.current?.querySelector<HTMLElement>('.add-rows > button')?.focus({ preventScroll: true });
  }

  // A row does not offer itself to its own slots.
  const usable = new Map([...figure.kinds].filter(([name]) => problem.names.get(name) !== draft?.index));
  const form = draft && (
    <li key="open" className="open">
      <RowForm
        phrase={draft.phrase}
        kinds={usable}
        problem={
          draft.refusal ?? (draft.phrase === draft.saved && !draft.isNew ? errorAt(draft.index) : undefined)
        }
        onChange={editing.change}
        onPause={editing.preview}
        onDone={() => editing.finish() && leave()}
        onPasteRows={editing.paste}
      >
        <Button
          label={{ en: 'Remove this row', zh: '删除这一行' }}
          icon="trash"
          iconOnly
          look="quiet"
          action={() => [editing.remove(), leave()]}
        />
        <Button
          label={{ en: 'Move up', zh: '上移' }}
          icon="up"
          iconOnly
          look="quiet"
          disabled={draft.index === 0}
          action={() => editing.move(-1)}
        />
        <Button
          label={{ en: 'Move down', zh: '下移' }}
          icon="down"
          iconOnly
          look="quiet"
          disabled={draft.index >= problem.rows.length - 1}
          action={() => editing.move(1)}
        />
      </RowForm>
    </li>
  );

  const items = shown.map((index, place) => {
    const row = problem.rows[index];
    if (!row || index === draft?.index) return form;
    const [phrase, error] = [sentenceOf(row, kinds), errorAt(index)];
    const startsPart = place === 0 || isQuestion(index) !== isQuestion(shown[place - 1] ?? 0);
    return (
      <li key={index}>
        <span className="row-part">{startsPart && say(isQuestion(index) ? FIND : GIVEN)}</span>
        <button
          type="button"
          className="sentence"
          title={say({ en: 'Change this row', zh: '修改这一行' })}
          onClick={() => editing.open(phrase, index)}
        >
          <Sentence phrase={phrase} kinds={kinds} />
        </button>
        {error ? (
          <p className="problem" role="alert">
            {say(error)}
          </p>
        ) : (
          note?.(index)
        )}
      </li>
    );
  });

  return (
    <div ref={element} className="rows">
      {(items.length > 0 || draft) && (
        <ol aria-label={say({ en: 'The problem', zh: '题目' })}>{draft?.isNew ? [...items, form] : items}</ol>
      )}
      <div className="add-rows">
        <Button label={GIVEN} icon="plus" look="quiet" action={() => editing.finish() && setMenu('given')} />
        <Button label={FIND} icon="plus" look="quiet" action={() => editing.finish() && setMenu('find')} />
        <Button
          label={{ en: 'or type a row', zh: '或直接输入一行' }}
          look="quiet"
          action={() => editing.open(typedRow(''))}
        />
      </div>
      {menu && (
        <SentenceMenu
          title={
            menu === 'given'
              ? { en: 'What is given?', zh: '已知什么？' }
              : { en: 'What is to be found?', zh: '要求什么？' }
          }
          groups={
            menu === 'given'
              ? givensOffered(figure.kinds, namesTaken(problem))
              : questionsOffered(figure.kinds)
          }
          kinds={kinds}
          onChoose={(phrase) => {
            setMenu(undefined);
            editing.open(phrase);
          }}
          onClose={() => setMenu(undefined)}
        />
      )}
    </div>
  );
}
