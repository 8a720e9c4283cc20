import { expect, test } from 'vitest';
import { linesOf } from '../../src/derivation/step';
import { Surd } from '../../src/math/surd';
import { realPoint } from '../../src/math/surdPoint';
import { distance } from '../../src/methods/distance';
import { letter } from '../../src/notation/math';
import { plain } from '../../src/notation/plain';
import { FRACTIONS } from '../../src/notation/style';

const point = (name, x, y) => ({ ...realPoint({ x, y }), name: letter(name) });
const working = (from, to) => linesOf(distance(from, to, FRACTIONS).steps[0]).map((line) => plain(line));

test('is worked in the points’ own names', () => {
  expect(working(point('A', -1, 2), point('M', 1, -2))).toEqual([
    '|AM| = √((1 − (−1))² + (−2 − 2)²)',
    '= √(2² + (−4)²) = √20 = 2√5 ≈ 4.47',
  ]);
});

test('takes surds, and rounds a root of a root', () => {
  expect(working(point('O', 0, 0), point('P', 1, Surd.sqrt(3))).at(-1)).toBe('= √(1² + (√3)²) = √4 = 2');
  expect(working(point('O', 0, 0), point('P', 1, Surd.sqrt(2).add(1))).at(-1)).toMatch(
    /= √\(4 \+ 2√2\) ≈ 2\.61$/,
  );
});

test('asks for the whole sum under the root, and knows the wrong sums', () => {
  const { answer, mistakes } = distance(point('A', 1, 2), point('B', 4, -2), FRACTIONS).steps[0].ask();
  expect(answer.value.map((part) => plain(part))).toEqual(['25']);
  // Adding these coordinates happens to give 25 too, so that is not called a mistake.
  expect(mistakes.map(({ gives }) => plain(gives.value[0]))).toEqual(['49', '−7', '7']);
});
