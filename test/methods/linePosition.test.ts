import { expect, test } from 'vitest';
import { linePosition } from '../../src/methods/linePosition';
import { FRACTIONS } from '../../src/notation/style';
import { asked, curve, working } from './namedLines';

test('compares the squares', () => {
  const worked = linePosition(curve('3x+4y=26'), curve('(x-2)^2+(y-1)^2=10', 'c'), FRACTIONS);
  expect(working(worked)).toMatchInlineSnapshot(`
    [
      "d = |3 × 2 + 4 × 1 + (−26)|/√(3² + 4²)",
      "= 16/√25 = 16/5",
      "d² = 256/25 > 10 = r² ⇒ d > r",
    ]
  `);
  expect(asked(worked)).toMatchInlineSnapshot(`
    [
      "3.2 | 16 | 0.64 | 7.2",
      "apart | overlapping | touching",
    ]
  `);
});

test('keeps the digits that show a near miss', () => {
  const worked = linePosition(curve('7x+9y=36.056'), curve('x^2+y^2=10', 'c'), FRACTIONS);
  expect(working(worked)).toMatchInlineSnapshot(`
    [
      "d = |7 × 0 + 9 × 0 + (−4507/125)|/√(7² + 9²)",
      "= (4507/125)/√130 ≈ 3.16",
      "d² ≈ 10.0003 > 10 ⇒ d > r",
    ]
  `);
  expect(asked(worked)).toMatchInlineSnapshot(`
    [
      "3.16 | 36.056 | 4507/16250",
      "apart | overlapping | touching",
    ]
  `);
});
