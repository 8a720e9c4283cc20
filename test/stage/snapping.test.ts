import fc from 'fast-check';
import { expect, test } from 'vitest';
import { exact } from '../../src/math/fraction';
import { Surd } from '../../src/math/surd';
import { snapLength, snapWithPull } from '../../src/stage/handles/snapping';

const [HALF, SCALE] = [exact(0.5), 30];
const snapped = (x, y, isSpecial, scale = SCALE, snap = HALF) =>
  Object.values(snapWithPull({ x, y }, snap, scale, isSpecial)).join();
const at =
  (...places) =>
  (point) =>
    places.includes(`${point.x},${point.y}`);

test('a point goes to the nearest grid point, exactly', () => {
  expect(snapped(1.2, -0.3)).toBe('1,-0.5');
  expect(snapped(0.1 + 0.2, -0.01, undefined, SCALE, exact(0.1))).toBe('0.3,0');
});

test('a special point pulls from beyond halfway, but only from close by', () => {
  expect(snapped(1.15, 0, at('1.5,0'))).toBe('1.5,0');
  expect(snapped(1.05, 0, at('1.5,0'))).toBe('1,0');
  expect(snapped(1.15, 0, at('1.5,0'), 100)).toBe('1,0');
  expect(snapped(1.24, 0.2, at('1,0.5', '1.5,0'))).toBe('1.5,0');
  expect(snapped(1.15, 0, at('1,0', '1.5,0'))).toBe('1,0');
});

test('no grid point is lost to special neighbors, at any zoom', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 2000 }), (scale) => {
      expect(snapped(1.05, 2, (point) => !at('1,2')(point), scale)).toBe('1,2');
    }),
  );
});

test('a length goes to a special root only where that is near, and nearer than the grid', () => {
  const root = Surd.sqrt(13);
  const lengthAt = (length, scale = SCALE) => snapLength(length, HALF, scale, root);
  expect([lengthAt(3.58), lengthAt(3.75)]).toEqual([root, root]);
  expect([lengthAt(3.52), lengthAt(3.85), lengthAt(3.7, 300)].map(Number)).toEqual([3.5, 4, 3.5]);
  expect(Number(snapLength(3.6, HALF, SCALE))).toBe(3.5);
});
