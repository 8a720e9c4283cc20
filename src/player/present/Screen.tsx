import { use, useEffect, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { currentAddress, editQuery } from '../../browser/address';
import { focusHeading } from '../../browser/focus';
import { enterFullScreen, leaveFullScreen } from '../../browser/fullScreen';
import { setMode } from '../../browser/mode';
import { usePageClass } from '../../browser/usePageClass';
import type { Setting } from '../../lesson/entry';
import { ALL_STEPS } from '../../lesson/working';
import { useSay } from '../../reader/language';
import { setPreference, useProfile } from '../../reader/profile';
import { useElementSize } from '../../stage/view/useElementSize';
import { Button } from '../../ui/controls/Button';
import { termHighlight } from '../../ui/formula/termHighlight';
import { SessionContext } from '../session/session';
import { NotesDialog, ShareDialog } from '../teach/dialogs';
import { ANSWER, END, present, type Deck } from './deck';
import { EndSlide } from './EndSlide';
import { KeyList } from './KeyList';
import { Ink } from './pen/Ink';
import { PenTools } from './pen/PenTools';
import { clearInk, putPenAway, togglePen, undoInk, usePen, type Sheet } from './pen/strokes';
import { Progress } from './Progress';
import { useAddressed, type Addressed } from './useAddressed';
import { useClicker, type Command } from './useClicker';
import './presenter.css';

/** The figure is drawn as if the screen were this size, and enlarged with the type to fill it. */
const DESIGN_SIZE = { width: 760, height: 490 };

type Commands = Partial<Record<Exclude<Command, number>, () => void>>;

interface Props {
  readonly setting: Setting;
  readonly deck: Deck;
  readonly slide: Addressed;
  /** Tells one figure of a scene from another, so that each has its own ink. */
  readonly page?: string;
  /** The keys, and the buttons, that only this kind of show has. */
  readonly commands?: Commands;
  readonly controls?: ReactNode;
  readonly more?: ReactNode;
  readonly figure?: (magnify: number) => ReactNode;
  /** For a show that has no page behind it. */
  readonly onLeave?: () => void;
  readonly children: ReactNode;
}

function stopPresenting(): void {
  leaveFullScreen();
  putPenAway();
  editQuery(({ slide: _slide, screen: _screen, ...query }) => query);
  flushSync(() => setMode(undefined));
  focusHeading();
}

/** What every show has: the clicker, the bar, the pen, the blank screen, and the way from scene to scene. */
export function Screen(props: Props): ReactElement {
  const { setting, deck, page = '', commands, controls, more, figure, onLeave, children } = props;
  const { previous, next, place } = setting;
  const [slide, setSlide] = props.slide;
  const say = useSay();
  const session = use(SessionContext);
  const characters = useProfile((profile) => profile.characters);
  const hasPen = usePen((pen) => pen.isOn);
  const [screen, setScreen] = useAddressed('screen');
  const [open, setOpen] = useState<'keys' | 'notes' | 'share'>();
  const element = useRef<HTMLDivElement>(null);
  const { width, height } = useElementSize(element) ?? DESIGN_SIZE;
  const magnify = Math.max(1, Math.min(width / DESIGN_SIZE.width, height / DESIGN_SIZE.height));
  const [isBlank, isOver] = [screen === 'blank', slide === END];
  const sheet: Sheet = { page: `${currentAddress().slug} ${page} ${isOver}`, slide: `${deck.index}` };
  const close = (): void => setOpen(undefined);
  useEffect(focusHeading, [isOver]);
  usePageClass('presenting');

  function leave(): void {
    stopPresenting();
    onLeave?.();
  }

  function forward(): void {
    if (isOver || deck.forward()) return;
    if (next) present(next);
    else setSlide(END);
  }

  function back(): void {
    if (isOver) setSlide(ANSWER);
    else if (!deck.back() && previous)
      present(previous, { step: ALL_STEPS, ...(place && { slide: ANSWER }) });
  }

  const startAgain = (): void => (place ? present({ slug: `${place.sequence.slug}/1` }) : deck.jumpTo(0));
  const notes = session?.entry.loadNotes && ((): void => setOpen('notes'));

  const obeyed: Commands = {
    ...(!isOver && commands),
    next: forward,
    back,
    first: () => deck.jumpTo(0),
    last: () => deck.jumpTo(-1),
    blank: () => setScreen('blank'),
    keys: () => setOpen('keys'),
    notes,
    characters: () => setPreference({ characters: !characters }),
    pen: togglePen,
    undoInk: () => undoInk(sheet),
    clearInk: () => clearInk(sheet),
  };
  useClicker((command) => {
    if (command === 'fullScreen') enterFullScreen();
    else if (isBlank) setScreen(undefined);
    else if (typeof command === 'number') deck.jumpTo(command - 1);
    else obeyed[command]?.();
  });

  const hasFigure = figure && !isOver;
  const looks = [
    'presenter',
    !hasFigure && 'words-only',
    !characters && 'no-characters',
    hasPen && 'with-pen',
  ];
  return (
    <div
      ref={element}
      className={looks.filter(Boolean).join(' ')}
      style={{ fontSize: `${magnify}rem` }}
      {...termHighlight}
    >
      <Ink sheet={sheet} screen={element} size={{ width, height }}>
        {hasFigure && <div className="sandbox">{figure(magnify)}</div>}
      </Ink>
      {isOver ? <EndSlide place={place} onAgain={startAgain} onLeave={leave} /> : children}
      <div className="presenter-bar">
        <Button label={{ en: 'Back', zh: '上一步' }} icon="back" iconOnly action={back} />
        <Button
          label={{ en: 'Next', zh: '下一步' }}
          icon="forward"
          look="primary"
          disabled={isOver}
          action={forward}
        />
        <Progress deck={deck} />
        {hasPen ? <PenTools sheet={sheet} /> : !isOver && controls}
        <div>
          <Button
            label={{ en: 'Pen', zh: '画笔' }}
            icon="pen"
            iconOnly
            look="quiet"
            pressed={hasPen}
            action={togglePen}
          />
          {!isOver && more}
          {session && (
            <Button
              label={{ en: 'Share', zh: '分享' }}
              icon="share"
              iconOnly
              look="quiet"
              action={() => setOpen('share')}
            />
          )}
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
      {isBlank && (
        <button
          type="button"
          className="blank"
          aria-label={say({ en: 'Show the lesson again', zh: '恢复显示' })}
          onClick={() => setScreen(undefined)}
        />
      )}
      {open === 'keys' && <KeyList onClose={close} onNotes={notes} />}
      {open === 'notes' && <NotesDialog onClose={close} />}
      {open === 'share' && <ShareDialog onClose={close} />}
    </div>
  );
}
