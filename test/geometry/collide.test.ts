import fc from 'fast-check';
import Fraction from 'fraction.js';
import { describe, expect, test } from 'vitest';
import { circleCircle, circleWalls, clamp, collide, wholeOffsets } from '../../src/geometry';
import { exact } from '../../src/math/fraction';
import { vector } from '../../src/math/vector';
import { CASES } from '../support/cases';

test.each(CASES)('case %#: $shape.kind, $note', ({ circle, shape, verdict, distanceSquared, closest }) => {
  const result = collide(circle, shape);
  expect(result.verdict).toBe(verdict);
  if (distanceSquared) expect(result.distanceSquared.toFraction()).toBe(distanceSquared);
  if (closest) expect([result.closest.x.toFraction(), result.closest.y.toFraction()]).toEqual(closest);
});

test('numbers are the decimals that they print as', () => {
  expect(collide({ x: 0, y: 0, r: 1.7 }, { kind: 'point', x: 0.8, y: 1.5 }).verdict).toBe('touching');
  expect(collide({ x: 0, y: 0, r: 999999.999 }, { kind: 'point', x: 1e6, y: 0 }).verdict).toBe('apart');
  expect(collide({ x: 0, y: 0, r: 5e-7 }, { kind: 'point', x: -3e-7, y: 4e-7 }).verdict).toBe('touching');
  expect(collide({ x: 0, y: 0, r: 5e21 }, { kind: 'point', x: 3e21, y: 4e21 }).verdict).toBe('touching');
});

test('fractions and r² are taken as they are', () => {
  const third = new Fraction(1, 3);
  expect(collide({ x: third, y: 0, r: third }, { kind: 'point', x: 0, y: 0 }).verdict).toBe('touching');
  const other = { kind: 'circle', x: 3, y: 3, radiusSquared: 8 };
  expect(collide({ x: 0, y: 0, radiusSquared: 2 }, other).verdict).toBe('touching');
});

test('clamp', () => {
  expect([3, 7, 12].map((value) => Number(clamp(value, 5, 9)))).toEqual([5, 7, 9]);
  expect(() => clamp(1, 9, 5)).toThrow(/min 9 is above max 5/);
});

test.each([
  [9, 'separate', 'apart'],
  [8, 'externallyTangent', 'touching'],
  [4, 'intersecting', 'overlapping'],
  [2, 'internallyTangent', 'overlapping'],
  [1, 'contained', 'overlapping'],
])('radii 5 and 3 at distance %i are %s', (distance, position, verdict) => {
  const circle = (x, r) => ({ center: vector(x, 0), radiusSquared: exact(r * r) });
  expect(circleCircle(circle(0, 5), circle(distance, 3))).toMatchObject({ position, verdict });
});

test('a circle stays inside walls, touches one, or is out', () => {
  const yard = { corner: vector(0, 0), size: vector(10, 6) };
  const at = (x) => circleWalls({ center: vector(x, 3), radiusSquared: exact(4) }, yard).verdict;
  expect([5, 8, 9, 50].map(at)).toEqual(['apart', 'touching', 'overlapping', 'overlapping']);
});

test('whole offsets', () => {
  expect([25, 13, 3, 6.25, 625].map((r2) => wholeOffsets(exact(r2)).length)).toEqual([12, 8, 0, 0, 20]);
});

const unit = { x: 0, y: 0, r: 1 };
test.each([
  [{ ...unit, x: NaN }, { kind: 'point', x: 0, y: 0 }, /circle\.x must be a finite number/],
  [unit, { kind: 'point', x: 0, y: Infinity }, /shape\.y must be a finite number/],
  [unit, { kind: 'point', x: 0 }, /shape\.y must be a finite number/],
  [{ ...unit, r: -1 }, { kind: 'point', x: 0, y: 0 }, /radius circle\.r must not be negative/],
  [unit, { kind: 'circle', x: 0, y: 0, r: -2 }, /radius shape\.r must not be negative/],
  [unit, { kind: 'rect', x: 0, y: 0, width: -1, height: 1 }, /width must not be negative/],
  [unit, { kind: 'rotatedRect', x: 0, y: 0, width: 1, height: 1, degrees: NaN }, /degrees/],
  [unit, { kind: 'polygon', vertices: [unit, unit] }, /at least 3 vertices, but has 2/],
  [unit, { kind: 'blob' }, /Unknown kind of shape: blob/],
])('impossible input %# is a clear error', (circle, shape, message) => {
  expect(() => collide(circle, shape)).toThrow(message);
});

