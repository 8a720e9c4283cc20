import { fireEvent, render, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { readEquation } from '../../src/algebra';
import { MathInput } from '../../src/ui/formula/MathInput';

test('nothing is called wrong while an input method is still composing', () => {
  const label = { en: 'Equation', zh: '方程' };
  render(<MathInput label={label} text="genhao" problem={readEquation('genhao')} onChange={() => {}} />);
  fireEvent.compositionStart(screen.getByRole('textbox'));
  expect(screen.queryByRole('alert')).toBeNull();
  fireEvent.compositionEnd(screen.getByRole('textbox'));
  expect(screen.getByRole('alert').textContent).toContain('genhao');
});
