import { describe, expect, test } from 'vitest';
import { LESSONS } from '../../src/lessons/catalog';
import { drawQuestion } from '../../src/practice/deal';
import { markText } from '../../src/practice/marking';
import { parseSeed } from '../../src/practice/seed';

// Answers as students word them, to the course's own questions. A refusal is listed by its cause.

const CASES = {
  // The center is (1, 4), and the radius 6.
  'general-form find-center a.1.1': {
    right: [
      '(a, b) = (1, 4)',
      '(h,k)=(1,4)',
      '(b, a) = (4, 1)',
      'x=1, y=4',
      'x = 1 y = 4',
      'y=4; x=1',
      'a=1 and b=4',
      'x=1，y=4。',
      'x = 2/2 = 1, y = 4',
      'center (1,4)',
      'Centre: (1, 4)',
      'The center of the circle is at (1, 4).',
      'center C(1, 4)',
      'so C = (2/2, 8/2) = (1, 4)',
      '圆心(1,4)',
      '圆心坐标为（1，4）',
      '答：圆心是C(1,4)',
      '横坐标是1，纵坐标是4',
      'center (1, 4), radius 6',
      '圆心(1,4)半径6',
      '(1, 4), r = 6',
      '(1, 4), r² = 36',
    ],
    swapped: ['y=1, x=4', '(y, x) = (1, 4)', 'b = 1, a = 4'],
    'both-signs': ['center (-1,-4)', 'x=-1, y=-4', '(-1, -4) = (1, 4)'],
    wrong: ['center (1, 4), radius 36', 'x = 9 = 1, y = 4'],
    notAsked: ['r = 6'],
    expectedPoint: ['x = 1', 'x = 1, x = 4'],
    unknownWord: ['not (1, 4)', '不是(1,4)'],
  },
  'equation read-radius a.1.1': {
    right: [
      'r=5',
      'R = 5 units',
      'radius = 5',
      'radius: 5',
      'radius 5',
      'The radius is 5!',
      "it's 5",
      'r is 5',
      '半径为5',
      '半径r=5',
      '圆的半径是5个单位',
      '5 cm',
      'r = √25 = 5',
      'r² = 25, r = 5',
      'r^2=25 so r=5',
      'r²=25 => r=5',
      'r²=25，所以r=5',
      '∴ r = 5',
      'r_1 = 5',
      'center (4, 1), r = 5',
    ],
    unsimplified: ['r = √25', 'r = 25^(1/2)'],
    'square-for-radius': ['r^2=25', 'r = 25', 'r = 25 = 5', '半径的平方是25', '5 squared', '5的平方'],
    diameter: ['diameter = 10', 'd = 10', '10'],
    'plus-minus': ['r = ±5', 'r=\\pm5'],
    wrong: [
      'r^2=5',
      'r² = 5',
      'radius squared is 5',
      'diameter 5',
      '直径为5',
      'd = 5',
      'r² = 5, r = 5',
      'center (1, 4), r = 5',
      '5 diameter',
    ],
    notAsked: ['x = 5', '5°', '5 radians', 'center (4, 1)'],
    unknownWord: ['not 5', 'minus 5', '负5', 'half of 5', 'more than 5', '大于5', '5 bananas'],
    unknownLetter: ['2r = 5'],
    empty: ['', ' '],
    missingValue: ['r =', 'radius'],
  },
  // √13
  'general-form find-radius qa.2.2': {
    right: [
      'r = √13 ≈ 3.61',
      'r=√13=3.606',
      'radius = √13',
      '半径为√13',
      '半径是根号13',
      'r = sqrt(13) units',
      '√13 ≈ 4',
      'r \\approx 3.6 = \\sqrt{13}',
    ],
    rounded: ['3.6', '3.60', '3.61', 'about 3.61', '约3.606', 'r≈3,6', '3.605'],
    wrong: ['3.7', '3.5', '3.600', '3.62', '4', '4.0', '√13 ≈ 3.7', '√12 ≈ 3.6'],
  },
  // 210°
  'orbit find-angle a.2.1': {
    right: [
      '210',
      '210°',
      'θ = 210°',
      '210 degrees',
      '210 deg',
      '210度',
      '7π/6',
      'θ=7pi/6',
      '\\theta=\\frac{7\\pi}{6}',
      '7/6 π rad',
      '210^\\circ',
      'θ = 7π/6 = 210°',
    ],
    rounded: ['3.67 rad', '3.66弧度', '1.17π'],
    wrong: ['210 radians', '210π', '7/6', '3.68 rad', '7π/6 = 211°'],
    unknownSymbol: ['π + 30', 'π²'],
  },
  // 11π/12 is 165°.
  'orbit to-degrees a.1.1': { right: ['165°', '11π/12 = 11/12 × 180° = 165°'], wrongForm: ['11π/12'] },
  'blast distance-squared a.1.1': {
    right: [
      'd² = 29',
      'd^2=5^2+2^2=29',
      'd2 = 29',
      'the squared distance is 29',
      '距离的平方是29',
      '29 square units',
      'd = √29, d² = 29',
    ],
    'root-taken': ['d = √29'],
    wrong: ['d = 29', 'distance 29', '|AB| = 29'],
  },
  'tunneling time-of-impact a.1.1': {
    right: ['0.5 frames', 't1 = 0.5', 'after 1/2 frame', '0.5帧', 't₁ = (20 − √256)/8 = 0.5'],
    unknownWord: ['0.5 seconds'],
  },
  'line chord a.1.1': {
    right: ['L = 4', '|AB| = 4', 'AB=4', 'The chord is 4 units long', '弦长为4', 'L = 2√(29 − 25) = 4'],
    notAsked: ['r = 4', 'd = 4', 'L² = 16'],
    wrong: ['L² = 4'],
  },
  'two-circles touching-radius a.1.1': {
    right: ['r_2=2', 'r₂ = 2', 'r2 = 2', 'r_2 = d − r_1 = 5 − 3 = 2'],
    notAsked: ['d = 2'],
  },
  'blast count-hits a.1.1': { right: ['2 slimes', '2 are hit', '2只', '有2个'] },
  'bounce new-velocity a.1.1': {
    right: ['v1 = (-6, 6)', "v' = (-6, 6)", 'v₁(−6, 6)', 'v_1x = −6, v_1y = 6', 'vy = 6, vx = -6'],
  },
  'rotated-rectangle into-its-frame a.1.1': { right: ['(u, v) = (-5, 3)', 'v = 3, u = -5'] },
  // (1 + √3, 6)
  'orbit find-position a.1.1': {
    right: ['x = 1 + √3 ≈ 2.73, y = 6', '(1+√3, 6) ≈ (2.73, 6)', 'P(1 + sqrt(3), 6)'],
    rounded: ['(2.73, 6)', '(2.7, 6.0)', '(1+1.73, 6)'],
    wrong: ['(2.70, 6)', '(2.73, 6.01)', '(2.74, 6)'],
  },
  // 4x + y + 17 = 0
  'line tangent-at a.1.1': {
    right: [
      'f(x)=-4x-17',
      'l: y=-4x-17',
      'The tangent is y = -4x - 17',
      '切线方程为4x+y+17=0',
      'so y + 1 = -4(x + 4)',
      'y = -4(x+4)-1 = -4x-17',
      '4x + y = -17, y = -4x - 17',
    ],
    unsimplified: ['4x+y+10+7=0', '3x+x+y=-17'],
    wrong: ['y = -4(x+4)-1 = -4x-15'],
  },
  // x + 7y − 13 = 0
  'line tangent-from qa.3.6': {
    rounded: ['y=-0.14x+1.86', 'y ≈ -0.1x+1.9', 'y=-0.143x+1.85', '0.14x+y=1.857', 'y-1=-0.14(x-6)'],
    wrong: ['y=-0.2x+1.8', 'y=-0.10x+1.90', 'y=-0.15x+1.86'],
  },
  // Center (−3, 2), radius 3.
  'general-form to-general-form a.1.1': {
    right: ['圆C：x²+y²+6x-4y+4=0', 'The equation is x²+y²+6x-4y+4=0'],
    wrongForm: ['x^2+6x+9+y^2-4y+4-9=0', 'x²+y²+3x+3x-4y+4=0', 'center (-3, 2), radius 3'],
    wrong: ['center (-3, 2), radius 9'],
  },
  'general-form to-standard-form a.1.1': { right: ['(x-1)²+(y-3)²=3²=9'], wrong: ['(x-1)²+(y-3)²=9=4'] },
};

describe.each(Object.entries(CASES))('for %s', async (about, outcomes) => {
  const [slug, name, written] = about.split(' ');
  const types = await LESSONS.find((entry) => entry.slug === slug).loadQuestions();
  const question = drawQuestion(
    types.find((type) => type.name === name),
    parseSeed(written),
  );
  const cases = Object.entries(outcomes).flatMap(([outcome, texts]) => texts.map((text) => [text, outcome]));
  test.each(cases)('“%s” is %s', (text, expected) => {
    const { outcome, mistake, error } = markText(question, text);
    expect(error?.cause ?? mistake?.name ?? outcome).toBe(expected);
  });
});
