import { createStore, type StoreApi } from 'zustand';
import { initialScene, type Scene } from '../scene/fields';
import { applyChanges } from '../scene/limits';
import { sameScene } from '../scene/link';
import type { Lesson } from './lesson';

const MOST_UNDOS = 200;

/** What a link holds. */
export interface Position {
  readonly scene: Scene;
  readonly step?: string;
  readonly tab?: string;
  readonly concealed: boolean;
}

export interface LessonState extends Position {
  readonly past: readonly Scene[];
  readonly future: readonly Scene[];
  /** The scene at the start of the drag or held key that is going on. */
  readonly gestureFrom?: Scene;
  /** Whether the reader made this scene, rather than a link or a preset. Only then can it meet a goal. */
  readonly handmade: boolean;
  /** Counts the times that the whole scene was replaced. Each ends a drag and fits the view. */
  readonly framing: number;

  readonly edit: (changes: Partial<Scene>) => void;
  readonly setGesture: (active: boolean) => void;
  readonly load: (scene: Scene) => void;
  readonly reset: () => void;
  readonly undo: () => void;
  readonly redo: () => void;
  readonly show: (changes: Partial<Omit<Position, 'scene'>>) => void;
}

export type LessonStore = StoreApi<LessonState>;

/** The history once `from` has given way to `to`. */
function remember({ past }: LessonState, from: Scene, to: Scene): Partial<LessonState> {
  return sameScene(from, to) ? {} : { past: [...past, from].slice(-MOST_UNDOS), future: [] };
}

/** One store for each open lesson. It holds the inputs; everything else is worked out from them. */
export function createLessonStore(lesson: Lesson, start: Position): LessonStore {
  return createStore<LessonState>((set, get) => ({
    ...start,
    past: [],
    future: [],
    handmade: false,
    framing: 0,

    edit(changes) {
      const state = get();
      const limited = applyChanges(lesson.fields, state.scene, changes);
      const scene = lesson.reconcile?.(limited, state.scene) ?? limited;
      if (sameScene(scene, state.scene)) return;
      set({ scene, handmade: true, ...(state.gestureFrom ? {} : remember(state, state.scene, scene)) });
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
        handmade: false,
        framing: state.framing + 1,
      }));
    },

    reset: () => get().load(initialScene(lesson.fields)),

    undo() {
      const { scene, past, future, gestureFrom } = get();
      const previous = past.at(-1);
      if (previous && !gestureFrom)
        set({ scene: previous, past: past.slice(0, -1), future: [scene, ...future], handmade: false });
    },

    redo() {
      const { scene, past, future, gestureFrom } = get();
      const [next, ...later] = future;
      if (next && !gestureFrom) set({ scene: next, past: [...past, scene], future: later, handmade: false });
    },

    show: (changes) => set(changes),
  }));
}
