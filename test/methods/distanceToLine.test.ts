import { expect, test } from 'vitest';
import { equationOf } from '../../src/algebra';
import { linesOf } from '../../src/derivation/step';
import { Approximate } from '../../src/math/real';
import { Surd } from '../../src/math/surd';
import { realPoint } from '../../src/math/surdPoint';
import { distanceToLine } from '../../src/methods/distanceToLine';
import { letter } from '../../src/notation/math';
import { plain } from '../../src/notation/plain';
import { FRACTIONS } from '../../src/notation/style';

const worked = (x, y, line) =>
  distanceToLine(
    { ...realPoint({ x, y }), name: letter('P') },
    { ...equationOf(line), name: letter('l') },
    FRACTIONS,
  );
const working = (...given) => linesOf(worked(...given).steps[0]).map((line) => plain(line));

test('puts the numbers into the formula, and rationalizes', () => {
  expect(working(2, 1, '2x-y-8=0').slice(1)).toEqual([
    'd = |2 × 2 + (−1) × 1 + (−8)|/√(2² + (−1)²)',
    '= 5/√5 = √5 ≈ 2.24',
  ]);
});

test('takes surds, and a root of a root is approximate', () => {
  expect(working(1, Surd.sqrt(3), 'x+√3y=0').at(-1)).toBe('= 4/√4 = 2');
  expect(worked(1, 0, '(1+√2)x+y=0').result.distance.value).toBeInstanceOf(Approximate);
});
