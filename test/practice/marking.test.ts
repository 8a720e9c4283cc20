import { describe, expect, test } from 'vitest';
import { circlePolynomial, linePolynomial } from '../../src/algebra';
import { exact } from '../../src/math/fraction';
import { Surd } from '../../src/math/surd';
import { vector } from '../../src/math/vector';
import { centerMistakes, equationMistakes, radiusMistakes } from '../../src/methods/mistakes/circleMistakes';
import { markText } from '../../src/practice/marking';
import { askEquation, askNumber, askPoint } from '../../src/derivation/ask';
import { parseSeed } from '../../src/practice/seed';

const circle = { center: vector(3, -4), radiusSquared: exact(36) };
const third = exact(1).div(3);
const number = (answer, mistakes = []) => askNumber({ answer, mistakes, isLength: true });
const equation = (form, of = circle) =>
  askEquation({
    answer: circlePolynomial(of.center, of.radiusSquared),
    mistakes: equationMistakes(of),
    form,
  });

const CASES = {
  '√195.96, which prints as ≈ 14': [
    number(Surd.sqrt(exact(195.96))),
    { rounded: ['14', '≈ 14', '14.00'], wrong: ['13', '14.1'] },
  ],
  '√195': [number(Surd.sqrt(195)), { rounded: ['13.96', '≈ 14', 'r ≈ 14'], wrong: ['14', '≈ 15'] }],
  '2√6': [
    number(Surd.sqrt(24)),
    {
      right: ['2√6', '2 sqrt(6)', 'r = 2√6', '√6·2'],
      unsimplified: ['√24', '12/√6', '√6 + √6'],
      rounded: ['4.9', '4,9', '4.89', 'r ≈ 4.90'],
      wrong: ['5', '4.7', '4.91', '-2√6'],
      unreadable: ['', '2√', 'six', 'x'],
    },
  ],
  '5/2': [
    number(2.5),
    { right: ['2.5', '5/2', '２．５', '2½'], unsimplified: ['10/4'], wrong: ['2.4', '2.49', '3'] },
  ],
  'a radius of 6': [
    number(6, radiusMistakes(circle)),
    {
      'square-for-radius': ['36', 'r² = 36'],
      diameter: ['12'],
      'plus-minus': ['±6', 'r = +-6'],
      unreadable: ['±5'],
    },
  ],
  'a chord of 2√6': [
    number(Surd.sqrt(24), [{ name: 'half', gives: Surd.sqrt(6) }]),
    { half: ['√6', '2.45', '2.4'], wrong: ['2.6'] },
  ],
  'the center (3, −4)': [
    askPoint({ answer: circle.center, mistakes: centerMistakes(circle.center) }),
    {
      right: ['(3, -4)', '3,−4', 'C（3，－4）', '(3; -4)'],
      unsimplified: ['(6/2, -4)'],
      'both-signs': ['(-3, 4)'],
      'x-sign': ['(-3, -4)'],
      'y-sign': ['(3, 4)'],
      swapped: ['(-4, 3)'],
      unreadable: ['3', '(3, -4'],
    },
  ],
  'any form': [equation(), { right: ['x²+y²-6x+8y-11=0', '2y²+2x²+16y-12x=22', '(y+4)²+(3-x)²=36'] }],
  'standard form': [
    equation('standard'),
    {
      right: ['(x-3)^2+(y+4)^2=36', '36=(y+4)²+(x-3)²', '(x-3)²+(y+4)²=6²'],
      unsimplified: ['(x-3)²+(y-(-4))²=36', '(x-3)²+(y+4)²=25+11'],
      wrongForm: ['x²+y²-6x+8y-11=0', '(x-3)²+(y+4)²-36=0'],
      'radius-not-squared': ['(x-3)²+(y+4)²=6'],
      'both-signs': ['(x+3)²+(y-4)²=36'],
      diameter: ['(x-3)²+(y+4)²=144'],
      wrong: ['y=x', '0=0'],
    },
  ],
  'general form': [
    equation('general'),
    { right: ['x²+y²-6x+8y-11=0', '8y-11+y²-6x+x²=0'], wrongForm: ['(x-3)²+(y+4)²=36', 'x²+y²-6x+8y=11'] },
  ],
  'a circle with thirds': [
    equation('standard', { center: vector(third.mul(4), 2), radiusSquared: exact(65).div(9) }),
    { rounded: ['(x-1.33)²+(y-2)²=7.22'], wrong: ['(x-1.33)²+(y-2.01)²=7.22'] },
  ],
  'a line': [
    askEquation({ answer: linePolynomial(1, 3, -6), mistakes: [] }),
    { right: ['x+3y=6', 'y=-x/3+2', 'y-1=-(1/3)(x-3)'], rounded: ['y=-0.33x+2'], wrong: ['y=3x+2'] },
  ],
};

describe.each(Object.entries(CASES))('for %s', (_, [question, outcomes]) => {
  const cases = Object.entries(outcomes).flatMap(([outcome, texts]) => texts.map((text) => [text, outcome]));
  test.each(cases)('“%s” is %s', (text, expected) => {
    const { outcome, mistake } = markText(question, text);
    expect(mistake?.name ?? outcome).toBe(expected);
  });
});

test('an error keeps its place after a name', () => {
  expect(markText(number(6), 'r = 6?').error).toMatchObject({ start: 5, found: '?' });
});

test('a seed may leave out its level and number', () => {
  expect(parseSeed('三班')).toEqual({ set: '三班', level: 1, number: 1 });
  expect(parseSeed('monday.2.15')).toEqual({ set: 'monday', level: 2, number: 15 });
  expect(['', 'a.4', 'a.1.0', 'a b', 'a'.repeat(41)].map(parseSeed).filter(Boolean)).toEqual([]);
});
