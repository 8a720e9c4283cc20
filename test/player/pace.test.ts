import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import lesson from '../../src/lessons/rectangle';
import { vector } from '../../src/math/vector';
import { followerOf } from '../../src/player/session/pace';
import { createLessonStore } from '../../src/player/session/store';
import { initialScene } from '../../src/scene/fields';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function open() {
  const store = createLessonStore(lesson, { scene: initialScene(lesson.fields), concealed: false });
  const follower = followerOf(store);
  /** Returns the x that is then shown beside the figure. */
  const moveTo = (x) => (store.getState().edit({ center: vector(x, 0) }), shown());
  const shown = () => Number(follower.getState().scene.center.x);
  return { ...store.getState(), moveTo, shown };
}

test('every edit at rest is shown, and every sixteenth move of a drag', () => {
  const { moveTo, setGesture } = open();
  expect([1, 2].map(moveTo)).toEqual([1, 2]);
  setGesture(true);
  const places = Array.from({ length: 17 }, (_, index) => 3 + index);
  expect(places.map(moveTo)).toEqual([...Array(15).fill(2), 18, 18]);
});

test.each([
  ['the drag ends', ({ setGesture }) => setGesture(false)],
  ['the pointer rests', () => vi.advanceTimersByTime(300)],
  ['the verdict is hidden', ({ show }) => show({ concealed: true })],
])('the last move is shown when %s', (_, act) => {
  const lab = open();
  lab.setGesture(true);
  expect(lab.moveTo(8)).toBe(3);
  act(lab);
  expect(lab.shown()).toBe(8);
});
