import { expect, test } from 'vitest';
import { equationOf } from '../../src/algebra';
import { linesOf } from '../../src/derivation/step';
import { workOut } from '../../src/lesson/working';
import lesson from '../../src/lessons/three-points';
import { Surd } from '../../src/math/surd';
import { realPoint } from '../../src/math/surdPoint';
import {
  circleOnDiameter,
  circleThroughPoint,
  circleTouchingLine,
  circleWithRadius,
} from '../../src/methods/circleFromParts';
import { circleThroughThree } from '../../src/methods/circleThroughThree';
import { midpoint } from '../../src/methods/midpoint';
import { perpendicularBisector } from '../../src/methods/perpendicularBisector';
import { letter } from '../../src/notation/math';
import { plain } from '../../src/notation/plain';
import { FRACTIONS } from '../../src/notation/style';
import { markText } from '../../src/practice/marking';
import { sceneWith } from '../../src/scene/fields';

const point = (name, x, y) => ({ ...realPoint({ x, y }), name: letter(name) });
const line = (text) => ({ ...equationOf(text), name: letter('l') });
const printed = ({ steps }) => steps.flatMap(linesOf).map((part) => plain(part));
const names = { circle: letter('c'), center: letter('M') };
const [A, B, O] = [point('A', -3, 2), point('B', 1, 4), point('O', 0, 0)];
const ROOT = Surd.sqrt(3);

test('a midpoint and a bisector are worked with no jump', () => {
  expect(printed(midpoint(A, B, FRACTIONS))).toEqual(['M = ((−3 + 1)/2, (2 + 4)/2) = (−1, 3)']);
  expect(printed(perpendicularBisector(A, B, FRACTIONS))).toEqual([
    '(x + 3)² + (y − 2)² = (x − 1)² + (y − 4)²',
    '6x − 4y + 13 = −2x − 8y + 17',
    '2x + y = 1',
  ]);
});

test.each([
  [midpoint, '(-1, 3)', 'right'],
  [midpoint, '(2, 1)', 'difference-for-midpoint'],
  [midpoint, '(-2, 6)', 'not-halved'],
  [perpendicularBisector, 'y = 1 - 2x', 'right'],
  [perpendicularBisector, 'x - 2y + 7 = 0', 'own-slope'],
  [perpendicularBisector, '2x + y = 6', 'through-end-2'],
])('%o marks %s as %s', (method, text, expected) => {
  const { outcome, mistake } = markText(method(A, B, FRACTIONS).steps[0].ask(), text);
  expect(mistake?.name ?? outcome).toBe(expected);
});

test.each([
  ['(x + 3)² + (y − 2)² = 3', circleWithRadius(A, ROOT, FRACTIONS, names.circle)],
  ['x² + y² = 4', circleThroughPoint(O, point('P', 1, ROOT), FRACTIONS, names.circle)],
  ['(x + 1)² + (y − 3)² = 5', circleOnDiameter(A, B, FRACTIONS, names)],
  ['x² + y² = 2', circleTouchingLine(O, line('x + y = 2'), FRACTIONS, names.circle)],
  ['(x − 1)² + (y + 1)² = 25', circleThroughThree(A, B, point('C', 6, -1), FRACTIONS, names)],
  [
    '(x − 1)² + (y − √3/3)² = 4/3',
    circleThroughThree(O, point('P', 1, ROOT), point('Q', 2, 0), FRACTIONS, names),
  ],
])('%s is found, and every step asks', (equation, worked) => {
  expect(printed(worked).at(-1)).toBe(equation);
  expect(worked.steps.map((step) => step.ask()).at(-1).answer.value).toEqual(equationOf(equation).polynomial);
});

test.each([
  ['above 0', circleWithRadius(A, Surd.of(-2), FRACTIONS, names.circle)],
  ['center itself', circleThroughPoint(A, A, FRACTIONS, names.circle)],
  ['ends coincide', circleOnDiameter(A, A, FRACTIONS, names)],
  ['through the center', circleTouchingLine(O, line('y = x'), FRACTIONS, names.circle)],
  ['on one line', circleThroughThree(A, B, point('C', 3, 5), FRACTIONS, names)],
  ['points coincide', circleThroughThree(A, B, A, FRACTIONS, names)],
])('with no circle, the last step says “%s”', (reason, { result, steps }) => {
  expect(result).toBeUndefined();
  expect(steps.at(-1).conclusion.text.en).toContain(reason);
});

test('the lesson takes roots, and rounds what is too long to read', () => {
  const badge = (p, q, third) =>
    plain(workOut(lesson, sceneWith(lesson.fields, { p, q, third })).outcome.comparison);
  expect(badge({ x: 1, y: ROOT }, { x: 2, y: 0 }, { x: -2, y: 0 })).toBe('x² + y² = 4');
  expect(badge({ x: 0.1234, y: 1 }, { x: 7.0001, y: 3 }, { x: 2, y: 9.9999 })).toMatch(
    /^\(x − \d\.\d\d\)² \+ \(y − \d\.\d\d\)² ≈ \d\d\.\d+$/,
  );
});
