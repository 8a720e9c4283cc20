import { expect, test } from 'vitest';
import { circlePolynomial } from '../../src/algebra';
import { sameAnswer } from '../../src/derivation/answer';
import { linesOf } from '../../src/derivation/step';
import { exact } from '../../src/math/fraction';
import { realOf } from '../../src/math/root';
import { Surd } from '../../src/math/surd';
import { realPoint } from '../../src/math/surdPoint';
import { centerAndRadius, circleEquation } from '../../src/methods/circleEquation';
import { letter } from '../../src/notation/math';
import { plain } from '../../src/notation/plain';
import { FRACTIONS } from '../../src/notation/style';

const circle = (x, y, squared) => ({
  center: realPoint({ x, y }),
  radiusSquared: realOf(squared),
  name: letter('c'),
});
const lines = ({ steps }) => steps.flatMap(linesOf).map((line) => plain(line));

test('writes the standard form, with roots and a small radius', () => {
  const worked = circleEquation(circle(-1, Surd.sqrt(3), exact(1).div(144)), FRACTIONS);
  expect(lines(worked).at(-1)).toBe('(x + 1)² + (y − √3)² = 1/144');
});

test('asks for the equation, and lists no mistake that gives the right one', () => {
  const { answer, mistakes } = circleEquation(circle(0, 0, 1), FRACTIONS).steps[0].ask();
  expect(sameAnswer(answer, { kind: 'equation', value: circlePolynomial({ x: 0, y: 0 }, 1) })).toBe(true);
  expect(mistakes.map(({ name }) => name)).toEqual([
    'diameter',
    'squares-left-off',
    'one-square-left-off',
    'one-square-left-off',
    'squares-subtracted',
    'doubled-for-squared',
  ]);
});

test('reads off the center and the radius', () => {
  expect(lines(centerAndRadius(circle(3, -4, 24), FRACTIONS))).toEqual(['(a, b) = (3, −4)', 'r = √24 = 2√6']);
});

test('does not ask for a radius that cannot be written exactly', () => {
  const worked = centerAndRadius(circle(0, 0, Surd.sqrt(2)), FRACTIONS);
  expect(lines(worked).at(-1)).toMatch(/≈ 1\.19$/);
  expect(worked.steps[1].ask).toBeUndefined();
});
