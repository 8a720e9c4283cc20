import { fireEvent, render, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { COORDINATES } from '../../src/scene/fields';
import { parseFraction } from '../../src/scene/values';
import { NumberInput } from '../../src/ui/controls/NumberInput';

function typeInto(text) {
  const committed = [];
  const field = (value) => (
    <NumberInput
      label={{ en: 'x', zh: 'x' }}
      value={value}
      parse={(typed) => parseFraction(typed, COORDINATES)}
      onCommit={(next) => committed.push(next.toFraction())}
    />
  );
  const { rerender } = render(field(2));
  const input = screen.getByRole('textbox');
  fireEvent.change(input, { target: { value: text } });
  return { input, committed, show: (value) => rerender(field(value)) };
}

test.each([
  ['－１,５', '-3/2'],
  ['7/3', '7/3'],
])('Enter takes %s', (text, value) => {
  const { input, committed } = typeInto(text);
  fireEvent.keyDown(input, { key: 'Enter' });
  expect(committed).toEqual([value]);
});

test.each([
  ['16,000', 'Does “16,000” mean 16000 or 16.000?'],
  ['5000', 'It must be from −1000 to 1000.'],
])('%s gets its reason, stays in the field and changes nothing', (text, message) => {
  const { input, committed } = typeInto(text);
  fireEvent.blur(input);
  expect(screen.getByRole('alert').textContent).toContain(message);
  expect([input.value, committed]).toEqual([text, []]);
});

test.each(['-', '1.'])('a half-typed %s survives a render', (text) => {
  const { input, show } = typeInto(text);
  show(2);
  expect(input.value).toBe(text);
});

test('Enter during composition does not submit', () => {
  const { input, committed } = typeInto('3');
  fireEvent.keyDown(input, { key: 'Enter', isComposing: true });
  fireEvent.keyDown(input, { key: 'Enter', keyCode: 229 });
  expect(committed).toEqual([]);
});

test('it brings up a keyboard that has a minus', () => {
  const { input } = typeInto('');
  expect([input.type, input.getAttribute('inputmode')]).toEqual(['text', null]);
});
