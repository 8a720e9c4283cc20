import { describe, expect, test } from 'vitest';
import { askBlanks } from '../../src/derivation/ask';
import { Surd } from '../../src/math/surd';
import { blank, letter, math } from '../../src/notation/math';
import { A, R } from '../../src/notation/symbols';
import { markBlanks } from '../../src/practice/blanks';

const ask = (line, mistakes = []) => askBlanks({ line, mistakes });

const CASES = {
  'x² − 6x + ▢ = (x − ▢)²': [
    ask(math`x^2 - 6x + ${blank(9)} = (x - ${blank(3)})^2`, [{ name: 'not-halved', gives: [36, 6] }]),
    {
      right: ['9|3', '９| 3 ', '9.0|+3'],
      unsimplified: ['3²|6/2'],
      'not-halved': ['36|6'],
      wrong: ['9|-3', '3|9', '9|x'],
      empty: ['9|', '9'],
      divisionByZero: ['9|3/0'],
      unknownLetter: ['nine|3'],
    },
  ],
  '(▢)² for x + 3': [
    ask(math`(${blank(math`x + 3`)})^2`, [{ name: 'sign', gives: [math`x - 3`] }]),
    {
      right: ['x+3', '3+X', '(x+3)', 'x-(-3)', '-3-x'],
      sign: ['x−3', '-3+x'],
      wrong: ['3', '3x', 'y+3', 'x+3.01', '(x+3)^2'],
    },
  ],
  letters: [
    ask(math`(x - ${blank(A)})^2 + ${letter('x', 0)} = ${blank(math`${R}^2`)}`),
    {
      right: ['a|r²', 'A|r*r', 'a|r2', 'a+x0-x_0|R^2'],
      wrong: ['a|r', 'a|2r', '-a|r²', 'x₀|r²'],
      unknownLetter: ['h|r²'],
    },
  ],
  '√13': [
    ask(math`r = ${blank(Surd.sqrt(13))}`),
    { right: ['sqrt13', '√13', 'root 13'], rounded: ['3.61', '3.6'], wrong: ['3.7', '13'] },
  ],
};

describe.each(Object.entries(CASES))('for %s', (_, [question, outcomes]) => {
  const cases = Object.entries(outcomes).flatMap(([outcome, texts]) => texts.map((text) => [text, outcome]));
  test.each(cases)('“%s” is %s', (text, expected) => {
    const { outcome, mistake, error } = markBlanks(question, text.split('|'));
    expect(error?.cause ?? mistake?.name ?? outcome).toBe(expected);
  });
});

test('the letters are those that the reader has chosen', () => {
  expect(markBlanks(CASES.letters[0], ['h', 'r²'], 'hk').outcome).toBe('right');
});
