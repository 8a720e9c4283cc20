import { cleanup, fireEvent, render, screen } from '@testing-library/react';
import { afterEach, expect, test, vi } from 'vitest';
import { Dialog } from '../../src/ui/controls/Dialog';

afterEach(cleanup);

test.each([
  [10, 10, 1],
  [150, 150, 0],
  [150, 10, 0],
])('pressed at x = %i and released at %i, a dialog from 100 to 200 closes %i times', (from, to, times) => {
  const onClose = vi.fn();
  render(<Dialog title={{ en: 'Share', zh: '分享' }} onClose={onClose} />);
  const dialog = screen.getByRole('dialog');
  dialog.getBoundingClientRect = () => new DOMRect(100, 100, 100, 100);
  fireEvent.pointerDown(dialog, { clientX: from, clientY: 150 });
  fireEvent.click(dialog, { clientX: to, clientY: 150 });
  expect(onClose).toHaveBeenCalledTimes(times);
});
