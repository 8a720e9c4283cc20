import fc from 'fast-check';
import { expect, test } from 'vitest';
import { circleCircle, commonPoints } from '../../src/geometry';
import { exact } from '../../src/math/fraction';
import { vector } from '../../src/math/vector';
import { coordinates } from '../../src/notation/arithmetic';
import { plain } from '../../src/notation/plain';

const circle = (x, y, radiusSquared) => ({ center: vector(x, y), radiusSquared: exact(radiusSquared) });

test.each([
  ['grid points', circle(0, 0, 25), circle(7, 1, 25), ['(3, 4)', '(4, −3)']],
  ['roots', circle(0, 0, 4), circle(2, 0, 4), ['(1, √3)', '(1, −√3)']],
  ['a chord behind the first center', circle(0, 0, 25), circle(4, 0, 65), ['(−3, 4)', '(−3, −4)']],
  ['a touch from outside', circle(0, 0, 18), circle(5, 5, 8), ['(3, 3)']],
  ['a touch from inside', circle(0, 0, 25), circle(1.5, 2, 6.25), ['(3, 4)']],
  ['separate circles', circle(0, 0, 70), circle(15, 5, 52), []],
  ['one inside the other', circle(0, 0, 25), circle(1, 0, 4), []],
])('common points: %s', (_, first, second, expected) => {
  expect(commonPoints(first, second).points.map((point) => plain(coordinates(point)))).toEqual(expected);
});

test('circles with one center have no chord', () => {
  expect(commonPoints(circle(1, 2, 4), circle(1, 2, 9))).toBeUndefined();
});

test('every common point is exactly on both circles, and their count fits the position', () => {
  const COUNTS = { separate: 0, externallyTangent: 1, intersecting: 2, internallyTangent: 1, contained: 0 };
  const coordinate = fc.integer({ min: -3, max: 3 });
  const circles = fc
    .tuple(coordinate, coordinate, fc.constantFrom(1, 2, 2.25, 4, 5, 8, 9, 18, 25))
    .map((values) => circle(...values));
  fc.assert(
    fc.property(circles, circles, (first, second) => {
      const { position, distanceSquared } = circleCircle(first, second);
      fc.pre(distanceSquared.gt(0));
      const { points } = commonPoints(first, second);
      expect(points).toHaveLength(COUNTS[position]);
      for (const { x, y } of points)
        for (const { center, radiusSquared } of [first, second])
          expect(x.sub(center.x).square().add(y.sub(center.y).square()).equals(radiusSquared)).toBe(true);
    }),
    { numRuns: 600 },
  );
});
