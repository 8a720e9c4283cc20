import { expect, test } from 'vitest';
import { footOfPerpendicular } from '../../src/methods/footOfPerpendicular';
import { FRACTIONS } from '../../src/notation/style';
import { asked, curve, point, working } from './namedLines';

test('goes by slopes', () => {
  const worked = footOfPerpendicular(point(2, 1), curve('2x-y=8'), FRACTIONS);
  expect(working(worked)).toMatchInlineSnapshot(`
    [
      "y = 2x − 8 ⇒ k_1 = 2",
      "k = −1 ÷ k_1 = −1/2",
      "y − 1 = −(1/2)(x − 2)",
      "x + 2y − 4 = 0",
      "y = 2x − 8",
      "x + 2(2x − 8) − 4 = 0",
      "5x − 20 = 0",
      "x = 4, y = 2 · 4 − 8 = 0",
      "H(4, 0)",
    ]
  `);
  expect(asked(worked)).toMatchInlineSnapshot(`
    [
      "−0.5 | 2 | 0.5 | −2",
      "x + 2y − 4 = 0 | x + 2y + 4 = 0",
      "(4, 0) | (0, 4)",
    ]
  `);
});

test('a point of the line is its own foot', () => {
  const worked = footOfPerpendicular(point(4, 0), curve('2x-y=8'), FRACTIONS);
  expect(working(worked)).toMatchInlineSnapshot(`
    [
      "H(4, 0)",
    ]
  `);
  expect(asked(worked)).toMatchInlineSnapshot(`[]`);
});
