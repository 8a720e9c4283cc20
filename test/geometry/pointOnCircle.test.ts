import Fraction from 'fraction.js';
import { expect, test } from 'vitest';
import { pointOnCircle } from '../../src/geometry';
import { exact } from '../../src/math/fraction';
import { Surd } from '../../src/math/surd';
import { vector } from '../../src/math/vector';
import { inDegrees, inRadians } from '../../src/notation/angle';
import { plain } from '../../src/notation/plain';

const at = (degrees, radius = Surd.of(4)) => pointOnCircle(vector(1, -2), radius, exact(degrees));

test.each([
  [0, '5', '−2'],
  [30, '1 + 2√3', '0'],
  [90, '1', '2'],
  [135, '1 − 2√2', '−2 + 2√2'],
  [240, '−1', '−2 − 2√3'],
  [-90, '1', '−6'],
  [420, '3', '−2 + 2√3'],
])('at %i° the point on the circle is exactly (%s, %s)', (degrees, x, y) => {
  const { position, isExact } = at(degrees);
  expect([isExact, plain(position.x), plain(position.y)]).toEqual([true, x, y]);
});

test('every whole angle gives the point on the circle that floats give, and sixteen are exact', () => {
  const points = Array.from({ length: 360 }, (_, degrees) => at(degrees, Surd.sqrt(13)));
  points.forEach(({ position }, degrees) => {
    expect(Number(position.x)).toBeCloseTo(1 + Math.sqrt(13) * Math.cos((degrees * Math.PI) / 180), 12);
    expect(Number(position.y)).toBeCloseTo(-2 + Math.sqrt(13) * Math.sin((degrees * Math.PI) / 180), 12);
  });
  expect(points.filter((point) => point.isExact)).toHaveLength(16);
});

test.each([
  [0, 1, '0°', '0'],
  [180, 1, '180°', 'π'],
  [150, 1, '150°', '5π/6'],
  [-90, 1, '−90°', '−π/2'],
  [45, 2, '22.5°', 'π/8'],
  [360, 7, '360°/7', '2π/7'],
  [186, 5, '37.2°', '37.2π/180'],
  [-360, 7, '−360°/7', '−2π/7'],
  [3600007, 70000, '51.43°', '51.43π/180'],
])('%i/%i of a degree on the circle is written %s or %s', (top, bottom, degrees, radians) => {
  const angle = new Fraction(top, bottom);
  expect([plain(inDegrees(angle)), plain(inRadians(angle))]).toEqual([degrees, radians]);
});
