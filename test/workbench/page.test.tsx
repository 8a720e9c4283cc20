import { act, cleanup, fireEvent, render, screen, within } from '@testing-library/react';
import { afterEach, beforeAll, expect, test, vi } from 'vitest';
import { SessionContext } from '../../src/player/session/session';
import { createLessonStore } from '../../src/player/session/store';
import { chooseLanguage } from '../../src/reader/language';
import { initialScene } from '../../src/scene/fields';
import lesson from '../../src/workbench';
import { SOLVE } from '../../src/workbench/entry';

vi.mock('../../src/stage/view/useElementSize', () => ({
  useElementSize: () => ({ width: 500, height: 400 }),
}));

beforeAll(() => chooseLanguage('en'));
afterEach(cleanup);

function open(...rows) {
  const store = createLessonStore(lesson, {
    scene: { ...initialScene(lesson.fields), p: rows.join('\n') },
    concealed: false,
  });
  render(
    <SessionContext value={{ lesson, entry: SOLVE, store }}>
      <lesson.page.View />
    </SessionContext>,
  );
  return { store, rows: () => store.getState().scene.p.split('\n') };
}

const press = (name, inside = screen) => fireEvent.click(inside.getByRole('button', { name }));
const sentences = (where = '.rows > ol') => [...document.querySelectorAll(`${where} button.sentence`)];
const choose = (words) =>
  fireEvent.click(sentences('dialog').find(({ textContent }) => words.test(textContent)));
const slot = (index) => document.querySelector(`[data-slot="${index}"]`);
const type = (index, value) => fireEvent.change(slot(index), { target: { value } });
const help = () => within(document.querySelector('.slot-help'));

test('a problem is built from sentences, with a slot described in words and one tapped in the figure', () => {
  const { rows } = open();
  press('Given');
  choose(/^the circle c/);
  type(1, '(x-3)²+(y-4)²=4');
  press('Find');
  choose(/^the distance from/);
  fireEvent.focus(slot(0));
  press('Describe it…', help());
  choose(/^the center of c/);
  fireEvent.focus(slot(1));
  fireEvent.click(document.querySelector('[data-pick="xAxis"]'));
  press('Done');
  expect(rows()).toEqual(['c: (x-3)²+(y-4)²=4', 'find Distance(Center(c), xAxis)']);
});

test('other rows follow a new name, but never one that is taken', () => {
  const { rows, store } = open('A = (1, 2)', 'B = (3, 4)', 'find Midpoint(A, B)');
  fireEvent.click(sentences()[0]);
  type(0, 'B');
  press('Done');
  expect(screen.getByRole('alert').textContent).toMatch(/B is taken/);
  type(0, 'P');
  press('Done');
  expect(rows()).toEqual(['P = (1, 2)', 'B = (3, 4)', 'find Midpoint(P, B)']);
  act(() => store.getState().undo());
  expect(rows()[2]).toBe('find Midpoint(A, B)');
});

test('rows move and go, and a bare one keeps the name that it was given', () => {
  const { rows } = open('(1, 2)', '(3, 4)', '(5, 6)');
  fireEvent.click(sentences()[0]);
  press('Move down');
  expect(rows()).toEqual(['B = (3, 4)', 'A = (1, 2)', 'C = (5, 6)']);
  press('Remove this row');
  expect(rows()).toEqual(['B = (3, 4)', 'C = (5, 6)']);
});

test('pasted rows go in together, and too many are refused', () => {
  const { rows } = open();
  const paste = (text) => fireEvent.paste(slot(0), { clipboardData: { getData: () => text } });
  press('or type a row');
  paste('x=1\n'.repeat(41));
  expect(screen.getByRole('alert').textContent).toMatch(/40 rows at most/);
  paste('c: x^2+y^2=4\r\n\r\nfind Radius(c)\r\n');
  expect(rows()).toEqual(['c: x^2+y^2=4', 'find Radius(c)']);
});

test('a bad row says why and stays text, and the others keep working', () => {
  open('c: x^2+y^2=49', 'd = Circle(<img src=x>)', 'M = Midpoint(O, Z)', 'find Radius(c)');
  expect(screen.getAllByRole('alert').map(({ textContent }) => textContent)).toEqual([
    expect.any(String),
    expect.stringMatching(/Nothing is called Z/),
  ]);
  expect(document.querySelector('img')).toBeNull();
  fireEvent.click(screen.getByRole('tab', { name: 'Show the working' }));
  expect(document.querySelector('.row-note.answer').textContent).toMatch(/7/);
});

test('the answer is not on the page until it is earned or asked for', () => {
  open('A = (1, 2)', 'B = (9, 17)', 'find Distance(A, (21, 23))');
  const isThere = () => /29/.test(document.body.textContent);
  while (
    screen.queryByRole('button', { name: 'Show me' }) ||
    !screen.queryByRole('button', { name: 'See it all' })
  ) {
    expect(document.querySelector('.row-note.answer')).toBeNull();
    if (screen.queryByRole('button', { name: 'Show me' })) expect(isThere()).toBe(false);
    press(screen.queryByRole('button', { name: 'Show me' }) ? 'Show me' : 'Continue');
  }
  expect(isThere()).toBe(true);
  fireEvent.click(screen.getByRole('tab', { name: 'Check my working' }));
  expect(isThere()).toBe(false);
});

test('a condition shows live whether it holds as its unknown slides', () => {
  open('c: x^2+y^2-4x=0', 'l: y=kx+1', 'l touches c', 'find k');
  const noteAt = (value) => {
    fireEvent.change(screen.getByRole('slider'), { target: { value } });
    return document.querySelector('.row-note').textContent.trim();
  };
  expect([0, 15, 40].map(noteAt)).toEqual(['not yet: d < r', 'holds', 'not yet: d > r']);
});
