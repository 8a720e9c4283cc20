import { act, fireEvent, render, screen } from '@testing-library/react';
import { afterEach, expect, test, vi } from 'vitest';
import { App } from '../../src/app/App';
import { lookAround, useArena } from '../../src/arena/store';
import { currentAddress } from '../../src/browser/address';
import { formatAddress } from '../../src/scene/link';
import { addSequence, insertScene } from '../../src/reader/sequences';

afterEach(() => vi.unstubAllGlobals());

const SLOW = { timeout: 30_000 };
const find = (role, name) => screen.findByRole(role, { name }, SLOW);
const press = async (name) => fireEvent.click(await find('button', name));
const stored = () => JSON.parse(localStorage.getItem('circle-lab.sequences')).sequences;
const captions = () => stored().flatMap(({ scenes }) => scenes.map(({ caption }) => caption));

const visit = (hash) =>
  act(async () => {
    location.hash = hash;
    await new Promise((resolve) => setTimeout(resolve, 50));
  });

async function typeCaption(value) {
  await press('For teachers');
  await press('Add to my lessons');
  const field = await find('textbox', 'Caption');
  fireEvent.change(field, { target: { value } });
  return field;
}

test('a caption is added by Enter, or on the way to My lessons, but not by an input method’s Enter', async () => {
  render(<App />);
  await visit('#/blast');
  const field = await typeCaption('first');
  fireEvent.keyDown(field, { key: 'Enter', isComposing: true });
  expect(localStorage.getItem('circle-lab.sequences')).toBeNull();
  fireEvent.keyDown(field, { key: 'Enter' });
  expect(document.activeElement.textContent).toBe('Done');
  await press('Done');
  await typeCaption('second');
  await press('Add and go to my lessons');
  expect(captions()).toEqual(['first', 'second']);
  expect(location.hash).toBe(`#/my-lessons/${stored()[0].id}`);
});

test('with storage full, every change says that it is not saved, until there is room', async () => {
  render(<App />);
  await visit('#/rectangle');
  const real = localStorage;
  vi.stubGlobal('localStorage', {
    getItem: (key) => real.getItem(key),
    setItem: () => {
      throw new Error('full');
    },
  });
  act(() => void addSequence({ name: 'Held', scenes: [] }));
  await press('Dismiss');
  expect(screen.queryByText(/was not saved/)).toBeNull();

  fireEvent.keyDown(await typeCaption('held'), { key: 'Enter' });
  expect(screen.getByRole('dialog').textContent).toContain('Not saved');
  expect(screen.queryByText(/It is scene/)).toBeNull();
  expect(screen.getByText(/was not saved/)).toBeTruthy();
  await visit('#/my-lessons');
  await find('heading', 'My lessons');
  expect(screen.getByText(/^Not saved/)).toBeTruthy();
  expect(screen.queryByText(/kept in this browser/)).toBeNull();

  vi.unstubAllGlobals();
  act(() => void addSequence({ name: 'Room', scenes: [] }));
  expect(captions()).toContain('held');
  expect(screen.queryByText(/not saved/i)).toBeNull();
});

test('a scene whose lesson has gone comes back in a new one', () => {
  insertScene('gone', { link: '#/blast', caption: 'orphan' }, 2);
  expect(captions()).toContain('orphan');
});

test('the home page’s address holds its equation', async () => {
  render(<App />);
  await visit('#/');
  fireEvent.change(await find('textbox', 'Equation'), { target: { value: 'x^2 + y^2 = 7' } });
  const left = formatAddress(currentAddress());
  await visit('#/my-lessons');
  await visit(left);
  expect((await find('textbox', 'Equation')).value).toBe('x^2 + y^2 = 7');
  expect(screen.queryByRole('alert')).toBeNull();
});

test('only a lesson opened from the arena leads back to the game', async () => {
  render(<App />);
  await visit('#/segment');
  expect(screen.queryByRole('link', { name: 'Back to the game' })).toBeNull();
  await visit('#/arena');
  act(lookAround);
  fireEvent.change(await find('combobox', 'Object'), { target: { value: 'wall-1' } });
  const { game } = useArena.getState();
  await visit((await find('link', /^Open in/)).getAttribute('href'));
  await visit((await find('link', 'Back to the game')).getAttribute('href'));
  expect((await find('combobox', 'Object')).value).toBe('wall-1');
  expect(useArena.getState().game).toBe(game);
});
