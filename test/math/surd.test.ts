import fc from 'fast-check';
import { expect, test } from 'vitest';
import { exact } from '../../src/math/fraction';
import { Surd } from '../../src/math/surd';
import { plain } from '../../src/notation/plain';

const surds = fc
  .array(fc.tuple(fc.integer({ min: -9, max: 9 }), fc.nat(30)), { maxLength: 3 })
  .map((terms) =>
    terms.reduce((sum, [times, radicand]) => sum.add(Surd.sqrt(radicand).mul(times)), Surd.of(0)),
  );

test('roots are simplified', () => {
  expect([24, 0, 6.25, 0.5, 999983 ** 2].map((n) => plain(Surd.sqrt(n)))).toEqual([
    '2√6',
    '0',
    '2.5',
    '√2/2',
    '999983',
  ]);
});

test('like roots are merged even when they are too large to factor', () => {
  const [big, other] = [exact(1000003), exact(1000033)];
  expect(Surd.sqrt(big.mul(big).mul(other)).equals(Surd.sqrt(other).mul(big))).toBe(true);
});

test('the sign is right where floats cannot tell', () => {
  const n = exact(1e18);
  expect(Surd.sqrt(n.add(1)).sub(1e9).sign()).toBe(1);
});

test('arithmetic agrees with floats, and division undoes multiplication', () => {
  fc.assert(
    fc.property(surds, surds, (a, b) => {
      expect(Number(a.mul(b))).toBeCloseTo(Number(a) * Number(b), 8);
      expect(a.compare(b)).toBe(a.equals(b) ? 0 : Math.sign(Number(a) - Number(b)));
      if (!b.equals(0)) expect(a.mul(b).div(b).equals(a)).toBe(true);
    }),
  );
});

test('terms that nearly cancel still give a good float', () => {
  // 1/(√2 + 1)⁴⁰, whose two terms agree to thirty digits.
  const tiny = Array.from({ length: 40 }).reduce((power) => power.mul(Surd.sqrt(2).sub(1)), Surd.of(1));
  expect(Number(tiny) * (Math.SQRT2 + 1) ** 40).toBeCloseTo(1, 10);
});
