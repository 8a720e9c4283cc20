import { act, renderHook } from '@testing-library/react';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import rectangle from '../../src/lessons/rectangle';
import { unadjusted } from '../../src/lesson/working';
import { vector } from '../../src/math/vector';
import { useFigureWorking, useOutcome } from '../../src/player/figure/useFigureWorking';
import { SessionContext } from '../../src/player/session/session';
import { createLessonStore } from '../../src/player/session/store';
import { initialScene } from '../../src/scene/fields';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** In a drag, on a lesson that has only its first step once the center is left of the y-axis. */
function dragging(useHook = useFigureWorking) {
  const steps = vi.fn((solution) =>
    rectangle.steps(solution).slice(0, solution.scene.center.x.lt(0) ? 1 : undefined),
  );
  const solve = vi.fn(rectangle.solve);
  const lesson = { ...rectangle, steps, solve };
  const store = createLessonStore(lesson, {
    scene: initialScene(lesson.fields),
    step: 'all',
    concealed: false,
  });
  const wrapper = ({ children }) => <SessionContext value={{ lesson, store }}>{children}</SessionContext>;
  const { result } = renderHook(useHook, { wrapper });
  const { edit, setGesture, show } = store.getState();
  act(() => setGesture(true));
  vi.clearAllMocks();
  return {
    result,
    steps,
    solve,
    setGesture,
    show,
    moveTo: (x, y) => act(() => edit({ center: vector(x, y) })),
  };
}

test('the figure and the verdict follow each move without the steps being worked', () => {
  const { result, steps, moveTo } = dragging();
  moveTo(2, 7);
  expect(Number(result.current.solution.rug.distanceSquared)).toBe(25);
  expect(result.current.outcome.reason.en).toContain('25');
  expect(steps).not.toHaveBeenCalled();
});

test.each([
  ['the drag ends', ({ setGesture }) => setGesture(false)],
  ['the pointer rests', () => vi.advanceTimersByTime(300)],
])('a step that is gone leaves the figure when %s', (_, happen) => {
  const drag = dragging();
  drag.moveTo(-1, 7);
  act(() => void happen(drag));
  expect(drag.result.current.step.name).toBe('clamp');
});

test('a new verdict brings its steps at once', () => {
  const { result, steps, solve, moveTo } = dragging();
  moveTo(6, 2);
  expect(result.current.outcome.verdict).toBe('overlapping');
  expect(steps).toHaveBeenCalledOnce();
  expect(solve).toHaveBeenCalledOnce();
});

test('the badge takes a new verdict at once, and new numbers when the pointer rests', () => {
  const { result, moveTo } = dragging(() => useOutcome(unadjusted));
  moveTo(1, 7);
  expect(result.current.reason.en).not.toContain('32');
  act(() => void vi.advanceTimersByTime(300));
  expect(result.current.reason.en).toContain('32');
  moveTo(6, 2);
  expect(result.current.verdict).toBe('overlapping');
});

test('a verdict that is hidden in the same frame as a move does not show', () => {
  const { result, show, moveTo } = dragging();
  act(() => (show({ concealed: true }), void moveTo(2, 7)));
  expect(result.current).toMatchObject({ concealed: true, outcome: undefined });
});
