import { expect, test } from 'vitest';
import { chord } from '../../src/methods/chord';
import { FRACTIONS } from '../../src/notation/style';
import { asked, curve, working } from './namedLines';

test('doubles the half', () => {
  const worked = chord(curve('x=0'), curve('(x-1)^2+(y+2)^2=25', 'c'), FRACTIONS);
  expect(working(worked)).toMatchInlineSnapshot(`
    [
      "L = 2√(25 − 1) = 4√6",
    ]
  `);
  expect(asked(worked)).toMatchInlineSnapshot(`
    [
      "4√6 | 2√6 | 2√26",
    ]
  `);
});

test('a line that misses has none', () => {
  const worked = chord(curve('x=9'), curve('x^2+y^2=25', 'c'), FRACTIONS);
  expect(working(worked)).toMatchInlineSnapshot(`[]`);
  expect(asked(worked)).toMatchInlineSnapshot(`[]`);
});
