import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { circleOf, circleRect, rectContact, reflection } from '../../src/geometry';
import { exact } from '../../src/math/fraction';
import { Surd } from '../../src/math/surd';
import { dot, lengthSquared, toFloats, vector } from '../../src/math/vector';
import { coordinates } from '../../src/notation/arithmetic';
import { plain } from '../../src/notation/plain';

const CRATE = { corner: vector(5, 1), size: vector(6, 4) };
const contactAt = (x, y, r) => rectContact(circleOf(vector(x, y), Surd.of(r)), CRATE);

describe('rectContact', () => {
  test.each([
    ['a corner', 4.1, 6.2, 2.5, '(−0.6, 0.8)', '1', '(3.5, 7)'],
    ['a corner, with roots', 4, 6, 2, '(−√2/2, √2/2)', '2 − √2', '(5 − √2, 5 + √2)'],
    ['an edge', 7, 6.5, 2, '(0, 1)', '0.5', '(7, 7)'],
    ['a center on the outline', 11, 3, 1, '(1, 0)', '1', '(12, 3)'],
    ['a center inside', 8, 1.5, 1, '(0, −1)', '1.5', '(8, 0)'],
    ['a tie, which the left side wins', 7, 3, 1, '(−1, 0)', '3', '(4, 3)'],
    ['a gap', 2, 3, 1, '(−1, 0)', '−2', '(2, 3)'],
  ])('%s', (_, x, y, r, ...expected) => {
    const { normal, depth, pushed } = contactAt(x, y, r);
    expect([coordinates(normal), depth, coordinates(pushed)].map(plain)).toEqual(expected);
  });

  test('pushing out leaves the shapes just touching', () => {
    const half = fc.integer({ min: 0, max: 26 }).map((n) => n / 2);
    fc.assert(
      fc.property(half, half, (x, y) => {
        const { pushed, collision } = contactAt(x, y, 3);
        fc.pre(collision.verdict !== 'apart');
        const after = circleRect(circleOf(vector(Number(pushed.x), Number(pushed.y)), Surd.of(3)), CRATE);
        expect(Number(after.distanceSquared)).toBeCloseTo(9, 9);
      }),
    );
  });
});

describe('reflection', () => {
  test('works a slanted bounce', () => {
    const { normalSpeed, slide, mirrored, after } = reflection(vector(4, -2), vector(-3, 4), exact(0.5));
    expect(Number(normalSpeed)).toBe(-4);
    expect([slide, mirrored, after].map(toFloats)).toEqual([
      { x: 1.6, y: 1.2 },
      { x: -0.8, y: 4.4 },
      { x: 0.4, y: 2.8 },
    ]);
  });

  test('a perfect bounce keeps the speed, and never points inward', () => {
    const whole = fc.integer({ min: -9, max: 9 });
    const arrow = fc.tuple(whole, whole).map(([x, y]) => vector(x, y));
    fc.assert(
      fc.property(arrow, arrow, (velocity, outward) => {
        fc.pre(lengthSquared(outward).gt(0));
        const { after } = reflection(velocity, outward, exact(1));
        return lengthSquared(after).equals(lengthSquared(velocity)) && dot(after, outward).gte(0);
      }),
    );
  });

  test('refuses a normal of no length', () => {
    expect(() => reflection(vector(1, 1), vector(0, 0), exact(1))).toThrow(RangeError);
  });
});
