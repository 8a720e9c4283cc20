import { useEffect, useRef, type ReactElement } from 'react';
import { create } from 'zustand';
import { sentences, type Text } from '../../i18n/language';
import { Button } from '../../ui/controls/Button';
import { focusHeading } from '../../browser/focus';
import { useSay } from '../../reader/language';
import { isFull, useSequences } from '../../reader/sequences';
import { usePageClass } from '../../browser/usePageClass';

const NO_ROOM: Text = {
  en: 'Its lesson is now full, so Undo puts it in a new one.',
  zh: '它所在的课件已满，撤销后会放进一份新课件。',
};

interface Deletion {
  readonly what: Text;
  /** The id of the sequence that a scene goes back into. */
  readonly from?: string;
  readonly restore: () => void;
}

/** Lasts until the tab is closed, so every deletion can be taken back, the latest first. */
const useDeletions = create<{ deletions: readonly Deletion[] }>(() => ({ deletions: [] }));

export function noteDeletion(deletion: Deletion): void {
  useDeletions.setState(({ deletions }) => ({ deletions: [...deletions, deletion] }));
}

/** For a page that keeps nothing once it is left, so that what was deleted on it has nowhere to go back to. */
export function usePassingDeletions(): void {
  useEffect(() => {
    const { deletions: earlier } = useDeletions.getState();
    return () =>
      useDeletions.setState(({ deletions }) => ({
        deletions: deletions.filter((one) => earlier.includes(one)),
      }));
  }, []);
}

export function UndoDelete(): ReactElement | null {
  const say = useSay();
  const deletions = useDeletions((state) => state.deletions);
  const latest = deletions.at(-1);
  const lacksRoom = useSequences().some((sequence) => sequence.id === latest?.from && isFull(sequence));
  const bar = useRef<HTMLDivElement>(null);
  usePageClass('with-undo-bar', latest !== undefined);

  // The button that was pressed has gone with what it deleted.
  useEffect(() => {
    if (latest && document.activeElement === document.body)
      bar.current?.querySelector('button')?.focus({ preventScroll: true });
  }, [latest]);

  if (!latest) return null;
  const undo = (): void => {
    latest.restore();
    useDeletions.setState({ deletions: deletions.slice(0, -1) });
    if (deletions.length === 1) focusHeading();
  };
  const deleted = { en: `Deleted ${latest.what.en}.`, zh: `已删除${latest.what.zh}。` };
  return (
    <div ref={bar} className="notice undo-bar" role="alert">
      <div>{say(sentences(deleted, lacksRoom ? NO_ROOM : undefined))}</div>
      <Button label={{ en: 'Undo', zh: '撤销' }} icon="undo" action={undo} />
    </div>
  );
}
