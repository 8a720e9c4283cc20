import { expect, test } from 'vitest';
import { lineMeetsCircle } from '../../src/methods/lineMeetsCircle';
import { FRACTIONS } from '../../src/notation/style';
import { asked, curve, working } from './namedLines';

test('takes the root, and then each solution', () => {
  const worked = lineMeetsCircle(curve('2x-y=8'), curve('(x-2)^2+(y-1)^2=10', 'c'), FRACTIONS);
  expect(working(worked)).toMatchInlineSnapshot(`
    [
      "y = 2x − 8",
      "(x − 2)² + (2x − 9)² = 10",
      "x² − 4x + 4 + 4x² − 36x + 81 = 10",
      "5x² − 40x + 75 = 0",
      "x² − 8x + 15 = 0",
      "Δ = (−8)² − 4 × 1 × 15 = 4",
      "x = (8 ± √4)/2 = (8 ± 2)/2",
      "x_1 = 3, x_2 = 5",
      "P_1(3, −2)",
      "P_2(5, 2)",
    ]
  `);
  expect(asked(worked)).toMatchInlineSnapshot(`
    [
      "2x − 9 | 2x − 8 | 2x + 7",
      "overlapping | apart | touching",
      "(5, 2) | (3, −2) | (−3, −14)",
    ]
  `);
});

test('a vertical tangent has one solution for y', () => {
  const worked = lineMeetsCircle(curve('x=3'), curve('(x-1)^2+(y+1)^2=4', 'c'), FRACTIONS);
  expect(working(worked)).toMatchInlineSnapshot(`
    [
      "x = 3",
      "2² + (y + 1)² = 4",
      "4 + y² + 2y + 1 = 4",
      "y² + 2y + 1 = 0",
      "Δ = 2² − 4 × 1 × 1 = 0",
      "y = (−2)/2 = −1",
      "P(3, −1)",
    ]
  `);
  expect(asked(worked)).toMatchInlineSnapshot(`
    [
      "2 | 3 | −4",
      "touching",
      "(3, −1) | (3, 1)",
    ]
  `);
});

test('keeps surds', () => {
  const worked = lineMeetsCircle(curve('y=x+1'), curve('(x-1)^2+y^2=9', 'c'), FRACTIONS);
  expect(working(worked)).toMatchInlineSnapshot(`
    [
      "y = x + 1",
      "(x − 1)² + (x + 1)² = 9",
      "x² − 2x + 1 + x² + 2x + 1 = 9",
      "2x² − 7 = 0",
      "Δ = 0² − 4 × 2 × (−7) = 56",
      "x = (±√56)/4 = (±2√14)/4",
      "x_1 = −√14/2, x_2 = √14/2",
      "P_1(−√14/2, 1 − √14/2)",
      "P_2(√14/2, 1 + √14/2)",
    ]
  `);
  expect(asked(worked)).toMatchInlineSnapshot(`
    [
      "x + 1 | x − 1",
      "overlapping | apart | touching",
      "(√14/2, 1 + √14/2) | (−√14/2, 1 − √14/2)",
    ]
  `);
});

test('rounds what would be too long', () => {
  const worked = lineMeetsCircle(curve('y=x/9973+0.9999'), curve('(x-1/7)^2+y^2=9', 'c'), FRACTIONS);
  expect(working(worked)).toMatchInlineSnapshot(`
    [
      "y = (1/9973)x + 9999/10000",
      "(x − 1/7)² + ((1/9973)x + 9999/10000)² = 9",
      "x² − (2/7)x + 1/49 + 0.0000000101x² + 0.000201x + 99980001/100000000 ≈ 9",
      "x² − 0.286x − 7.98 ≈ 0",
      "Δ ≈ (−0.286)² − 4 × 1 × (−7.98) ≈ 32",
      "x ≈ (0.286 ± √32)/2 ≈ (0.286 ± 5.66)/2",
      "x_1 ≈ −2.69, x_2 ≈ 2.97",
      "P_1 ≈ (−2.69, 1)",
      "P_2 ≈ (2.97, 1)",
    ]
  `);
  expect(asked(worked)).toMatchInlineSnapshot(`
    [
      "(1/9973)x + 9999/10000 | (1/9973)x − 0.9999",
      "overlapping | apart | touching",
      "(2.97, 1) | (993909249811/6962251100000 − 9973√3898944126637064279/6962251100000, 6961654534897/6962251100000 − √3898944126637064279/6962251100000) | (−993909249811/6962251100000 + 9973√3898944126637064279/6962251100000, 6961455214883/6962251100000 + √3898944126637064279/6962251100000)",
    ]
  `);
});
