import { useEffect, type RefObject } from 'react';
import { startClock } from '../browser/clock';
import { shortcutKey } from '../browser/keys';
import { useProfile } from '../reader/profile';
import { KEYS, type Controls } from './controls';
import { TICK } from './game/rules';
import { advance, pause, play, putBack, restart, useArena } from './store';

const within = ({ target }: Event, selector: string): boolean =>
  target instanceof Element && target.closest(selector) !== null;

const isUndo = (event: KeyboardEvent): boolean =>
  (event.ctrlKey || event.metaKey) &&
  !event.shiftKey &&
  shortcutKey(event) === 'z' &&
  !within(event, 'dialog');

function commandFor(event: KeyboardEvent): (() => void) | undefined {
  const isPlaying = useArena.getState().phase === 'playing';
  if (event.key === 'Escape') return isPlaying ? pause : undefined;
  if (event.key === 'Enter') return isPlaying || within(event, 'a, button, .handle') ? undefined : play;
  // Letters can be switched off, for those who dictate; with the focus on the board they are meant.
  if (!useProfile.getState().letterKeys && !within(event, '.arena-board')) return undefined;
  const key = shortcutKey(event);
  if (key === 'p') return isPlaying ? pause : play;
  if (key === 'v') return () => useArena.setState(({ xray }) => ({ xray: !xray }));
  return key === 'r' ? restart : undefined;
}

/** Runs the clock and listens to the keys. The clock exists only during play. */
export function usePlay(controls: Controls, board: RefObject<HTMLElement | null>): void {
  const phase = useArena((state) => state.phase);
  const isPlaying = phase === 'playing';
  const speed = useArena((state) => Number(state.speed));

  useEffect(() => {
    if (!isPlaying) return undefined;
    return startClock((1000 * TICK) / speed, (ticks) => advance(ticks, controls.read()));
  }, [isPlaying, speed, controls]);

  useEffect(() => {
    controls.letGo();
    // The card over the board takes the focus with it when it goes.
    const isLost = phase === 'paused' && document.activeElement === document.body;
    if (phase === 'playing' || isLost) board.current?.focus({ preventScroll: true });
    if (phase === 'playing') board.current?.scrollIntoView({ block: 'nearest' });
  }, [phase, controls, board]);

  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      if (isUndo(event)) putBack();
      if (event.ctrlKey || event.metaKey || event.altKey || within(event, 'dialog, select')) return;
      const now = useArena.getState().phase;
      const pressesButton = event.code === 'Space' && within(event, 'button');
      // Keys still held as the game ends must not scroll the result away.
      const isOurs = now === 'playing' || (now === 'over' && within(event, '.arena-board'));
      if (event.code in KEYS && isOurs && !pressesButton) {
        event.preventDefault();
        // Steering goes by place, and a layout may have a command's letter there.
        return controls.press(event.code);
      }
      const command = commandFor(event);
      if (!command) return;
      event.preventDefault();
      if (!event.repeat) command();
    }

    const listening = new AbortController();
    const options = { signal: listening.signal };
    window.addEventListener('keydown', onKeyDown, options);
    window.addEventListener('keyup', (event) => controls.release(event.code), options);
    // Nobody should lose a heart while looking elsewhere.
    window.addEventListener('blur', pause, options);
    document.addEventListener('visibilitychange', pause, options);
    document.addEventListener('focusin', (event) => within(event, '.arena') || pause(), options);
    return () => {
      listening.abort();
      pause();
    };
  }, [controls]);
}
