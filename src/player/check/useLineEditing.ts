import {
  useRef,
  useState,
  type ComponentProps,
  type FocusEvent,
  type KeyboardEvent,
  type RefObject,
} from 'react';
import { flushSync } from 'react-dom';
import { isEnter } from '../../browser/keys';
import type { Text } from '../../i18n/language';
import { linesIn, type Checking } from './useChecking';

interface Draft {
  readonly line: number;
  readonly text: string;
}

interface LineEditing {
  readonly list: RefObject<HTMLOListElement | null>;
  /** The line that is being typed. It is marked on Enter, or when it is left. */
  readonly draft?: Draft;
  /** The lines that were written last, whose marks are spoken. */
  readonly written: readonly number[];
  readonly refusal?: Text;
  readonly inputs: () => HTMLInputElement[];
  readonly commit: () => void;
  /** For the field of a line. The one after the last is the next line's. */
  readonly fieldOf: (line: number) => ComponentProps<'input'>;
}

/** Makes a list of fields behave as one text: Enter, the arrows, Backspace, and a paste of many lines. */
export function useLineEditing({ lines, save, select }: Checking): LineEditing {
  const list = useRef<HTMLOListElement>(null);
  const [draft, setDraft] = useState<Draft>();
  const [written, setWritten] = useState<readonly number[]>([]);
  const [refusal, setRefusal] = useState<Text>();
  const inputs = (): HTMLInputElement[] => [...(list.current?.querySelectorAll('input') ?? [])];
  const focus = (line: number): void => inputs()[Math.min(line, inputs().length - 1)]?.focus();

  /** Puts these in the place of one line. */
  function write(line: number, texts: readonly string[], keepsBlanks = true): boolean {
    const all = [...lines.slice(0, line), ...texts, ...lines.slice(line + 1)];
    const refused = save(keepsBlanks ? all : all.filter((text) => text.trim()));
    setRefusal(refused);
    if (refused) return false;
    setDraft(undefined);
    setWritten(texts.flatMap((text, at) => (text.trim() ? line + at : [])));
    return true;
  }

  function writeAndGo(line: number, texts: readonly string[], to: number): void {
    if (flushSync(() => write(line, texts))) focus(to);
  }

  function onKeyDown(event: KeyboardEvent<HTMLInputElement>, line: number): void {
    const { value } = event.currentTarget;
    if (event.nativeEvent.isComposing) return;
    if (isEnter(event) && value.trim()) {
      // On a line that stands as it was, Enter makes room for one below.
      const makesRoom = value === lines[line] && line < lines.length - 1;
      writeAndGo(line, makesRoom ? [value, ''] : [value], line + 1);
    } else if (event.key === 'Backspace' && value === '' && !event.repeat)
      writeAndGo(line, [], Math.max(0, line - 1));
    else if (event.key === 'ArrowUp' || event.key === 'ArrowDown')
      focus(line + (event.key === 'ArrowUp' ? -1 : 1));
    else return;
    event.preventDefault();
  }

  function paste(input: HTMLInputElement, line: number, pasted: string): void {
    const { value, selectionStart, selectionEnd } = input;
    const whole = value.slice(0, selectionStart ?? 0) + pasted + value.slice(selectionEnd ?? 0);
    const texts = linesIn(whole).flatMap((text) => text.trim() || []);
    writeAndGo(line, texts, line + texts.length);
  }

  function leave(
    { relatedTarget, currentTarget: { value } }: FocusEvent<HTMLInputElement>,
    line: number,
  ): void {
    // Blank lines stay while the focus is in the list, or the lines would move from under it.
    const isWithin = !!list.current?.contains(relatedTarget);
    const isChanged = value.trim() !== (lines[line] ?? '').trim();
    if (isChanged || (!isWithin && lines.some((text) => !text.trim()))) write(line, [value], isWithin);
  }

  return {
    list,
    draft,
    written,
    refusal,
    inputs,
    commit: () => draft && write(draft.line, [draft.text], false),
    fieldOf: (line) => ({
      value: draft?.line === line ? draft.text : (lines[line] ?? ''),
      onChange: (event) => setDraft({ line, text: event.target.value }),
      onFocus: () => select(line),
      onBlur: (event) => leave(event, line),
      onKeyDown: (event) => onKeyDown(event, line),
      onPaste(event) {
        const pasted = event.clipboardData.getData('text');
        if (linesIn(pasted).length < 2) return;
        event.preventDefault();
        paste(event.currentTarget, line, pasted);
      },
    }),
  };
}
