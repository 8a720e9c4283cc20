import { useState } from 'react';
import { sameAnswer, type Answer } from '../../derivation/answer';
import type { Ask } from '../../derivation/ask';
import type { Marking } from '../../practice/marking';
import { placedFields, placedTexts, type Placed } from '../../practice/placed';
import type { Response } from '../../practice/response';
import { currentLetters } from '../../reader/letters';
import { initialScene } from '../../scene/fields';
import { applyChanges } from '../../scene/limits';
import type { Answering } from './answering';

/** How an ask ended: by the learner's own answer, or by Show me. */
export type Ending = 'right' | 'shown';

interface State {
  readonly key: unknown;
  readonly ending?: Ending;
  /** One for each blank, or one for a written answer. */
  readonly texts: readonly string[];
  readonly placed: Placed;
  /** The latest mark, and the right answer at the time. A drag that changes the question makes a wrong one stale. */
  readonly marked?: { readonly marking: Marking; readonly against: Answer };
  readonly misses: number;
}

/** A learner's go at one ask. */
export interface Attempt extends Pick<State, 'texts' | 'placed' | 'misses'> {
  readonly ask: Ask;
  readonly answering?: Answering;
  readonly status: Ending | 'open' | 'wrong';
  readonly isClosed: boolean;
  readonly marking?: Marking;
  readonly type: (index: number, text: string) => void;
  readonly place: (changes: Partial<Placed>) => void;
  readonly choose: (option: string) => void;
  readonly check: () => void;
  /** For Show me, and for a task that has been done. */
  readonly end: (ending: Ending) => void;
}

export interface AttemptOptions {
  /** Without it the ask is shown, but takes no answer. */
  readonly answering?: Answering;
  /** Which ask this is. A new key starts afresh, where a drag only changes the numbers. */
  readonly key: unknown;
  /** How it stood when the learner last left it. */
  readonly saved?: { readonly ending?: Ending; readonly misses?: number; readonly response?: Response };
  /** Called for each answer that costs an attempt. */
  readonly onAnswer?: (response: Response) => void;
  readonly onEnd?: (ending: Ending) => void;
  readonly onPlace?: () => void;
}

const isFree = ({ outcome }: Marking): boolean => outcome === 'unreadable' || outcome === 'wrongForm';

const UNPLACED = initialScene(placedFields) as Placed;

export function useAttempt(
  ask: Ask,
  { answering, key, saved, onAnswer, onEnd, onPlace }: AttemptOptions,
): Attempt {
  const mark = (response: Response): State['marked'] =>
    answering && ask.kind !== 'do'
      ? { marking: answering.markResponse(ask, response, currentLetters()), against: ask.answer }
      : undefined;
  const fresh = (): State => ({
    key,
    ending: saved?.ending,
    texts: saved?.response ?? [],
    misses: saved?.misses ?? 0,
    placed: (ask.kind === 'place' && saved?.response && answering?.placedFrom(saved.response)) || UNPLACED,
    marked: saved?.response && mark(saved.response),
  });
  const [stored, setState] = useState(fresh);
  const state = stored.key === key ? stored : fresh();
  if (state !== stored) setState(state);
  const change = (changes: Partial<State>): void => setState((old) => ({ ...old, ...changes }));

  const { ending, marked, texts, placed, misses } = state;
  const isCurrent =
    marked &&
    ask.kind !== 'do' &&
    (ending === 'right' || (!ending && sameAnswer(marked.against, ask.answer)));
  const marking = isCurrent ? marked.marking : undefined;

  function end(how: Ending): void {
    if (ending) return;
    change({ ending: how });
    onEnd?.(how);
  }

  function submit(response: Response): void {
    const latest = ending ? undefined : mark(response);
    if (!latest) return;
    change({ marked: latest, misses: misses + Number(latest.marking.outcome === 'wrong') });
    if (isFree(latest.marking)) return;
    onAnswer?.(response);
    if (answering?.isRight(latest.marking)) end('right');
  }

  return {
    ask,
    answering,
    status: ending ?? (marking?.outcome === 'wrong' ? 'wrong' : 'open'),
    isClosed: ending !== undefined,
    marking,
    texts,
    placed,
    misses,
    type: (index, text) =>
      change({
        texts: Object.assign([...texts], { [index]: text }),
        ...(marking?.outcome === 'unreadable' && { marked: undefined }),
      }),
    place(changes) {
      setState((old) => ({ ...old, placed: applyChanges(placedFields, old.placed, changes) as Placed }));
      onPlace?.();
    },
    choose: (value) => submit([value]),
    check: () =>
      submit(ask.kind === 'place' ? placedTexts(ask, placed) : Array.from(texts, (text) => text ?? '')),
    end,
  };
}
