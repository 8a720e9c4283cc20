import { expect, test } from 'vitest';
import { readNumber } from '../../src/algebra';
import { plain } from '../../src/notation/plain';

test.each([
  ['－１２．５', '−12.5'],
  ['−3', '−3'],
  ['1,5', '1.5'],
  ['0,125', '0.125'],
  ['1.', '1'],
  ['.5', '0.5'],
  ['1/3', '1/3'],
  ['2¼', '2.25'],
  ['-1 1/2', '−1.5'],
  ['3²', '9'],
  ['2^-2', '0.25'],
  ['-2^2', '−4'],
  ['1e-3', '0.001'],
  ['sqrt(24)', '2√6'],
  ['1/(1+√2)', '−1 + √2'],
  ['45°', '45'],
])('%s is %s', (typed, value) => {
  expect(plain(readNumber(typed).value)).toBe(value);
});

test.each([
  ['16,000', 'ambiguousComma', '16,000'],
  ['1.2.3', 'badNumber', '1.2.3'],
  ['-', 'missingValue', '-'],
  ['2 3', 'missingOperator', '2 3'],
  ['𝟏/𝟎', 'divisionByZero', '𝟎'],
  ['2abc', 'unknownLetter', 'abc'],
  ['2x', 'expectedNumber', '2x'],
  ['√-4', 'negativeRoot', '-4'],
  ['1e999', 'tooLarge', '1e999'],
  [' ', 'empty', ' '],
])('%s is refused as %s', (typed, cause, found) => {
  expect(readNumber(typed)).toMatchObject({ kind: 'error', cause, found });
});
