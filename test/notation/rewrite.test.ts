import fc from 'fast-check';
import Fraction from 'fraction.js';
import { expect, test } from 'vitest';
import { equationOf } from '../../src/algebra';
import { isStandardForm } from '../../src/algebra/form';
import { minus } from '../../src/algebra/polynomial';
import { Surd } from '../../src/math/surd';
import { surdPoint } from '../../src/math/surdPoint';
import { rewriteCircle, rewriteLine } from '../../src/notation/rewrite';
import { styleFor } from '../../src/notation/style';

const number = fc
  .tuple(
    fc.integer({ min: -9, max: 9 }),
    fc.constantFrom(1, 1, 2, 3, 10),
    fc.constantFrom(1, 1, 1, 3),
    fc.nat(1),
  )
  .map(([n, d, radicand, whole]) => Surd.sqrt(radicand).mul(new Fraction(n, d)).add(whole));

function expectSameAsTyped(dragged) {
  const typed = equationOf(dragged.text);
  expect(minus(dragged.polynomial, typed.polynomial)).toEqual([]);
  const form = (read) => [
    read.kind,
    isStandardForm(read.typed),
    read.typed[0].kind === 'variable',
    styleFor(...read.typed).numbers,
  ];
  expect(form(dragged)).toEqual(form(typed));
}

test.each(['x² + y² = 4', '2x² + 2y² − 4x = 0'])(
  'a circle dragged from %s is what its text reads as',
  (before) => {
    fc.assert(
      fc.property(number, number, number, (x, y, r) =>
        expectSameAsTyped(rewriteCircle(equationOf(before), { x, y }, r.square())),
      ),
    );
  },
);

test.each(['y = 2x', 'x + y = 1'])('a line dragged from %s is what its text reads as', (before) => {
  fc.assert(
    fc.property(number, number, number, (a, b, c) => {
      fc.pre(!a.equals(0) || !b.equals(0));
      expectSameAsTyped(rewriteLine(equationOf(before), { a, b, c }));
    }),
  );
});

test('a drag stops short of an equation that no link could bring back', () => {
  const center = surdPoint({ x: new Fraction(1n, 7n ** 30n), y: 0 });
  expect(rewriteCircle(equationOf('x² + y² = 4'), center, Surd.of(4))).toBeUndefined();
});
