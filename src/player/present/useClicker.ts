import { useEffect, useEffectEvent } from 'react';
import { isEnter, isTyping, shortcutKey } from '../../browser/keys';
import { useProfile } from '../../reader/profile';

export type Command =
  | 'next'
  | 'back'
  | 'first'
  | 'last'
  | 'conceal'
  | 'blank'
  | 'fullScreen'
  | 'notes'
  | 'reset'
  | 'keys'
  | 'ask'
  | 'characters'
  | 'pen'
  | 'undoInk'
  | 'clearInk'
  | number;

/** A clicker sends these wherever the focus is. Its play button sends F5 and Esc by turns. */
const ANYWHERE: Readonly<Record<string, Command>> = { PageDown: 'next', PageUp: 'back', F5: 'fullScreen' };

const MOVES: Readonly<Record<string, Command>> = {
  ArrowRight: 'next',
  ArrowDown: 'next',
  ArrowLeft: 'back',
  ArrowUp: 'back',
  Home: 'first',
  End: 'last',
};

const LETTERS: Readonly<Record<string, Command>> = {
  h: 'conceal',
  b: 'blank',
  '.': 'blank',
  '。': 'blank',
  f: 'fullScreen',
  n: 'notes',
  r: 'reset',
  q: 'ask',
  c: 'characters',
  d: 'pen',
  u: 'undoInk',
  e: 'clearInk',
  '?': 'keys',
  '？': 'keys',
};

function commandOf(event: KeyboardEvent, focusedByPointer: boolean): Command | undefined {
  const { key, target } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return undefined;
  if (document.querySelector('dialog[open]')) return key === 'F5' ? 'fullScreen' : undefined;
  if (key in ANYWHERE) return ANYWHERE[key];
  if (isTyping(event)) return undefined;

  const isOn = (selector: string): boolean => target instanceof Element && target.matches(selector);
  if (key === ' ') return isOn('button, select') && !focusedByPointer ? undefined : 'next';
  if (key in MOVES) return isOn('input, select, [data-handle]') && !focusedByPointer ? undefined : MOVES[key];
  if (!useProfile.getState().letterKeys) return undefined;
  if (/^[1-9]$/.test(key)) return Number(key);
  return LETTERS[shortcutKey(event)] ?? (event.shiftKey ? undefined : commandAt(event.code));
}

/** By place: a clicker sends a US keyboard's B or period whatever the layout, and AZERTY's digits need Shift. */
function commandAt(code: string): Command | undefined {
  if (code === 'KeyB' || code === 'Period') return 'blank';
  return /^Digit[1-9]$/.test(code) ? Number(code.at(-1)) : undefined;
}

/** Hands the keys back to the clicker, unless what was typed is refused. The field has its say first. */
function leaveField({ target }: KeyboardEvent): void {
  if (!(target instanceof HTMLInputElement) || target.closest('dialog')) return;
  setTimeout(() => target.matches('[aria-invalid="true"]') || target.blur());
}

/** Hears the presenter's keys before any handle or field does. */
export function useClicker(obey: (command: Command) => void): void {
  const onCommand = useEffectEvent(obey);
  useEffect(() => {
    // `:focus-visible` cannot tell: browsers turn it on with the first key that is pressed.
    let focusedByPointer = false;
    const onPointer = (): void => void (focusedByPointer = true);
    function onKey(event: KeyboardEvent): void {
      if (event.key === 'Tab') focusedByPointer = false;
      const command = commandOf(event, focusedByPointer);
      if (isTyping(event) && (command !== undefined || isEnter(event))) leaveField(event);
      if (command === undefined) return;
      event.preventDefault();
      onCommand(command);
    }
    window.addEventListener('pointerdown', onPointer, true);
    window.addEventListener('keydown', onKey, true);
    return () => {
      window.removeEventListener('pointerdown', onPointer, true);
      window.removeEventListener('keydown', onKey, true);
    };
  }, []);
}
