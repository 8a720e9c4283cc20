import { expect, test } from 'vitest';
import { equationOf } from '../../src/algebra';
import { replacing } from '../../src/algebra/expression';
import { linesOf } from '../../src/derivation/step';
import { collectTerms, toGeneralForm } from '../../src/methods/collectTerms';
import { completeSquare } from '../../src/methods/completeSquare';
import { letter, treeOf } from '../../src/notation/math';
import { plain } from '../../src/notation/plain';
import { FRACTIONS } from '../../src/notation/style';
import { markAnswer, markText } from '../../src/practice/marking';

const stepsOf = (text) => completeSquare({ ...equationOf(text), name: letter('c') }, FRACTIONS).steps;
const askOf = (text, name) =>
  stepsOf(text)
    .find((step) => step.name === name)
    .ask();
const printed = (steps) => steps.flatMap(linesOf).map((line) => plain(line));
const shown = ({ line }) =>
  plain(replacing(line, ({ kind }) => (kind === 'blank' ? { kind: 'box' } : undefined)));
const named = ({ outcome, mistake }) => mistake?.name ?? outcome;

const DOUBLED = '2x² + 2y² − 12x + 16y = 22';

test('is worked as in a textbook', () => {
  expect(printed(stepsOf(DOUBLED))).toEqual([
    '2x² + 2y² − 12x + 16y = 22',
    '2x² + 2y² − 12x + 16y − 22 = 0',
    'x² + y² − 6x + 8y − 11 = 0',
    '(x² − 6x) + (y² + 8y) = 11',
    '(−6 ÷ 2)² = 9, (8 ÷ 2)² = 16',
    'x² − 6x + 9 = (x − 3)²',
    'y² + 8y + 16 = (y + 4)²',
    '(x² − 6x + 9) + (y² + 8y + 16) = 11 + 9 + 16',
    '(x − 3)² + (y + 4)² = 36',
    '(a, b) = (3, −4)',
    'r = √36 = 6',
  ]);
});

test.each([
  ['x² + y² − 2√3x = 0', 'group corners complete center radius'],
  ['4x² + 4y² − 64 = 0', 'divide move center radius'],
  ['(x + 2)² + y² = 9', 'center radius'],
  ['x² + y² + 2y + 1 = 0', 'group corners complete no-circle'],
  ['x² + y² = −1', 'no-circle'],
])('%s takes only the steps that it needs, and none speaks of D, E or F', (text, names) => {
  const steps = stepsOf(text);
  expect(steps.map(({ name }) => name).join(' ')).toBe(names);
  expect([...printed(steps), ...steps.map(({ why }) => why.zh)].join()).not.toMatch(/[DEF]/);
});

test.each([
  [DOUBLED, 'divide', 'x² + y² − ▢x + ▢y − ▢ = 0'],
  [DOUBLED, 'corners', 'x² − 6x + ▢ = (x − ▢)², y² + 8y + ▢ = (y + ▢)²'],
  ['x² + y² − 2√3x = 0', 'corners', 'x² − 2√3x + ▢ = (x − ▢)²'],
])('for %s, “%s” asks %s', (text, name, line) => expect(shown(askOf(text, name))).toBe(line));

test.each([
  ['divide', [6, 8, 11], 'right'],
  ['divide', [6, 8, 22], 'constant-undivided'],
  ['group', [-11], 'constant-sign'],
  ['corners', [9, 3, 16, 4], 'right'],
  ['corners', [36, 6, 64, 8], 'not-halved'],
  ['corners', [-9, 3, 16, 4], 'corner-negative'],
  ['corners', [9, 3, 16, 5], 'wrong'],
  ['complete', [36], 'right'],
  ['complete', [11], 'one-side-only'],
])('in “%s”, %j is %s', (name, numbers, expected) => {
  const given = { kind: 'blanks', value: numbers.map(treeOf) };
  expect(named(markAnswer(askOf(DOUBLED, name), given))).toBe(expected);
});

test.each([
  ['x² + y² − 8x + 9 = 0', 'right'],
  ['−x² − y² + 8x − 9 = 0', 'right'],
  ['x² + y² − 4x + 9 = 0', 'sign-kept'],
  ['x² + y² − 2x + 9 = 0', 'middle-dropped'],
  ['(x − 3)² + y² = 2x', 'wrongForm'],
])('collecting (x − 3)² + y² = 2x to %s is %s', (text, expected) => {
  const [step] = collectTerms(equationOf('(x − 3)² + y² = 2x'), FRACTIONS).steps;
  expect(named(markText(step.ask(), text))).toBe(expected);
});

test('the standard form multiplies out, whichever side its squares are on', () => {
  expect(printed(toGeneralForm(equationOf('9 = (x + 2)² + (y − 1)²'), FRACTIONS).steps)).toEqual([
    'x² + 4x + 4 + y² − 2y + 1 = 9',
    'x² + y² + 4x − 2y − 4 = 0',
  ]);
});
