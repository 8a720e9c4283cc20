import { useState } from 'react';
import { sameAnswer, type Answer } from '../../derivation/answer';
import type { Ask, Query } from '../../derivation/ask';
import { markBlanks } from '../../practice/blanks';
import { markAnswer, markText, type Marking } from '../../practice/marking';
import { useProfile } from '../../reader/profile';
import { initialScene } from '../../scene/fields';
import { applyChanges } from '../../scene/limits';
import { placedAnswer, placedFields, type Placed } from './placed';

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
  /** Which ask this is. A new key starts afresh, where a drag only changes the numbers. */
  readonly key: unknown;
  /** How it stood when the learner last left it. */
  readonly saved?: { readonly ending?: Ending; readonly misses?: number; readonly texts?: readonly string[] };
  /** Called for each answer that costs an attempt, with the number of wrong ones before it. */
  readonly onAnswer?: (marking: Marking, missesBefore: number, texts: readonly string[]) => void;
  readonly onEnd?: (ending: Ending) => void;
}

const isFree = ({ outcome }: Marking): boolean => outcome === 'unreadable' || outcome === 'wrongForm';

export function useAttempt(ask: Ask, { key, saved, onAnswer, onEnd }: AttemptOptions): Attempt {
  const fresh = (): State => ({
    key,
    ending: saved?.ending,
    texts: saved?.texts ?? [],
    misses: saved?.misses ?? 0,
    placed: initialScene(placedFields),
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

  function submit(mark: (query: Query) => Marking): void {
    if (ending || ask.kind === 'do') return;
    const result = mark(ask);
    change({
      marked: { marking: result, against: ask.answer },
      misses: misses + Number(result.outcome === 'wrong'),
    });
    if (isFree(result)) return;
    onAnswer?.(result, misses, texts);
    if (result.outcome !== 'wrong') end('right');
  }

  function markGiven(query: Query): Marking {
    if (query.kind === 'place') return markAnswer(query, placedAnswer(query, placed));
    return query.kind === 'fill'
      ? markBlanks(query, texts, useProfile.getState().letters)
      : markText(query, texts[0] ?? '');
  }

  return {
    ask,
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
    place: (changes) =>
      setState((old) => ({ ...old, placed: applyChanges(placedFields, old.placed, changes) as Placed })),
    choose: (value) => submit((query) => markAnswer(query, { kind: 'choice', value })),
    check: () => submit(markGiven),
    end,
  };
}
