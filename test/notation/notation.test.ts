import Fraction from 'fraction.js';
import { expect, test } from 'vitest';
import { Surd } from '../../src/math/surd';
import { vector } from '../../src/math/vector';
import { standardForm } from '../../src/notation/circle';
import { inStyle, math } from '../../src/notation/math';
import { plain } from '../../src/notation/plain';
import { about } from '../../src/notation/rounding';

test.each([
  [standardForm(vector(-2, 1), 25), '(x + 2)² + (y − 1)² = 25'],
  [standardForm(vector(0, new Fraction(-1, 3)), 13), 'x² + (y + 1/3)² = 13'],
  [
    inStyle('fraction', standardForm({ x: Surd.sqrt(3).add(1), y: 1.5 }, 2.25)),
    '(x − (1 + √3))² + (y − 3/2)² = 9/4',
  ],
  [math`${3} - ${-2}`, '3 − (−2)'],
  [math`${-1.5}^2`, '(−1.5)²'],
  [math`${Surd.sqrt(13)}^2`, '(√13)²'],
  [math`${2}^2`, '2²'],
  [math`d = ${about(-0.001, 2)}`, 'd ≈ 0'],
  [math`d = ${about(-0.0012345)}`, 'd ≈ −0.00123'],
  [math`d = ${about(2.5)}`, 'd = 2.5'],
  [math`d = ${about(Surd.sqrt(5))}`, 'd ≈ 2.24'],
])('is written as a teacher would: %#', (source, written) => {
  expect(plain(source)).toBe(written);
});
