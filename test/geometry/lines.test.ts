import fc from 'fast-check';
import { expect, test } from 'vitest';
import { equationOf } from '../../src/algebra';
import { circleLine, circleThrough, dropPerpendicular, tangentsFrom, valueAt } from '../../src/geometry';
import { Approximate } from '../../src/math/real';
import { rootOf } from '../../src/math/root';
import { Surd } from '../../src/math/surd';
import { offsetTo, squaredLength } from '../../src/math/surdPoint';
import { vector } from '../../src/math/vector';
import { lineForm } from '../../src/notation/line';
import { plain } from '../../src/notation/plain';

const SEEDED = { seed: 7, numRuns: 150 };
const whole = fc.integer({ min: -5, max: 5 });
const point = fc.tuple(whole, whole).map(([x, y]) => vector(x, y));
const number = fc
  .tuple(whole, fc.constantFrom(1, 1, 1, 3))
  .map(([count, root]) => Surd.sqrt(root).mul(count));
const circle = fc.record({
  center: fc.record({ x: number, y: number }),
  radiusSquared: fc.integer({ min: 1, max: 30 }).map(Surd.of),
});
const line = fc
  .record({ a: number, b: number, c: number })
  .filter(({ a, b }) => !a.equals(0) || !b.equals(0));

const printed = ({ x, y }) => `${plain(x)}, ${plain(y)}`;
const distanceSquared = (from, to) => squaredLength(offsetTo(from, to));

function expectEqual(value, other, isExact = true) {
  if (isExact) expect(plain(value.sub(other))).toBe('0');
  else expect(Number(value)).toBeCloseTo(Number(other), 6);
}

test('crossing points and the chord keep their roots', () => {
  const { points, chord } = circleLine(equationOf('(x-1)^2+y^2=9'), equationOf('y=x+1'));
  expect(points.map(printed)).toEqual(['−√14/2, 1 − √14/2', '√14/2, 1 + √14/2']);
  expect(plain(chord.value)).toBe('2√7');
});

test('the distance and the discriminant always agree, and the points are on both curves', () => {
  fc.assert(
    fc.property(circle, line, (round, straight) => {
      const { verdict, points, quadratic, agreement, halfChordSquared } = circleLine(round, straight);
      expect(points).toHaveLength({ apart: 0, touching: 1, overlapping: 2 }[verdict]);
      expect(agreement.sign()).toBe(1);
      expectEqual(quadratic.discriminant, agreement.mul(halfChordSquared));
      for (const common of points) {
        expectEqual(valueAt(straight, common), 0, quadratic.isExact);
        expectEqual(distanceSquared(round.center, common), round.radiusSquared, quadratic.isExact);
      }
    }),
    SEEDED,
  );
});

test('the vertical tangent is not lost', () => {
  const { lines } = tangentsFrom(equationOf('x^2+y^2=4'), vector(2, 4));
  expect(lines.map((tangent) => plain(lineForm(tangent.line)))).toEqual(['3x − 4y + 10 = 0', 'x − 2 = 0']);
  expect(lines.map(({ touch }) => printed(touch))).toEqual(['−1.2, 1.6', '2, 0']);
});

test('every tangent passes through the point, at distance r from the center', () => {
  fc.assert(
    fc.property(circle, point, (round, from) => {
      const { verdict, lines, isExact } = tangentsFrom(round, from);
      expect(lines).toHaveLength({ apart: 2, touching: 1, overlapping: 0 }[verdict]);
      for (const tangent of lines) {
        expectEqual(valueAt(tangent.line, from), 0);
        expectEqual(
          dropPerpendicular(round.center, tangent.line).distanceSquared,
          round.radiusSquared,
          isExact,
        );
      }
    }),
    SEEDED,
  );
});

test('three points have a center exactly when their triangle has an area', () => {
  fc.assert(
    fc.property(point, point, point, (p, q, r) => {
      const [u, v] = [offsetTo(p, q), offsetTo(p, r)];
      const { center, fault } = circleThrough(p, q, r);
      expect(fault !== undefined).toBe(u.x.mul(v.y).equals(u.y.mul(v.x)));
      for (const other of center ? [q, r] : [])
        expectEqual(distanceSquared(center, other), distanceSquared(center, p));
    }),
    SEEDED,
  );
});

test('a root of a root is approximate, and so is all that comes from it', () => {
  expect(rootOf(Surd.sqrt(2))).toEqual({ value: new Approximate(2 ** 0.25), isExact: false });
  const { verdict, lines } = tangentsFrom(equationOf('(1+√2+√3+√5)(x^2+y^2)+x+y=100'), vector(999.9999, 1));
  expect(verdict).toBe('apart');
  expect(lines.map(({ touch }) => touch.x instanceof Approximate)).toEqual([true, true]);
});
