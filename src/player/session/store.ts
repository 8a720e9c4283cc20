import { createStore, type StoreApi } from 'zustand';
import { initialScene, type Changes, type Scene } from '../../scene/fields';
import { applyChanges } from '../../scene/limits';
import { changedFields, sameScene } from '../../scene/link';
import { TICK, type Lesson } from '../../lesson/lesson';
import type { Position } from '../../lesson/working';

const MOST_UNDOS = 200;

const TICKS_IN_A_STEP = 10;

export interface LessonState extends Position {
  /** What Reset returns to, where a teacher saved the scene. */
  readonly saved?: Scene;
  readonly past: readonly Scene[];
  readonly future: readonly Scene[];
  /** The scene at the start of the drag or held key that is going on. */
  readonly gestureFrom?: Scene;
  /** The fields that the reader has changed since a link, a preset or the history gave the scene. */
  readonly edited: readonly string[];
  /** Counts the times that the whole scene was replaced. Each ends a drag and fits the view. */
  readonly framing: number;
  readonly playing: boolean;
  /** Counts the ticks of motion. A change that comes with a new count is not the reader's. */
  readonly ticks: number;

  readonly edit: (changes: Changes) => void;
  readonly setGesture: (active: boolean) => void;
  readonly load: (scene: Scene) => void;
  readonly reset: () => void;
  readonly undo: () => void;
  readonly redo: () => void;
  readonly setPlaying: (playing: boolean) => void;
  readonly advance: (ticks: number) => void;
  /** Runs one frame of the motion, and stops there. */
  readonly stepOnce: () => void;
  readonly show: (changes: Partial<Omit<Position, 'scene'>>) => void;
}

export type LessonStore = StoreApi<LessonState>;

/** Whether the reader made this scene, rather than a link or a preset. */
export const isHandmade = ({ edited }: LessonState): boolean => edited.length > 0;

/** Asking first hides the verdict in its own way, so the two are never on together. */
export const isAskingFirst = ({ asksFirst, concealed }: Position): boolean => !!asksFirst && !concealed;

/** The history once `from` has given way to `to`. */
function remember({ past }: LessonState, from: Scene, to: Scene): Partial<LessonState> {
  return sameScene(from, to) ? {} : { past: [...past, from].slice(-MOST_UNDOS), future: [] };
}

/** One store for each open lesson. It holds the inputs; everything else is worked out from them. */
export function createLessonStore(lesson: Lesson, start: Position, playing = false): LessonStore {
  /** Hidden fields only keep track of things, such as which vertex is chosen. To change one makes nothing. */
  function credit({ edited }: LessonState, from: Scene, to: Scene): Pick<LessonState, 'edited'> {
    const changed = changedFields(from, to).filter((name) => !lesson.fields[name]?.hidden);
    return { edited: [...new Set([...edited, ...changed])] };
  }

  const afterTick = (scene: Scene): Scene =>
    applyChanges(lesson.fields, scene, lesson.motion?.advance(scene, TICK) ?? {});

  return createStore<LessonState>((set, get) => ({
    ...start,
    past: [],
    future: [],
    edited: [],
    framing: 0,
    playing,
    ticks: 0,

    edit(changes) {
      const state = get();
      const limited = applyChanges(lesson.fields, state.scene, changes);
      const scene = lesson.reconcile?.(limited, state.scene, state.gestureFrom) ?? limited;
      if (sameScene(scene, state.scene)) return;
      // Taking hold of what moves by itself stops it.
      const takesOver = Object.keys(lesson.motion?.advance(state.scene, TICK) ?? {}).some(
        (name) => name in changes,
      );
      set({
        scene,
        ...credit(state, state.scene, scene),
        playing: state.playing && !takesOver,
        ...(state.gestureFrom ? {} : remember(state, state.scene, scene)),
      });
    },

    setGesture(active) {
      const state = get();
      const finished = state.gestureFrom && remember(state, state.gestureFrom, state.scene);
      set({ ...finished, gestureFrom: active ? state.scene : undefined });
    },

    load(scene) {
      get().setGesture(false);
      set((state) => ({
        ...remember(state, state.scene, scene),
        scene,
        edited: [],
        playing: false,
        framing: state.framing + 1,
      }));
    },

    reset() {
      const kept = Object.entries(get().scene).filter(([name]) => lesson.keptOnReset?.includes(name));
      get().load(get().saved ?? { ...initialScene(lesson.fields), ...Object.fromEntries(kept) });
    },

    undo() {
      const { scene, past, future, gestureFrom } = get();
      const previous = past.at(-1);
      if (previous && !gestureFrom)
        set({
          scene: previous,
          past: past.slice(0, -1),
          future: [scene, ...future],
          edited: [],
          playing: false,
        });
    },

    redo() {
      const { scene, past, future, gestureFrom } = get();
      const [next, ...later] = future;
      if (next && !gestureFrom) set({ scene: next, past: [...past, scene], future: later, edited: [] });
    },

    // Where the motion is paused is the reader's choice.
    setPlaying: (isPlaying) =>
      set((state) => ({
        playing: isPlaying,
        ...(state.playing && !isPlaying && credit(state, state.scene, afterTick(state.scene))),
      })),

    advance(ticks) {
      let { scene } = get();
      for (let done = 0; done < ticks; done++) scene = afterTick(scene);
      set((state) => ({
        scene,
        ticks: state.ticks + ticks,
        // Holding a handle while time passes is not yet an edit to undo.
        gestureFrom: state.gestureFrom === state.scene ? scene : state.gestureFrom,
      }));
    },

    stepOnce() {
      const { scene, advance } = get();
      advance(lesson.motion?.ticksInStep?.(scene) ?? TICKS_IN_A_STEP);
      set((state) => ({ playing: false, ...credit(state, scene, state.scene) }));
    },

    // Numbers must hold still to be read.
    show(changes) {
      const [{ scene }, rest] = [get(), lesson.motion?.rest];
      const still = { playing: false, scene: rest ? applyChanges(lesson.fields, scene, rest) : scene };
      set({ ...changes, ...('step' in changes && still) });
    },
  }));
}
