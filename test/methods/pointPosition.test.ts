import { expect, test } from 'vitest';
import { linesOf } from '../../src/derivation/step';
import { Surd } from '../../src/math/surd';
import { realPoint } from '../../src/math/surdPoint';
import { pointPosition } from '../../src/methods/pointPosition';
import { letter } from '../../src/notation/math';
import { plain, plainProse } from '../../src/notation/plain';
import { FRACTIONS } from '../../src/notation/style';

const CIRCLE = { center: realPoint({ x: 0, y: 0 }), radiusSquared: Surd.of(4), name: letter('w') };
const stepAt = (x, y) =>
  pointPosition({ ...realPoint({ x, y }), name: letter('M') }, CIRCLE, FRACTIONS).steps[0];

test.each([
  [1, Surd.sqrt(3), 'touching', '4 = 4', 'So M is on w.'],
  [0, 0, 'overlapping', '0 < 4', 'So M is inside w.'],
  [1.5, -1.5, 'apart', '9/2 > 4', 'So M is outside w.'],
])('places (%s, %s)', (x, y, verdict, compared, finding) => {
  const step = stepAt(x, y);
  expect(plain(linesOf(step).at(-1))).toBe(compared);
  expect(plainProse(step.conclusion.text).en).toBe(finding);
  expect(step.ask().answer.value).toBe(verdict);
});

test('knows the square around the circle for a mistake', () => {
  expect(stepAt(1.5, 1.5).ask().mistakes).toMatchObject([
    { name: 'bounding-box', gives: { value: 'overlapping' } },
    { name: 'near-for-equal', gives: { value: 'touching' } },
  ]);
});
