import { expect, test } from 'vitest';
import { parallelLine } from '../../src/methods/parallelLine';
import { FRACTIONS } from '../../src/notation/style';
import { asked, curve, point, working } from './namedLines';

test('keeps the slope', () => {
  const worked = parallelLine(point(1, -2), curve('2x+3y=1'), FRACTIONS);
  expect(working(worked)).toMatchInlineSnapshot(`
    [
      "y = −(2/3)x + 1/3",
      "k = −2/3",
      "y + 2 = −(2/3)(x − 1)",
      "2x + 3y + 4 = 0",
    ]
  `);
  expect(asked(worked)).toMatchInlineSnapshot(`
    [
      "−2/3 | 2/3",
      "2x + 3y + 4 = 0 | 2x + 3y − 4 = 0",
    ]
  `);
});

test('a vertical line stays vertical', () => {
  const worked = parallelLine(point(1, -2), curve('x=4'), FRACTIONS);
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
