import { expect, test } from 'vitest';
import { claimsIn } from './printedMath';

test('the checker of printed math tells true from false', () => {
  const truths = (...lines) => claimsIn(lines).map((claim) => claim.isTrue);
  expect(truths('d^2 = (-1.5)^2 + 2^2', '= 6.25 > 7')).toEqual([true, false]);
  expect(truths('\\sqrt{24} = 2\\sqrt{6} = 4.899 \\approx 4.9')).toEqual([true, false, true]);
  expect(truths('\\operatorname{clamp}(3, 5, 9) = 5 \\qquad (1, 2) = (1, 3)')).toEqual([true, false]);
  expect(truths('2\\cos 60\\degree = 1')).toEqual([true]);
});
