import { expect, test } from 'vitest';
import { linesOf } from '../../src/derivation/step';
import { realOf } from '../../src/math/root';
import { Surd } from '../../src/math/surd';
import { realPoint } from '../../src/math/surdPoint';
import { circlesPosition } from '../../src/methods/circlesPosition';
import { letter } from '../../src/notation/math';
import { plain } from '../../src/notation/plain';
import { FRACTIONS } from '../../src/notation/style';

const circle = (name, x, y, squared) => ({
  name: letter(name),
  center: { ...realPoint({ x, y }), name: letter(name.toUpperCase()) },
  radiusSquared: realOf(squared),
});
const against = (first, ...second) =>
  circlesPosition(circle('c', 0, 0, first), circle('d', ...second), FRACTIONS);

test.each([
  ['separate', 1, [3, 4, 9], '|CD| > r_1 + r_2'],
  ['externallyTangent', 1, [1, Surd.sqrt(3), 1], '|CD| = r_1 + r_2'],
  ['intersecting', 2, [1, Surd.sqrt(2).add(1), 3], '|r_1 − r_2| < |CD| < r_1 + r_2'],
  ['internallyTangent', 18, [1, 1, 8], '|CD| = |r_1 − r_2|'],
  ['contained', 4, [0, 0, 9], '|CD| < |r_1 − r_2|'],
  ['identical', 4, [0, 0, 4], '|CD| = 0, r_1 = r_2'],
])('%s', (position, first, second, condition) => {
  const { result, steps } = against(first, ...second);
  const { answer, options } = steps[1].ask();
  expect([result.position, answer.value]).toEqual([position, position]);
  expect(options).toHaveProperty(position);
  expect(plain(linesOf(steps[1]).at(-1))).toBe(condition);
});

test('keeps the digits that tell the distance from the sum', () => {
  expect(against(2, 3, 0.947, 3).steps[1].numbers.map((line) => plain(line))).toEqual([
    '|r_1 − r_2| = √3 − √2 ≈ 0.3178',
    'r_1 + r_2 = √2 + √3 ≈ 3.1463',
    '|CD| ≈ 3.1459',
  ]);
});
