import { render } from '@testing-library/react';
import { beforeAll, expect, test } from 'vitest';
import { letter, math } from '../../src/notation/math';
import { Formula, loadTypesetter } from '../../src/ui/formula/Formula';

beforeAll(loadTypesetter);

const formula = (n) => <Formula math={math`${n}^2 = ${n * n}`} />;

test('new numbers go into the elements that are there, in HTML and MathML alike', () => {
  const { container, rerender } = render(formula(3));
  const math = container.querySelector('math');
  rerender(formula(12.5));
  expect(container.querySelector('math')).toBe(math);
  expect(math.textContent).toBe('12.52=156.25');
  expect(container.querySelector('.katex-html').textContent).toBe('12.52=156.25');
});

test('brackets make a new shape', () => {
  const { container, rerender } = render(formula(3));
  rerender(formula(-3));
  expect(container.querySelector('math').textContent).toBe('(−3)2=9');
});

test('there is exactly one accessible form, and translators leave it alone', () => {
  const { container } = render(formula(3));
  expect(container.querySelectorAll('math')).toHaveLength(1);
  expect(container.querySelector('annotation')).toBeNull();
  expect(container.querySelector('.katex-html').getAttribute('aria-hidden')).toBe('true');
  expect(container.firstChild.getAttribute('translate')).toBe('no');
});

test('in a button, it is part of the name', () => {
  const { getByRole, rerender } = render(<button>So {formula(3)}</button>);
  rerender(<button>So {formula(4)}</button>);
  expect(getByRole('button', { name: 'So 4 squared = 16' })).toBeTruthy();
});

test('the KaTeX that is shipped has every letter that a user can name a thing with', () => {
  for (let code = 'α'.charCodeAt(0); code <= 'ω'.charCodeAt(0); code++) {
    const { container } = render(<Formula math={letter(String.fromCharCode(code))} />);
    expect(container.querySelector('mi').textContent).toBe(String.fromCharCode(code));
  }
});
