import { expect, test } from 'vitest';
import { perpendicularLine } from '../../src/methods/perpendicularLine';
import { FRACTIONS } from '../../src/notation/style';
import { asked, curve, point, working } from './namedLines';

test('turns the slope over and changes its sign', () => {
  const worked = perpendicularLine(point(1, -2), curve('2x+3y=1'), FRACTIONS);
  expect(working(worked)).toMatchInlineSnapshot(`
    [
      "y = −(2/3)x + 1/3 ⇒ k_1 = −2/3",
      "k = −1 ÷ k_1 = 3/2",
      "y + 2 = (3/2)(x − 1)",
      "3x − 2y − 7 = 0",
    ]
  `);
  expect(asked(worked)).toMatchInlineSnapshot(`
    [
      "1.5 | −2/3 | −1.5 | 2/3",
      "3x − 2y − 7 = 0 | 3x − 2y + 7 = 0",
    ]
  `);
});

test('a horizontal line gives a vertical one', () => {
  const worked = perpendicularLine(point(1, -2), curve('y=4'), FRACTIONS);
  expect(working(worked)).toMatchInlineSnapshot(`
    [
      "x = 1",
    ]
  `);
  expect(asked(worked)).toMatchInlineSnapshot(`
    [
      "x − 1 = 0 | x + 1 = 0",
    ]
  `);
});
