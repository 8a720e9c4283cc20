import { act, cleanup, fireEvent, render, screen } from '@testing-library/react';
import { afterEach, beforeAll, expect, test, vi } from 'vitest';
import { Slide } from '../../src/player/present/Slide';
import { stepDeck } from '../../src/player/present/stepping';
import { positionFromQuery } from '../../src/player/session/position';
import { SessionContext } from '../../src/player/session/session';
import { createLessonStore } from '../../src/player/session/store';
import { chooseLanguage } from '../../src/reader/language';
import lesson from '../../src/workbench';
import { SOLVE } from '../../src/workbench/entry';

vi.mock('../../src/stage/view/useElementSize', () => ({
  useElementSize: () => ({ width: 500, height: 400 }),
}));

beforeAll(() => chooseLanguage('en'));
afterEach(cleanup);

const p = 'c: x^2+y^2-6x+8y-11=0\nfind Center(c)\nfind Radius(c)';
const SLIP = ['x^2-6x+y^2+8y=11', '(x-3)^2+(y+4)^2=11', 'center (3,-4)', 'r=√11'];

function open(lines: string[], View = lesson.page.View) {
  const store = createLessonStore(
    lesson,
    positionFromQuery(lesson, { p, w: lines.join('\n'), tab: 'check' }).position,
  );
  const session = { lesson, entry: SOLVE, store };
  render(
    <SessionContext value={session}>
      <View />
    </SessionContext>,
  );
  return { session, kept: () => store.getState().scene.w.split('\n') };
}

const field = (line: number) => screen.getByLabelText(new RegExp(`^Line ${line}(:|$)`));
const marks = () =>
  [...document.querySelectorAll<HTMLElement>('[data-mark]')].map(({ dataset }) => dataset.mark);
const spoken = () => document.querySelector('.check-working [aria-live]').textContent;
const paste = (line: number, text: string) =>
  fireEvent.paste(field(line), { clipboardData: { getData: () => text } });

function enter(line: number, value: string) {
  act(() => field(line).focus());
  fireEvent.change(field(line), { target: { value } });
  fireEvent.keyDown(field(line), { key: 'Enter' });
}

test('pasted lines are marked, the slip is named and drawn, and mending it marks the rest again', () => {
  const { kept } = open([]);
  paste(1, `${SLIP.join('\r\n\r\n')}\r\n`);
  expect(kept()).toEqual(SLIP);
  expect(marks()).toEqual(['right', 'wrong', 'right', 'follows']);
  expect(spoken()).toMatch(/^Line 2: wrong\. .*left side only.*Still to find: the radius/);
  expect(field(4).getAttribute('aria-label')).toBe('Line 4: follows from line 2');
  expect(document.querySelector('[data-mark=wrong] .formula').getAttribute('data-tex')).toMatch(
    /slip\}\{.*11/,
  );
  expect(document.querySelector('.wrong-answer circle')).not.toBeNull();

  enter(2, '(x-3)^2+(y+4)^2=36');
  expect(marks()).toEqual(['right', 'right', 'right', 'wrong']);
  enter(4, 'r=6');
  expect(spoken()).toMatch(/answers the question/);
  expect(document.activeElement).toBe(field(5));
});

test('Enter makes room below a line, and Backspace takes an empty one away', () => {
  const { kept } = open(['r=6', 'center (3,-4)']);
  enter(1, 'r=6');
  enter(2, 'r^2=36');
  expect(kept()).toEqual(['r=6', 'r^2=36', 'center (3,-4)']);
  act(() => field(1).focus());
  fireEvent.change(field(1), { target: { value: '' } });
  fireEvent.keyDown(field(1), { key: 'Backspace' });
  expect(kept()).toEqual(['r^2=36', 'center (3,-4)']);
});

test('a hint starts from the student’s own lines, and gives the step only when asked again', () => {
  open(['(x-3)^2+(y+4)^2=36', 'center (3,-4)']);
  fireEvent.click(screen.getByRole('button', { name: 'Hint' }));
  expect(document.querySelector('.hint').textContent).toMatch(/radius/i);
  expect(document.querySelector('.hint').textContent).not.toMatch(/= 6/);
  fireEvent.click(screen.getByRole('button', { name: 'Show me' }));
  expect(document.querySelector('.hint').textContent).toMatch(/= 6/);
});

test('a paste past the limit is refused, and the lines stay', () => {
  const { kept } = open(['r=6']);
  paste(2, 'r=6\n'.repeat(60));
  expect(spoken()).toMatch(/61 lines, and only 60/);
  expect(kept()).toEqual(['r=6']);
});

test('presented, the lines come bare, and each press marks one more', () => {
  const { session } = open(SLIP, () => <Slide isAnswered={false} />);
  expect(document.querySelectorAll('.own-line')).toHaveLength(4);
  expect(marks()).toEqual([]);
  expect(document.querySelector('[data-tex*=slip]')).toBeNull();
  for (const _ of [1, 2]) act(() => void stepDeck(session, [undefined, () => {}]).forward());
  expect(marks()).toEqual(['right', 'wrong']);
  expect(positionFromQuery(lesson, { p, w: SLIP.join('\n'), tab: 'check', step: 'line-2' }).problems).toEqual(
    [],
  );
});
