import { useEffect, useRef, type ReactElement } from 'react';
import { create } from 'zustand';
import type { Text } from '../../i18n/language';
import { Button } from '../../ui/Button';
import { useSay } from '../../ui/language';

interface Deletion {
  readonly what: Text;
  readonly restore: () => void;
}

/** Lasts until the tab is closed, so every deletion can be taken back, the latest first. */
const useDeletions = create<{ deletions: readonly Deletion[] }>(() => ({ deletions: [] }));

export function noteDeletion(deletion: Deletion): void {
  useDeletions.setState(({ deletions }) => ({ deletions: [...deletions, deletion] }));
}

export function UndoDelete(): ReactElement | null {
  const say = useSay();
  const deletions = useDeletions((state) => state.deletions);
  const latest = deletions.at(-1);
  const bar = useRef<HTMLDivElement>(null);

  // The button that was pressed has gone with what it deleted.
  useEffect(() => {
    if (latest && document.activeElement === document.body)
      bar.current?.querySelector('button')?.focus({ preventScroll: true });
  }, [latest]);

  if (!latest) return null;
  const undo = (): void => {
    latest.restore();
    useDeletions.setState({ deletions: deletions.slice(0, -1) });
  };
  return (
    <div ref={bar} className="notice undo-bar" role="alert">
      <div>{say({ en: `Deleted ${latest.what.en}.`, zh: `已删除${latest.what.zh}。` })}</div>
      <Button label={{ en: 'Undo', zh: '撤销' }} icon="undo" action={undo} />
    </div>
  );
}
