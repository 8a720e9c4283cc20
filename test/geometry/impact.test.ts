import fc from 'fast-check';
import { expect, test } from 'vitest';
import { circlePoint, circleSegment, impact, isHit } from '../../src/geometry';
import { exact } from '../../src/math/fraction';
import { add, scale, vector } from '../../src/math/vector';
import { plain } from '../../src/notation/plain';

const POST = { center: vector(0, 0), radiusSquared: exact(2.25) };

test('a shot that passes through between two frames', () => {
  const { a, b, c, discriminant, roots, path, frames } = impact(vector(-5.5, -2), vector(8, 4), POST);
  expect([a, b, c, discriminant, ...roots].map(plain)).toEqual(['80', '−104', '32', '576', '0.5', '0.8']);
  expect([path.verdict, frames.verdict]).toEqual(['overlapping', 'apart']);
});

test.each([
  ['a time with a root', [-4, 1], [1, 0], '4 − √5/2', 'overlapping'],
  ['a graze', [-4, 1.5], [8, 0], '0.5', 'touching'],
  ['a miss', [-4, 2], [8, 0], undefined, 'apart'],
  ['flying away', [3, 0], [1, 0], undefined, 'apart'],
  ['starting inside', [1, 0], [1, 0], '0', 'overlapping'],
  ['standing still', [3, 0], [0, 0], undefined, 'apart'],
])('%s', (_, start, step, ...expected) => {
  const { time, path } = impact(vector(...start), vector(...step), POST);
  expect([time && plain(time), path.verdict]).toEqual(expected);
});

test('the path agrees with the segment test, and the frames with testing each one', () => {
  const half = fc.integer({ min: -8, max: 8 }).map((n) => n / 2);
  const arrow = fc.tuple(half, half).map(([x, y]) => vector(x, y));
  fc.assert(
    fc.property(arrow, arrow, (start, step) => {
      const { path, firstFrame } = impact(start, step, POST);
      const centers = Array.from({ length: 16 }, (_, frame) => add(start, scale(step, exact(frame))));
      expect(path.verdict).toBe(circleSegment(POST, { from: start, to: centers.at(-1) }).verdict);
      expect(Number(firstFrame ?? -1)).toBe(
        centers.findIndex((center) => isHit(circlePoint(POST, center).verdict)),
      );
    }),
  );
});
