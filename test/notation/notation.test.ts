import Fraction from 'fraction.js';
import { expect, test } from 'vitest';
import { Surd } from '../../src/math/surd';
import { vector } from '../../src/math/vector';
import { difference, squared } from '../../src/notation/old/arithmetic';
import { standardForm } from '../../src/notation/old/circle';
import { plain } from '../../src/notation/plain';
import { equalsRounded } from '../../src/notation/old/rounding';

test.each([
  [standardForm(vector(-2, 1), 25), '(x + 2)² + (y − 1)² = 25'],
  [standardForm(vector(0, new Fraction(-1, 3)), 13), 'x² + (y + 1/3)² = 13'],
  [standardForm({ x: Surd.sqrt(3).add(1), y: 1.5 }, 2.25, 'fraction'), '(x − (1 + √3))² + (y − 3/2)² = 9/4'],
  [difference(3, -2), '3 − (−2)'],
  [squared(-1.5), '(−1.5)²'],
  [squared(Surd.sqrt(13)), '(√13)²'],
  [squared(2), '2²'],
  [equalsRounded(-0.001), '≈ 0'],
  [equalsRounded(2.5), '= 2.5'],
  [equalsRounded(Surd.sqrt(5)), '≈ 2.24'],
])('is written as a teacher would: %#', (source, written) => {
  expect(plain(source)).toBe(written);
});
