import { useState, type ReactElement } from 'react';
import { createPortal, flushSync } from 'react-dom';
import { Button } from '../../ui/controls/Button';
import { Dialog } from '../../ui/controls/Dialog';
import { enterFullScreen } from '../../browser/fullScreen';
import { useHeaderSlot } from '../../ui/controls/headerSlot';
import { setMode } from '../../browser/mode';
import { stepToPresent } from '../../lesson/working';
import { useSession } from '../session/session';
import { ConcealButton } from './ConcealButton';
import { AddSceneDialog, NotesDialog, ShareDialog } from './dialogs';

const PRESENT = { en: 'Present', zh: '演示' };

/** Share, and what a teacher does with the open lesson. */
export function LessonActions(): ReactElement | null {
  const { entry, lesson, store } = useSession();
  const [open, setOpen] = useState<'menu' | 'notes' | 'share' | 'add'>();
  const slot = useHeaderSlot((state) => state.slot);
  const close = (): void => setOpen(undefined);

  function present(): void {
    const step = stepToPresent(lesson, store.getState());
    if (step !== store.getState().step) store.getState().show({ step });
    enterFullScreen();
    setMode('present');
  }

  function printHandout(): void {
    flushSync(close);
    print();
  }

  const actions = (
    <>
      <Button label={PRESENT} icon="present" className="roomy-only" action={present} />
      <Button
        label={{ en: 'Share', zh: '分享' }}
        icon="share"
        className="shrinks"
        action={() => setOpen('share')}
      />
      <Button
        label={{ en: 'For teachers', zh: '教师工具' }}
        icon="more"
        className="shrinks"
        action={() => setOpen('menu')}
      />
      {open === 'menu' && (
        <Dialog title={{ en: 'For teachers', zh: '教师工具' }} onClose={close}>
          <div className="action-menu">
            <Button label={PRESENT} icon="present" action={present} />
            <ConcealButton onDone={close} />
            {entry.loadNotes && (
              <Button
                label={{ en: 'Teaching notes', zh: '教学建议' }}
                icon="notes"
                action={() => setOpen('notes')}
              />
            )}
            <Button
              label={{ en: 'Add to my lessons', zh: '加入我的课件' }}
              icon="plus"
              action={() => setOpen('add')}
            />
            <Button label={{ en: 'Print a handout', zh: '打印讲义' }} icon="print" action={printHandout} />
            {entry.loadQuestions && (
              <Button
                label={{ en: 'Make a worksheet', zh: '生成练习卷' }}
                icon="notes"
                action={`#/worksheet?topics=${entry.slug}`}
              />
            )}
          </div>
        </Dialog>
      )}
      {open === 'notes' && <NotesDialog onClose={close} />}
      {open === 'share' && <ShareDialog onClose={close} />}
      {open === 'add' && <AddSceneDialog onClose={close} />}
    </>
  );
  return slot && createPortal(actions, slot);
}
