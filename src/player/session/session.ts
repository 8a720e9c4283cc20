import { createContext, use, useEffect, useLayoutEffect, useState } from 'react';
import { useStore } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
import type { Field } from '../../scene/fields';
import { setSettled } from '../../browser/settle';
import type { LessonEntry, Setting } from '../../lesson/entry';
import type { Lesson, Solved } from '../../lesson/lesson';
import { isMoving } from './pace';
import type { LessonState, LessonStore } from './store';
import { workFrom, type Working } from '../../lesson/working';

/** An open lesson. */
export interface Session extends Setting {
  readonly entry: LessonEntry;
  readonly lesson: Lesson;
  readonly store: LessonStore;
}

export const SessionContext = createContext<Session | undefined>(undefined);

export function useSession(): Session {
  const session = use(SessionContext);
  if (!session) throw new Error('This part must be shown inside an open lesson.');
  return session;
}

/** What is read in place of the session's own store, inside `Unhurried`. */
export const PaceContext = createContext<LessonStore | undefined>(undefined);

/** With `isPrompt`, it takes every move even inside `Unhurried`. */
export function useLessonState<Slice>(select: (state: LessonState) => Slice, isPrompt = false): Slice {
  const { store } = useSession();
  return useStore(isPrompt ? store : (use(PaceContext) ?? store), select);
}

/** The state on every move. `useStore` would cost each move a second task, for its effect. */
export function useEveryMove(): LessonState {
  const { store } = useSession();
  const [, setSeen] = useState(store.getState);
  useLayoutEffect(() => {
    // oxlint-disable-next-line react/set-state-in-effect -- It may have changed since the render.
    setSeen(store.getState());
    return store.subscribe(setSeen);
  }, [store]);
  return store.getState();
}

/** The fields that have an input in the current scene. */
export function useShownFields(): [string, Field][] {
  const fields = Object.entries(useSession().lesson.fields);
  const shown = useLessonState(
    useShallow(({ scene }) =>
      fields.map(
        ([, { hidden, shownFor }]) =>
          !hidden && (!shownFor || shownFor.includes(String(scene[shownFor[0]]), 1)),
      ),
    ),
  );
  return fields.filter((_, index) => shown[index]);
}

const latest = new WeakMap<LessonStore, { readonly inputs: unknown[]; readonly working: Working }>();
const worked = new WeakMap<LessonState, Working>();
const solved = new WeakMap<LessonState, Solved>();

export function solutionAt(lesson: Lesson, state: LessonState): Solved {
  const solution = solved.get(state) ?? lesson.solve(state.scene, state.playing);
  solved.set(state, solution);
  return solution;
}

/** The current scene, worked out once however many parts of the page ask for it. */
export function currentWorking(
  { lesson, store }: Pick<Session, 'lesson' | 'store'>,
  state = store.getState(),
): Working {
  const earlier = worked.get(state);
  if (earlier) return earlier;
  const inputs = [state.scene, state.step, state.tab, state.concealed, state.playing];
  const known = latest.get(store);
  const isSame = known?.inputs.every((input, index) => input === inputs[index]);
  const working = known && isSame ? known.working : workFrom(lesson, solutionAt(lesson, state), state);
  latest.set(store, { inputs, working });
  worked.set(state, working);
  return working;
}

export const isWorked = (state: LessonState): boolean => worked.has(state);

/** The last working that any part of the page has asked for. */
export const lastWorking = (store: LessonStore): Working | undefined => latest.get(store)?.working;

export function useWorking(): Working {
  const session = useSession();
  return useLessonState((state) => currentWorking(session, state));
}

/** Something that is read from a working once for each step, and not again as a drag changes the numbers. */
export function useOnceAStep<Value>(working: Working, read: (working: Working) => Value): Value {
  const key = `${working.steps.map(({ name }) => name).join()} ${working.index} ${working.showsAll}`;
  const [known, setKnown] = useState(() => ({ key, value: read(working) }));
  if (known.key === key) return known.value;
  const value = read(working);
  setKnown({ key, value });
  return value;
}

export const usePerStep = <Value>(read: (working: Working) => Value): Value =>
  useOnceAStep(useWorking(), read);

export const allowsMotion = (): boolean => !matchMedia('(prefers-reduced-motion: reduce)').matches;

/** Lets costly updates wait while the scene is dragged or playing. */
export function useSettling(store: LessonStore): void {
  useEffect(() => {
    const unsubscribe = store.subscribe((state) => setSettled(!isMoving(state)));
    return () => {
      unsubscribe();
      setSettled(true);
    };
  }, [store]);
}
