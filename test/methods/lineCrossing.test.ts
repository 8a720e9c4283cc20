import { expect, test } from 'vitest';
import { lineCrossing } from '../../src/methods/lineCrossing';
import { FRACTIONS } from '../../src/notation/style';
import { asked, curve, working } from './namedLines';

test('substitutes one line into the other', () => {
  const worked = lineCrossing(curve('2x-y=1'), curve('x+3y=11', 'm'), FRACTIONS);
  expect(working(worked)).toMatchInlineSnapshot(`
    [
      "y = 2x − 1",
      "x + 3(2x − 1) − 11 = 0",
      "7x − 14 = 0",
      "x = 2, y = 2 · 2 − 1 = 3",
      "P(2, 3)",
    ]
  `);
  expect(asked(worked)).toMatchInlineSnapshot(`
    [
      "(2, 3) | (3, 2)",
    ]
  `);
});

test('starts from a line along the grid', () => {
  const worked = lineCrossing(curve('2x-y=1'), curve('x=-2', 'm'), FRACTIONS);
  expect(working(worked)).toMatchInlineSnapshot(`
    [
      "x = −2",
      "2(−2) − y − 1 = 0",
      "−y − 5 = 0",
      "y = −5, x = −2",
      "P(−2, −5)",
    ]
  `);
  expect(asked(worked)).toMatchInlineSnapshot(`
    [
      "(−2, −5) | (−5, −2)",
    ]
  `);
});

test('parallel lines leave a number that is not 0', () => {
  const worked = lineCrossing(curve('2x-y=1'), curve('4x-2y=5', 'm'), FRACTIONS);
  expect(working(worked)).toMatchInlineSnapshot(`
    [
      "y = 2x − 1",
      "4x − 2(2x − 1) − 5 = 0",
      "−3 ≠ 0",
    ]
  `);
  expect(asked(worked)).toMatchInlineSnapshot(`[]`);
});

test('the same line leaves 0', () => {
  const worked = lineCrossing(curve('2x-y=1'), curve('4x-2y=2', 'm'), FRACTIONS);
  expect(working(worked)).toMatchInlineSnapshot(`
    [
      "y = 2x − 1",
      "4x − 2(2x − 1) − 2 = 0",
      "0 = 0",
    ]
  `);
  expect(asked(worked)).toMatchInlineSnapshot(`[]`);
});