describe('invariants', () => {
  // Halves are exact in floats, and a small grid makes degenerate shapes common.
  const coordinate = fc.integer({ min: -12, max: 12 }).map((n) => n / 2);
  const length = fc.nat(12).map((n) => n / 2);
  const point = fc.record({ x: coordinate, y: coordinate });
  const circles = fc.record({ x: coordinate, y: coordinate, r: length });
  const sized = { x: coordinate, y: coordinate, width: length, height: length };
  const of = (kind, parts) => fc.record({ kind: fc.constant(kind), ...parts });
  const polygons = of('polygon', { vertices: fc.array(point, { minLength: 3, maxLength: 7 }) });
  const shapes = fc.oneof(
    of('point', { x: coordinate, y: coordinate }),
    of('circle', { x: coordinate, y: coordinate, r: length }),
    of('rect', sized),
    of('rotatedRect', { ...sized, degrees: fc.integer({ min: -24, max: 24 }).map((n) => n * 15) }),
    of('segment', { from: point, to: point }),
    polygons,
  );

  function mapPoints(shape, move) {
    if (shape.kind === 'segment') return { ...shape, from: move(shape.from), to: move(shape.to) };
    if (shape.kind === 'polygon') return { ...shape, vertices: shape.vertices.map(move) };
    return { ...shape, ...move(shape) };
  }

  function expectAlike(a, b) {
    expect(a.verdict).toBe(b.verdict);
    expect(a.distanceSquared.toFraction()).toBe(b.distanceSquared.toFraction());
  }

  test('translation moves the closest point and nothing else', () => {
    fc.assert(
      fc.property(circles, shapes, point, (circle, shape, by) => {
        const move = ({ x, y }) => ({ x: x + by.x * 1000, y: y + by.y * 1000 });
        const [before, after] = [
          collide(circle, shape),
          collide(mapPoints(circle, move), mapPoints(shape, move)),
        ];
        expectAlike(before, after);
        expect(Number(after.closest.x.sub(before.closest.x))).toBe(by.x * 1000);
        expect(Number(after.closest.y.sub(before.closest.y))).toBe(by.y * 1000);
      }),
    );
  });

  test('winding makes no difference', () => {
    fc.assert(
      fc.property(circles, polygons, (circle, shape) => {
        expectAlike(
          collide(circle, shape),
          collide(circle, { ...shape, vertices: shape.vertices.toReversed() }),
        );
      }),
    );
  });

  test('a quarter turn of the whole scene makes no difference', () => {
    const turn = ({ x, y }) => ({ x: -y, y: x });
    fc.assert(
      fc.property(circles, shapes, (circle, shape) => {
        const turned = mapPoints(shape, turn);
        if (shape.kind === 'rect')
          Object.assign(turned, { x: turned.x - shape.height, width: shape.height, height: shape.width });
        if (shape.kind === 'rotatedRect') turned.degrees += 90;
        const [before, after] = [collide(circle, shape), collide(mapPoints(circle, turn), turned)];
        if (!(shape.degrees % 90)) return expectAlike(before, after);
        expect(after.verdict).toBe(before.verdict);
        expect(Number(after.distanceSquared)).toBeCloseTo(Number(before.distanceSquared), 9);
      }),
    );
  });

  function samplesOf(shape) {
    const shares = Array.from({ length: 11 }, (_, index) => index / 10);
    const along = (a, b) => shares.map((t) => ({ x: a.x + t * (b.x - a.x), y: a.y + t * (b.y - a.y) }));
    const filled = (place) =>
      shares.flatMap((u) => shares.map((v) => place(u * shape.width, v * shape.height)));
    const [cos, sin] = [Math.cos, Math.sin].map((f) => f((shape.degrees * Math.PI) / 180));
    if (shape.kind === 'segment') return along(shape.from, shape.to);
    if (shape.kind === 'polygon')
      return shape.vertices.flatMap((vertex, i) => along(vertex, shape.vertices.at(i - 1)));
    if (shape.kind === 'rect') return filled((u, v) => ({ x: shape.x + u, y: shape.y + v }));
    if (shape.kind !== 'rotatedRect') return [shape];
    return filled((u, v) => {
      const [x, y] = [u - shape.width / 2, v - shape.height / 2];
      return { x: shape.x + x * cos - y * sin, y: shape.y + x * sin + y * cos };
    });
  }

  test('no sampled point of a shape is closer than the closest', () => {
    fc.assert(
      fc.property(circles, shapes, (circle, shape) => {
        const { distanceSquared, closest } = collide(circle, shape);
        const squaredTo = ({ x, y }) => (Number(x) - circle.x) ** 2 + (Number(y) - circle.y) ** 2;
        expect(squaredTo(closest)).toBeCloseTo(Number(distanceSquared), 9);
        expect(Math.min(...samplesOf(shape).map(squaredTo))).toBeGreaterThan(Number(distanceSquared) - 1e-9);
      }),
    );
  });
});
