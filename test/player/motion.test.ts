import { afterEach, expect, test, vi } from 'vitest';
import { universal } from '../../src/i18n/language';
import { exact } from '../../src/math/fraction';
import { createLessonStore } from '../../src/player/session/store';
import { initialScene, numberField } from '../../src/scene/fields';
import { startClock } from '../../src/browser/clock';

const fields = { t: numberField(universal('t'), 0), speed: numberField(universal('speed'), 3) };
const lesson = { fields, motion: { advance: ({ t, speed }, seconds) => ({ t: t.add(speed.mul(seconds)) }) } };
const open = () => createLessonStore(lesson, { scene: initialScene(fields), concealed: false }, true);

/** Stands in for the display: `show(time)` draws one frame, if one was asked for. */
function display() {
  let waiting;
  vi.stubGlobal('requestAnimationFrame', (callback) => (waiting = callback));
  vi.stubGlobal('cancelAnimationFrame', () => (waiting = undefined));
  return (time) => waiting?.(time);
}

afterEach(() => vi.unstubAllGlobals());

test.each([7, 30, 60, 144])('two seconds at %i frames a second end in the same place', (rate) => {
  const [show, store] = [display(), open()];
  const stop = startClock(10, store.getState().advance);
  for (let frame = 0; frame <= 2 * rate; frame++) show((frame * 1000) / rate);
  stop();
  expect(Number(store.getState().scene.t)).toBe(6);
  expect(store.getState().past).toEqual([]);
});

test('no time passes in a hidden tab', () => {
  const [show, store] = [display(), open()];
  const hidden = vi.spyOn(document, 'hidden', 'get');
  const setHidden = (value) =>
    hidden.mockReturnValue(value) && document.dispatchEvent(new Event('visibilitychange'));
  const stop = startClock(10, store.getState().advance);
  [0, 100].forEach(show);
  setHidden(true);
  show(200);
  setHidden(false);
  [60_000, 60_100].forEach(show);
  stop();
  expect(store.getState().ticks).toBe(20);
});

test('taking hold of what moves pauses it, and other edits do not', () => {
  const store = open();
  store.getState().edit({ speed: exact(1) });
  expect(store.getState().playing).toBe(true);
  store.getState().edit({ t: exact(1) });
  expect(store.getState().playing).toBe(false);
});

test('turning to a step puts a replay away, and turning to a tab does not', () => {
  const replay = { ...lesson, motion: { ...lesson.motion, rest: { t: exact(0) } } };
  const store = createLessonStore(replay, { scene: initialScene(fields), concealed: false }, true);
  store.getState().advance(100);
  store.getState().show({ tab: 'code' });
  expect(Number(store.getState().scene.t)).toBe(3);
  store.getState().show({ step: 'next' });
  expect(Number(store.getState().scene.t)).toBe(0);
});
