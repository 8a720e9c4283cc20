import { useEffect, type ReactElement, type RefObject } from 'react';
import type { StageControls } from '../../stage/view/Stage';
import { Button } from '../../ui/controls/Button';
import { isTyping, shortcutKey } from '../../browser/keys';
import { useLessonState, useSession } from '../session/session';

const ZOOM_FACTOR = 1.4;

/** Undo, redo and reset, with their usual keys; then zoom and fit. */
export function Tools({ stage }: { readonly stage: RefObject<StageControls | null> }): ReactElement {
  const { undo, redo, reset } = useSession().store.getState();
  const canUndo = useLessonState((state) => state.past.length > 0);
  const canRedo = useLessonState((state) => state.future.length > 0);

  useEffect(() => {
    function handleKey(event: KeyboardEvent): void {
      const key = shortcutKey(event);
      // Windows reports AltGr as Ctrl and Alt.
      if (
        !(event.ctrlKey || event.metaKey) ||
        event.altKey ||
        isTyping(event) ||
        (key !== 'z' && key !== 'y')
      )
        return;
      event.preventDefault();
      (key === 'y' || event.shiftKey ? redo : undo)();
    }
    window.addEventListener('keydown', handleKey);
    return () => window.removeEventListener('keydown', handleKey);
  }, [undo, redo]);

  return (
    <div className="tools">
      <div>
        <Button label={{ en: 'Undo', zh: '撤销' }} icon="undo" iconOnly disabled={!canUndo} action={undo} />
        <Button label={{ en: 'Redo', zh: '重做' }} icon="redo" iconOnly disabled={!canRedo} action={redo} />
        <Button label={{ en: 'Reset', zh: '重置' }} action={reset} />
      </div>
      <div>
        <Button
          label={{ en: 'Zoom out', zh: '缩小' }}
          icon="minus"
          iconOnly
          action={() => stage.current?.zoomBy(1 / ZOOM_FACTOR)}
        />
        <Button
          label={{ en: 'Zoom in', zh: '放大' }}
          icon="plus"
          iconOnly
          action={() => stage.current?.zoomBy(ZOOM_FACTOR)}
        />
        <Button
          label={{ en: 'Fit the view', zh: '显示全图' }}
          icon="fit"
          iconOnly
          action={() => stage.current?.fit()}
        />
      </div>
    </div>
  );
}
