import { expect, test } from 'vitest';
import { Surd } from '../../src/math/surd';
import { surdPoint } from '../../src/math/surdPoint';
import { circlesMeet } from '../../src/methods/circlesMeet';
import { coordinates } from '../../src/notation/arithmetic';
import { letter } from '../../src/notation/math';
import { plain } from '../../src/notation/plain';
import { FRACTIONS } from '../../src/notation/style';

const circle = (x, y, squared) => ({
  center: surdPoint({ x, y }),
  radiusSquared: Surd.of(squared),
  name: letter('c'),
});

test.each([
  ['a center with a root', circle(1, Surd.sqrt(3), 4), ['(−1, √3)', '(2, 0)'], 4],
  ['a vertical chord', circle(2, 0, 4), ['(1, −√3)', '(1, √3)'], 4],
  ['a touch', circle(0, 3, 1), ['(0, 2)'], 4],
  ['a miss', circle(5, 5, 1), [], 4],
  ['one center', circle(0, 0, 1), [], 1],
])('common points: %s', (_, other, points, stepCount) => {
  const { result, steps } = circlesMeet(circle(0, 0, 4), other, FRACTIONS);
  expect(result.map((point) => plain(coordinates(point)))).toEqual(points);
  expect(steps).toHaveLength(stepCount);
});

test('identical circles share every point', () => {
  expect(circlesMeet(circle(1, 1, 4), circle(1, 1, 4), FRACTIONS).result).toBe('all');
});
