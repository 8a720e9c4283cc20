import { expect, test } from 'vitest';
import { realOf } from '../../src/math/root';
import { Surd } from '../../src/math/surd';
import { realPoint } from '../../src/math/surdPoint';
import { commonChord } from '../../src/methods/commonChord';
import { letter } from '../../src/notation/math';
import { plain } from '../../src/notation/plain';
import { FRACTIONS } from '../../src/notation/style';

const circle = (x, y, squared) => ({
  name: letter('c'),
  center: realPoint({ x, y }),
  radiusSquared: realOf(squared),
});
const against = (...second) => commonChord(circle(0, 0, 4), circle(...second), FRACTIONS);

test('subtracts the general forms, and tidies what is left', () => {
  expect(against(1, Surd.sqrt(3), 4).steps[0].numbers.map((line) => plain(line))).toEqual([
    'x² + y² − 4 = 0',
    'x² + y² − 2x − 2√3y = 0',
    '2x + 2√3y − 4 = 0',
    'x + √3y − 2 = 0',
  ]);
});

test.each([
  [[3, 0, 1], /not a chord/, true],
  [[5, 0, 1], /no common chord/, true],
  [[0, 0, 1], /concentric/, false],
  [[0, 0, 4], /same circle/, false],
])('says why %j has no chord', (second, finding, hasLine) => {
  const { result, steps } = against(...second);
  expect(steps[0].conclusion.text.en).toMatch(finding);
  expect([result !== undefined, steps[0].ask !== undefined]).toEqual([hasLine, hasLine]);
});
