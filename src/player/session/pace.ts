import { createStore } from 'zustand';
import type { LessonState, LessonStore } from './store';

/** Numbers that change more often than this cannot be read anyway. */
const MOVES_TO_A_BEAT = 16;
/** A pointer that is still for this long has stopped. A slow machine’s frame must be shorter, or it would catch up on each. */
const PAUSE_MS = 300;

export const isMoving = (state: LessonState): boolean => state.playing || state.gestureFrom !== undefined;

/** One more move of the same drag or motion. Any other change, such as hiding the verdict, cannot wait. */
const isAnotherMove = (state: LessonState, before: LessonState): boolean =>
  isMoving(state) &&
  isMoving(before) &&
  (['step', 'tab', 'concealed', 'playing'] as const).every((key) => state[key] === before[key]);

function follow(store: LessonStore): LessonStore {
  const follower = createStore(store.getState);
  let [moves, pause]: [number, ReturnType<typeof setTimeout>?] = [0];
  function catchUp(): void {
    moves = 0;
    follower.setState(store.getState(), true);
  }
  store.subscribe((state, before) => {
    clearTimeout(pause);
    if (isAnotherMove(state, before) && ++moves < MOVES_TO_A_BEAT) pause = setTimeout(catchUp, PAUSE_MS);
    else catchUp();
  });
  return follower;
}

const followers = new WeakMap<LessonStore, LessonStore>();

/** A copy of the store that takes only every few moves of a drag or a motion, and always the last. */
export function followerOf(store: LessonStore): LessonStore {
  const follower = followers.get(store) ?? follow(store);
  followers.set(store, follower);
  return follower;
}
