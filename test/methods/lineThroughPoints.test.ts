import { expect, test } from 'vitest';
import { lineThroughPoints } from '../../src/methods/lineThroughPoints';
import { FRACTIONS } from '../../src/notation/style';
import { asked, point, working } from './namedLines';

test('finds the slope, then the point-slope form', () => {
  const worked = lineThroughPoints(point(1, 2, 'A'), point(4, -2, 'B'), FRACTIONS);
  expect(working(worked)).toMatchInlineSnapshot(`
    [
      "k = (−2 − 2)/(4 − 1) = −4/3",
      "y − 2 = −(4/3)(x − 1)",
      "4x + 3y − 10 = 0",
    ]
  `);
  expect(asked(worked)).toMatchInlineSnapshot(`
    [
      "−4/3 | −0.75 | 4/3",
      "4x + 3y − 10 = 0 | 4x + 3y + 10 = 0",
    ]
  `);
});

test('a vertical line has no slope', () => {
  const worked = lineThroughPoints(point('√3', 2, 'A'), point('√3', 5, 'B'), FRACTIONS);
  expect(working(worked)).toMatchInlineSnapshot(`
    [
      "x = √3",
    ]
  `);
  expect(asked(worked)).toMatchInlineSnapshot(`
    [
      "x − √3 = 0 | x + √3 = 0",
    ]
  `);
});

test('one point twice fixes no line', () => {
  const worked = lineThroughPoints(point(1, 2, 'A'), point(1, 2, 'B'), FRACTIONS);
  expect(working(worked)).toMatchInlineSnapshot(`[]`);
  expect(asked(worked)).toMatchInlineSnapshot(`[]`);
});
