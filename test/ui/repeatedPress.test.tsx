import { fireEvent, render, screen } from '@testing-library/react';
import { useState } from 'react';
import { beforeEach, expect, test, vi } from 'vitest';
import { universal } from '../../src/i18n/language';
import { Button } from '../../src/ui/controls/Button';
import { guardRepeatedPresses } from '../../src/browser/repeatedPress';

beforeEach(() => guardRepeatedPresses());

function Counter({ renames, remounts, repeats }) {
  const [count, setCount] = useState(0);
  return (
    <>
      <Button
        key={remounts ? count : 0}
        label={universal(renames ? `Press ${count}` : 'Press')}
        repeats={repeats}
        action={() => setCount(count + 1)}
      />
      <output>{count}</output>
    </>
  );
}

const click = (detail) => fireEvent.click(screen.getByRole('button'), { detail });
const count = () => Number(screen.getByRole('status').textContent);

test.each([
  ['a stepper', {}, 3],
  ['a button that is renamed', { renames: true }, 1],
  ['a button that is replaced by its like', { remounts: true }, 1],
  ['a button that says it does not repeat', { repeats: false }, 1],
  ['a renamed button that says it does', { renames: true, repeats: true }, 3],
])('a triple click, or a held Enter, on %s', (_, props, presses) => {
  render(<Counter {...props} />);
  [1, 2, 3].forEach(click);
  expect(count()).toBe(presses);
  for (const repeat of [false, true, true])
    if (fireEvent.keyDown(screen.getByRole('button'), { key: 'Enter', repeat })) click(0);
  expect(count()).toBe(2 * presses);
});

test('separate clicks all count, and so does clicking on and on', async () => {
  render(<Counter repeats={false} />);
  [1, 1, 0, 0].forEach(click);
  expect(count()).toBe(4);
  await vi.waitUntil(() => (click(2), count() === 5), { timeout: 5000 });
});
