import { expect, test } from 'vitest';
import { parallelTangents } from '../../src/methods/parallelTangents';
import { FRACTIONS } from '../../src/notation/style';
import { asked, curve, working } from './namedLines';

test('finds one on each side', () => {
  const worked = parallelTangents(curve('3x+4y=1'), curve('(x-1)^2+(y+2)^2=4', 'c'), FRACTIONS);
  expect(working(worked)).toMatchInlineSnapshot(`
    [
      "3x + 4y + n = 0",
      "|n − 5|/√(3² + 4²) = 2",
      "|n − 5| = 10",
      "n − 5 = ±10",
      "n_1 = −5, n_2 = 15",
      "3x + 4y − 5 = 0",
      "3x + 4y + 15 = 0",
    ]
  `);
  expect(asked(worked)).toMatchInlineSnapshot(`
    [
      "2 | 4",
    ]
  `);
});

test('keeps surds', () => {
  const worked = parallelTangents(curve('y=x'), curve('x^2+y^2=1', 'c'), FRACTIONS);
  expect(working(worked)).toMatchInlineSnapshot(`
    [
      "x − y + n = 0",
      "|n|/√(1² + (−1)²) = 1",
      "|n| = √2",
      "n = ±√2",
      "n_1 = −√2, n_2 = √2",
      "y = x − √2",
      "y = x + √2",
    ]
  `);
  expect(asked(worked)).toMatchInlineSnapshot(`
    [
      "1",
    ]
  `);
});
