import { cleanup, fireEvent, render, screen } from '@testing-library/react';
import { afterEach, expect, test, vi } from 'vitest';
import { useClicker } from '../../src/player/present/useClicker';
import { shortcutKey } from '../../src/browser/keys';

afterEach(cleanup);

test.each([
  ['US', 'Z', 'KeyZ', 'z'],
  ['Russian', 'я', 'KeyZ', 'z'],
  ['Greek', 'ζ', 'KeyZ', 'z'],
  ['Arabic', 'لا', 'KeyB', 'b'],
  ['AZERTY', 'z', 'KeyW', 'z'],
  ['AZERTY', 'w', 'KeyZ', 'w'],
  ['German', 'y', 'KeyZ', 'y'],
  ['Dvorak', 'z', 'Slash', 'z'],
  ['Dvorak', ';', 'KeyZ', ';'],
  ['BÉPO', 'à', 'KeyZ', 'à'],
])('%s: %s on %s is the shortcut %s', (_, key, code, shortcut) => {
  expect(shortcutKey({ key, code })).toBe(shortcut);
});

function present(isRefused = false) {
  const obey = vi.fn();
  function Presenter() {
    useClicker(obey);
    return <input type="text" aria-invalid={isRefused} />;
  }
  render(<Presenter />);
  return obey;
}

async function press(key, code, more) {
  fireEvent.keyDown(document.activeElement, { key, code, ...more });
  await new Promise((resolve) => setTimeout(resolve));
}

test.each([
  ['Russian', 'и', 'KeyB', 'blank'],
  ['Russian', 'ю', 'Period', 'blank'],
  ['Russian', 'р', 'KeyH', 'conceal'],
  ['AZERTY', ':', 'Period', 'blank'],
  ['AZERTY', 'é', 'Digit2', 2],
  ['Dvorak', 'b', 'KeyN', 'blank'],
  ['Dvorak', 'x', 'KeyB', 'blank'],
  ['Dvorak', 'p', 'KeyR', undefined],
])('presenting, %s: %s on %s is %s', async (_, key, code, command) => {
  const obey = present();
  await press(key, code);
  expect(obey.mock.lastCall?.[0]).toBe(command);
});

test.each([
  ['Enter', {}, false, true],
  ['PageDown', {}, false, true],
  ['2', {}, false, false],
  ['Enter', { isComposing: true }, false, false],
  ['Enter', {}, true, false],
])('after %s %o in a field (refused: %s), the period blanks: %s', async (key, more, isRefused, blanks) => {
  const obey = present(isRefused);
  screen.getByRole('textbox').focus();
  await press(key, '', more);
  await press('.', 'Period');
  expect(obey.mock.calls.flat().includes('blank')).toBe(blanks);
});
