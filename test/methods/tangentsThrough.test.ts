import { expect, test } from 'vitest';
import { tangentsThrough } from '../../src/methods/tangentsThrough';
import { FRACTIONS } from '../../src/notation/style';
import { asked, curve, point, working } from './namedLines';

test('multiplies out, squares and collects, and checks the vertical line', () => {
  const worked = tangentsThrough(point(2, 1), curve('x^2+y^2=4', 'c'), FRACTIONS);
  expect(working(worked)).toMatchInlineSnapshot(`
    [
      "d² = (2 − 0)² + (1 − 0)²",
      "= 2² + 1² = 5",
      "5 > 4",
      "y − 1 = k(x − 2)",
      "kx − y − 2k + 1 = 0",
      "|−2k + 1|/√(k² + 1) = 2",
      "|−2k + 1| = 2√(k² + 1)",
      "(−2k + 1)² = 4(k² + 1)",
      "4k² − 4k + 1 = 4k² + 4",
      "−4k − 3 = 0",
      "4k + 3 = 0",
      "k = −3/4",
      "y − 1 = −(3/4)(x − 2)",
      "3x + 4y − 10 = 0",
      "|2 − 0| = r",
      "x = 2",
    ]
  `);
  expect(asked(worked)).toMatchInlineSnapshot(`
    [
      "apart | touching | overlapping",
      "2 | 4",
      "x − 2 = 0 | 3x + 4y − 10 = 0 | 2x + y − 5 = 0 | 2x + y − 4 = 0",
    ]
  `);
});

test('solves for two slopes', () => {
  const worked = tangentsThrough(point(7, 6), curve('(x-2)^2+(y-1)^2=10', 'c'), FRACTIONS);
  expect(working(worked)).toMatchInlineSnapshot(`
    [
      "d² = (7 − 2)² + (6 − 1)²",
      "= 5² + 5² = 50",
      "50 > 10",
      "y − 6 = k(x − 7)",
      "kx − y − 7k + 6 = 0",
      "|−5k + 5|/√(k² + 1) = √10",
      "|−5k + 5| = √10√(k² + 1)",
      "(−5k + 5)² = 10(k² + 1)",
      "25k² − 50k + 25 = 10k² + 10",
      "15k² − 50k + 15 = 0",
      "3k² − 10k + 3 = 0",
      "Δ = (−10)² − 4 × 3 × 3 = 64",
      "k = (10 ± √64)/6 = (10 ± 8)/6",
      "k_1 = 1/3, k_2 = 3",
      "y − 6 = (1/3)(x − 7)",
      "x − 3y + 11 = 0",
      "y − 6 = 3(x − 7)",
      "3x − y − 15 = 0",
    ]
  `);
  expect(asked(worked)).toMatchInlineSnapshot(`
    [
      "apart | touching | overlapping",
      "√10 | 10",
      "3x − y − 15 = 0 | x − 3y + 11 = 0 | x + y − 13 = 0 | x + y − 5 = 0",
    ]
  `);
});

test('a point inside has none', () => {
  const worked = tangentsThrough(point(1, 0), curve('x^2+y^2=4', 'c'), FRACTIONS);
  expect(working(worked)).toMatchInlineSnapshot(`
    [
      "d² = (1 − 0)² + (0 − 0)²",
      "= 1² + 0² = 1",
      "1 < 4",
    ]
  `);
  expect(asked(worked)).toMatchInlineSnapshot(`
    [
      "overlapping | touching | apart",
    ]
  `);
});

test('rounds what would be too long', () => {
  const worked = tangentsThrough(
    point('999.9999', '1/9973'),
    curve('(1+√2+√3+√5)(x^2+y^2)+x+y=100', 'c'),
    FRACTIONS,
  );
  expect(working(worked)).toMatchInlineSnapshot(`
    [
      "d² ≈ (9999999/10000 − (−0.0783))² + (1/9973 − (−0.0783))²",
      "≈ 1000156.49",
      "d² ≈ 1000156.49 > 15.68 ≈ r²",
      "y − 1/9973 = k(x − 9999999/10000)",
      "kx − y − (9999999/10000)k + 1/9973 = 0",
      "|−1000.08k + 0.0784|/√(k² + 1) ≈ 3.96",
      "|−1000.08k + 0.0784| ≈ 3.96√(k² + 1)",
      "(−1000.08k + 0.0784)² ≈ 15.68(k² + 1)",
      "1000156.49k² − 156.9k + 0.00615 ≈ 15.68k² + 15.68",
      "1000140.81k² − 156.9k − 15.67 ≈ 0",
      "k² − 0.000157k − 0.0000157 ≈ 0",
      "Δ ≈ (−0.00015687)² − 4 × 1 × (−0.00001567) ≈ 0.0000627",
      "k ≈ (0.000157 ± √0.0000627)/2 ≈ (0.000157 ± 0.00792)/2",
      "k_1 ≈ −0.00388, k_2 ≈ 0.00404",
      "y ≈ −0.00388x + 3.88",
      "y ≈ 0.00404x − 4.04",
    ]
  `);
  expect(asked(worked)).toMatchInlineSnapshot(`
    [
      "apart | touching | overlapping",
    ]
  `);
});

test('the slope is m where k is the center’s', () => {
  const lines = working(tangentsThrough(point(7, 6), curve('(x-2)^2+(y-1)^2=10', 'c'), FRACTIONS), 'hk');
  expect(lines).toContain('3m² − 10m + 3 = 0');
  expect(lines.join()).not.toContain('k');
});
