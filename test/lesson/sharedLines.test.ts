import { expect, test } from 'vitest';
import { verdictOf } from '../../src/geometry/verdict';
import { comparisonLine, distanceLine, gapLines } from '../../src/lesson/sharedLines';
import { distanceOutcome } from '../../src/lesson/verdictText';
import { exact } from '../../src/math/fraction';
import { Approximate } from '../../src/math/real';
import { realOf } from '../../src/math/root';
import { Surd } from '../../src/math/surd';
import { lengthSquared, vector } from '../../src/math/vector';
import { plain, plainProse } from '../../src/notation/plain';

const over = (top, bottom) => exact(top).div(bottom);
const compared = (distanceSquared, radiusSquared) => ({
  verdict: verdictOf(realOf(distanceSquared).compare(radiusSquared)),
  distanceSquared,
  radiusSquared,
});

test.each([
  [over(16, 13), 1, '16/13 > 1 ⇒ d > r'],
  [Surd.sqrt(3).add(2), 4, '2 + √3 < 4 ⇒ d < r'],
  [5, 4.609609, '5 > 4.609609 ⇒ d > r'],
  [over(123456, 26789), 4, 'd² ≈ 4.61 > 4 ⇒ d > r'],
  [over(280001, 70000), 4, 'd² ≈ 4.00001 > 4 ⇒ d > r'],
  [over(1, 7000000), 4, 'd² ≈ 0.0000001 < 4 ⇒ d < r'],
  [over(1, 7e12).add(4), 4, 'd² − r² ≈ 0.000000000000143 > 0 ⇒ d > r'],
  [5, over(123456, 26789), 'd² = 5 > 4.61 ≈ r² ⇒ d > r'],
  [over(123456, 26789), over(123456, 26789), 'd² = r² ≈ 4.61 ⇒ d = r'],
  [new Approximate(2.25), 2.25, 'd² ≈ 2.25 ⇒ d ≈ r'],
])('%s against %s reads %s', (distance, radius, line) => {
  expect(plain(comparisonLine(compared(distance, radius)))).toBe(line);
});

test('the spoken reason says what is rounded', () => {
  expect(plainProse(distanceOutcome(compared(over(123456, 26789), 4)).reason)).toEqual({
    en: 'The squared distance, about 4.61, is greater than the squared radius, 4.',
    zh: '距离的平方约为 4.61，大于半径的平方 4。',
  });
});

test('a rounded gap keeps the digits from which d² follows by hand', () => {
  const [to, from] = [vector(999.9999, 1), vector(over(1, 7), 0)];
  const gap = vector(to.x.sub(from.x), 1);
  expect(gapLines([to, 'center'], [from, 'point']).map((line) => plain(line))).toEqual([
    'dx = 999.9999 − 1/7 ≈ 999.86',
    'dy = 1 − 0 = 1',
  ]);
  expect(plain(distanceLine(gap, lengthSquared(gap)))).toBe('d² ≈ 999.857043² + 1² ≈ 999715.11');
});
