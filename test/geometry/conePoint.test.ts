import fc from 'fast-check';
import { expect, test } from 'vitest';
import { conePoint } from '../../src/geometry';
import { exact } from '../../src/math/fraction';
import { ORIGIN, vector } from '../../src/math/vector';

const cone = (facing, cosSquared) => ({
  center: ORIGIN,
  radiusSquared: exact(25),
  facing,
  cosSquared: exact(cosSquared),
});

test.each([
  [2, 1, 'overlapping'],
  [2, 2, 'touching'],
  [4, 3, 'touching'],
  [0, 0, 'touching'],
  [3, 4, 'apart'],
  [4, 4, 'apart'],
  [-2, 0, 'apart'],
])('(%i, %i) against a quarter of a disc of radius 5 is %s', (x, y, verdict) => {
  expect(conePoint(cone(vector(3, 0), 0.5), vector(x, y)).verdict).toBe(verdict);
});

test('the wedge agrees with measuring the angle', () => {
  const arrow = fc
    .tuple(fc.integer({ min: -6, max: 6 }), fc.integer({ min: -6, max: 6 }))
    .filter(([x, y]) => x || y);
  const opening = fc.constantFrom([30, 0.75], [45, 0.5], [60, 0.25], [90, 0]);
  fc.assert(
    fc.property(arrow, arrow, opening, ([fx, fy], [x, y], [degrees, cosSquared]) => {
      const excess = (Math.abs(Math.atan2(fx * y - fy * x, fx * x + fy * y)) * 180) / Math.PI - degrees;
      const expected = Math.abs(excess) < 1e-9 ? 'touching' : excess > 0 ? 'apart' : 'overlapping';
      expect(conePoint(cone(vector(fx, fy), cosSquared), vector(x, y)).wedge).toBe(expected);
    }),
    { numRuns: 500 },
  );
});
