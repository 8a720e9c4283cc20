import { act, render, screen } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { App } from '../../src/app/App';

vi.mock('../../src/lessons/blast/Figure', () => ({
  Figure: () => {
    throw new Error('broken figure');
  },
}));

const visit = (hash) =>
  act(async () => {
    location.hash = hash;
    window.dispatchEvent(new Event('hashchange'));
  });

test('a crash in one lesson leaves the navigation and the other lessons working', async () => {
  // A figure is drawn once it has a size, and happy-dom lays nothing out.
  for (const side of ['clientWidth', 'clientHeight'])
    vi.spyOn(HTMLElement.prototype, side, 'get').mockReturnValue(600);
  render(<App />, { onCaughtError: () => {} });
  await visit('#/blast');
  expect(await screen.findByText('broken figure', {}, { timeout: 20_000 })).toBeTruthy();
  expect(screen.getByRole('navigation', { name: 'Course' })).toBeTruthy();
  await visit('#/rectangle');
  expect(await screen.findByText('Does the hoop touch the rug?', {}, { timeout: 20_000 })).toBeTruthy();
});
