import { expect, test } from 'vitest';
import { tangentAt } from '../../src/methods/tangentAt';
import { FRACTIONS } from '../../src/notation/style';
import { asked, curve, point, working } from './namedLines';

test('takes a point with a root', () => {
  const worked = tangentAt(point(1, '√3'), curve('x^2+y^2=4', 'c'), FRACTIONS);
  expect(working(worked)).toMatchInlineSnapshot(`
    [
      "k_r = (√3 − 0)/(1 − 0) = √3",
      "k = −1 ÷ k_r = −√3/3",
      "x + √3y = 4",
      "y = −(√3/3)x + 4√3/3",
    ]
  `);
  expect(asked(worked)).toMatchInlineSnapshot(`
    [
      "−√3/3 | √3 | √3/3 | −√3",
      "x + √3y − 4 = 0 | √3x − y = 0 | x − √3y + 2 = 0 | √3x + y − 2√3 = 0 | x + √3y = 0",
    ]
  `);
});
