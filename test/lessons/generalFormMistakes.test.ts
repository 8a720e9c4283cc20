import { expect, test } from 'vitest';
import { circlePolynomial, readEquation } from '../../src/algebra';
import {
  readCenterMistakes,
  readRadiusMistakes,
  standardFormMistakes,
} from '../../src/methods/mistakes/completingMistakes';
import { exact } from '../../src/math/fraction';
import { vector } from '../../src/math/vector';
import { markText } from '../../src/practice/marking';
import { askEquation, askNumber, askPoint } from '../../src/derivation/ask';

const { center, radiusSquared } = readEquation('x² + y² − 6x + 8y − 11 = 0');
const circle = {
  center: vector(center.x.rational, center.y.rational),
  radiusSquared: radiusSquared.rational,
};

const QUESTIONS = {
  center: askPoint({ answer: center, mistakes: readCenterMistakes(circle) }),
  radius: askNumber({ answer: 6, isLength: true, mistakes: readRadiusMistakes(circle) }),
  equation: askEquation({
    answer: circlePolynomial(center, radiusSquared),
    mistakes: standardFormMistakes(circle),
  }),
  'radius, with the equation doubled': askNumber({
    answer: 6,
    mistakes: readRadiusMistakes(circle, exact(2)),
  }),
};

test.each([
  ['center', '(3, -4)', 'right'],
  ['center', '(-3, 4)', 'both-signs'],
  ['center', '(3, 4)', 'y-sign'],
  ['center', '(-4, 3)', 'swapped'],
  ['center', '(6, -8)', 'not-halved'],
  ['radius', '6', 'right'],
  ['radius', '36', 'square-for-radius'],
  ['radius', '12', 'diameter'],
  ['radius', '±6', 'plus-minus'],
  ['radius', '√11', 'one-side-only'],
  ['radius', '√14', 'constant-sign'],
  ['radius', '5', 'constant-dropped'],
  ['radius, with the equation doubled', '√122', 'leading-ignored'],
  ['equation', '(x-3)²+(y+4)²=36', 'right'],
  ['equation', '(x-3)²+(y+4)²=6', 'radius-not-squared'],
  ['equation', '(x-3)²+(y+4)²=11', 'one-side-only'],
  ['equation', '(x-3)²+(y+4)²=14', 'constant-sign'],
  ['equation', '(x-3)²+(y+4)²=25', 'constant-dropped'],
])('for x² + y² − 6x + 8y − 11 = 0, the %s “%s” is %s', (asked, text, expected) => {
  const { outcome, mistake } = markText(QUESTIONS[asked], text);
  expect(mistake?.name ?? outcome).toBe(expected);
});
