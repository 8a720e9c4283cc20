import { useEffect, useRef, useState, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import type { StageControls } from '../../stage/view/Stage';
import { useElementSize } from '../../stage/view/useElementSize';
import { Button } from '../../ui/controls/Button';
import { focusHeading } from '../../browser/focus';
import { enterFullScreen, leaveFullScreen } from '../../browser/fullScreen';
import { useSay } from '../../reader/language';
import { setMode } from '../../browser/mode';
import { termHighlight } from '../../ui/formula/termHighlight';
import { usePageClass } from '../../browser/usePageClass';
import { EquationFields } from '../fields/Equations';
import { LiveFigure } from '../figure/LiveFigure';
import { Presets } from '../fields/Presets';
import { useLessonState, useSession } from '../session/session';
import { ConcealButton } from '../teach/ConcealButton';
import { NotesDialog, ShareDialog } from '../teach/dialogs';
import { Tools } from '../figure/Tools';
import { Values } from '../fields/Values';
import { KeyList } from './KeyList';
import { Progress } from './Progress';
import { Slide } from './Slide';
import { jumpTo, stepBack, stepForward } from './stepping';
import { useClicker, type Command } from './useClicker';
import './presenter.css';

/** The figure is drawn as if the screen were this size, and enlarged with the type to fill it. */
const DESIGN_SIZE = { width: 760, height: 490 };

function leave(): void {
  leaveFullScreen();
  flushSync(() => setMode(undefined));
  focusHeading();
}

export default function Presenter(): ReactElement {
  const session = useSession();
  const { show, reset } = session.store.getState();
  const say = useSay();
  const concealed = useLessonState((state) => state.concealed);
  const [open, setOpen] = useState<'blank' | 'keys' | 'notes' | 'share'>();
  const [showsValues, setShowsValues] = useState(false);
  const stage = useRef<StageControls>(null);
  const screen = useRef<HTMLDivElement>(null);
  const { width, height } = useElementSize(screen) ?? DESIGN_SIZE;
  const magnify = Math.max(1, Math.min(width / DESIGN_SIZE.width, height / DESIGN_SIZE.height));
  const close = (): void => setOpen(undefined);
  useEffect(focusHeading, []);
  usePageClass('presenting');

  useClicker((command: Command): void => {
    if (command === 'fullScreen') enterFullScreen();
    else if (open === 'blank') close();
    else if (typeof command === 'number') jumpTo(session, command - 1);
    else if (command === 'first' || command === 'last') jumpTo(session, command === 'first' ? 0 : -1);
    else if (command === 'next') stepForward(session);
    else if (command === 'back') stepBack(session);
    else if (command === 'conceal') show({ concealed: !concealed });
    else if (command === 'reset') reset();
    else setOpen(command);
  });

  return (
    <div ref={screen} className="presenter" style={{ fontSize: `${magnify}rem` }} {...termHighlight}>
      <div className="sandbox">
        <LiveFigure controls={stage} magnify={magnify} />
        <EquationFields />
        {showsValues && (
          <div className="drawer">
            <Values />
            <Tools stage={stage} />
          </div>
        )}
      </div>
      <Slide />
      <div className="presenter-bar">
        <Button label={{ en: 'Back', zh: '上一步' }} icon="back" iconOnly action={() => stepBack(session)} />
        <Button
          label={{ en: 'Next', zh: '下一步' }}
          icon="forward"
          look="primary"
          action={() => stepForward(session)}
        />
        <Progress />
        <ConcealButton />
        <Presets />
        <div>
          <Button
            label={{ en: 'Values', zh: '数值' }}
            icon="settings"
            iconOnly
            look="quiet"
            pressed={showsValues}
            action={() => setShowsValues(!showsValues)}
          />
          <Button
            label={{ en: 'Share', zh: '分享' }}
            icon="share"
            iconOnly
            look="quiet"
            action={() => setOpen('share')}
          />
          <Button
            label={{ en: 'Keys', zh: '快捷键' }}
            icon="help"
            iconOnly
            look="quiet"
            action={() => setOpen('keys')}
          />
          <Button
            label={{ en: 'Stop presenting', zh: '结束演示' }}
            icon="close"
            iconOnly
            look="quiet"
            action={leave}
          />
        </div>
      </div>
      {open === 'blank' && (
        <button
          type="button"
          className="blank"
          aria-label={say({ en: 'Show the lesson again', zh: '恢复显示' })}
          onClick={close}
        />
      )}
      {open === 'keys' && <KeyList onClose={close} onNotes={() => setOpen('notes')} />}
      {open === 'notes' && <NotesDialog onClose={close} />}
      {open === 'share' && <ShareDialog onClose={close} />}
    </div>
  );
}
