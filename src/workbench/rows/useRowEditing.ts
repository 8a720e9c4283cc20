import { useState } from 'react';
import type { Text } from '../../i18n/language';
import { LIMITS, type Problem } from '../../solver';
import { rowsOf } from '../moves';
import { nameProblem, namesOf, namesTaken, withNamesKept, withRowMoved, withSentence } from './edits';
import { notationOf, slotsOf, type Phrase } from './phrase';

/** The row that is open. */
export interface Draft {
  readonly index: number;
  readonly phrase: Phrase;
  /** It has no row in the problem yet. */
  readonly isNew: boolean;
  /** The sentence as the problem has it. */
  readonly saved: Phrase;
  /** The problem's text as this draft last knew it. Undo, or an example, closes it. */
  readonly over: string;
  readonly refusal?: Text;
}

export interface RowEditing {
  readonly draft?: Draft;
  /** Opens a row, or with no `index` a new one. */
  readonly open: (phrase: Phrase, index?: number) => void;
  readonly change: (phrase: Phrase) => void;
  /** Lets the figure show a sentence that is whole, while it stays open. */
  readonly preview: () => void;
  /** Returns whether it has closed. */
  readonly finish: () => boolean;
  readonly remove: () => void;
  readonly move: (by: number) => void;
  readonly paste: (rows: readonly string[]) => void;
}

const TOO_MANY: Text = {
  en: `A problem can have ${LIMITS.rows} rows at most. Remove some, or split it in two.`,
  zh: `一道题最多 ${LIMITS.rows} 行。请删去几行，或分成两道题。`,
};

export function useRowEditing(text: string, problem: Problem, onChange: (text: string) => void): RowEditing {
  const [stored, setDraft] = useState<Draft>();
  const draft = stored?.over === text ? stored : undefined;
  const rows = rowsOf(text);

  function write(changed: readonly string[], next?: Omit<Draft, 'over'>): string {
    const over = changed.join('\n');
    if (over !== text) onChange(over);
    setDraft(next && { ...next, over });
    return over;
  }

  /** The rows with the draft in its place, or why it cannot go there. */
  function withDraft({ index, phrase, isNew, saved }: Draft): string[] | Text {
    if (!isNew && notationOf(phrase) === notationOf(saved)) return rows;
    const before = isNew ? [] : namesOf(saved);
    const others = isNew ? [...withNamesKept(rows), ''] : withNamesKept(rows);
    if (others.filter((row, at) => row.trim() || at === index).length > LIMITS.rows && isNew) return TOO_MANY;
    return nameProblem(phrase, before, namesTaken(problem)) ?? withSentence(others, index, phrase, before);
  }

  const without = ({ index }: Draft): string[] => withNamesKept(rows).filter((_, at) => at !== index);

  /** Closes the open row, and gives the rows as they then are. */
  function close(): string[] | undefined {
    if (!draft) return rows;
    const typed = slotsOf(draft.phrase).filter(({ takes }) => !takes.includes('name'));
    const isBlank = typed.length > 0 && typed.every((slot) => !slot.text.trim());
    const changed = isBlank ? without(draft) : withDraft(draft);
    if (Array.isArray(changed)) return changed === rows ? rows : withNamesKept(changed);
    setDraft({ ...draft, refusal: changed });
    return undefined;
  }

  return {
    draft,
    open(phrase, index) {
      const closed = close();
      if (!closed) return;
      // A row that was emptied has gone.
      const shift = draft && index !== undefined && index > draft.index ? closed.length - rows.length : 0;
      write(closed, {
        index: index === undefined ? closed.length : index + shift,
        phrase,
        saved: phrase,
        isNew: index === undefined,
      });
    },
    change: (phrase) => setDraft(draft && { ...draft, phrase, refusal: undefined }),
    preview() {
      if (!draft || slotsOf(draft.phrase).some((slot) => !slot.text.trim())) return;
      // A name that is half typed must not be passed on to other rows.
      const isRenamed = namesOf(draft.phrase).join() !== namesOf(draft.saved).join();
      const changed = isRenamed && !draft.isNew ? rows : withDraft(draft);
      if (Array.isArray(changed) && changed !== rows)
        write(changed, { ...draft, isNew: false, saved: draft.phrase });
    },
    finish() {
      const closed = close();
      if (closed) write(closed);
      return closed !== undefined;
    },
    remove: () => draft && write(without(draft)),
    move(by) {
      const closed = close();
      if (!draft || !closed || closed.length <= draft.index) return;
      const index = draft.index + by;
      write(withRowMoved(withNamesKept(closed), draft.index, index), {
        ...draft,
        index,
        isNew: false,
        saved: draft.phrase,
      });
    },
    paste(pasted) {
      if (!draft) return;
      const [above, below] = [rows.slice(0, draft.index), rows.slice(draft.index + 1)];
      const own = draft.isNew ? [] : rows.slice(draft.index, draft.index + 1);
      const all = [...above, ...own, ...pasted, ...below];
      if (all.length > LIMITS.rows) setDraft({ ...draft, refusal: TOO_MANY });
      else write(withNamesKept(all));
    },
  };
}
