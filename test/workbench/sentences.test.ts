import { expect, test } from 'vitest';
import {
  figureOf,
  readProblem,
  readStatement,
  solveProblem,
  VOCABULARY,
  writeStatement,
} from '../../src/solver';
import { EXAMPLES } from '../../src/workbench/examples';
import { completions, givensOffered, questionsOffered } from '../../src/workbench/rows/offers';
import { notationOf, slotsOf } from '../../src/workbench/rows/phrase';
import { inWords } from '../../src/workbench/rows/prose';
import { sentenceOf } from '../../src/workbench/rows/sentenceOf';
import { plainProse } from '../../src/notation/plain';
import problems from '../fixtures/problems.json';

function sentences(...rows) {
  const problem = readProblem(rows.join('\n'));
  const { kinds } = figureOf(problem);
  return problem.rows.map((row) => sentenceOf(row, kinds));
}

const meaning = (row) => writeStatement(readStatement(row)).replace(/[\s*·]/g, '');

test('every row of the real problems means the same as a sentence', () => {
  for (const { lines } of problems)
    expect(
      sentences(...lines)
        .map(notationOf)
        .map(meaning),
    ).toEqual(lines.map(meaning));
});

test('a command inside a command reads as one sentence, in both languages', () => {
  const last = sentences('B = (1, 2)', 'c = Circle(O, B)', 'find Intersect(Tangent(B, c), xAxis)').at(-1);
  expect(plainProse(inWords(last))).toEqual({
    en: 'where the tangent through B to c meets the x-axis',
    zh: '过 B 的 c 的切线 与 x 轴 的交点',
  });
  expect(slotsOf(last).map(({ text }) => text)).toEqual(['B', 'c', 'xAxis']);
});

test.each([
  ['point', '1,2', '(1,2)'],
  ['point', '（1，2）', '（1，2）'],
  ['number', '1,5', '1.5'],
  ['line', 'the X axis', 'xAxis'],
  ['line', 'y 轴', 'yAxis'],
])('a slot for a %s reads %s', (kind, text, notation) => {
  expect(notationOf({ takes: [kind], text })).toBe(notation);
});

const offered = (...rows) => {
  const { kinds } = figureOf(readProblem(rows.join('\n')));
  return [...givensOffered(kinds, new Set(kinds.keys())), ...questionsOffered(kinds)].flatMap(({ phrases }) =>
    phrases.map(notationOf),
  );
};

test('only sentences that fit are offered, filled in with what is there', () => {
  expect(offered().filter((row) => /Tangent|Radius|Center/.test(row))).toEqual([]);
  const rows = offered('A = (1, 2)', 'B = (3, 4)', 'c = Circle(A, B)');
  expect(rows).toEqual(
    expect.arrayContaining(['d = Circle(Diameter(A, B))', 'l = Tangent(A, c)', 'find Radius(c)']),
  );
  expect(rows.filter((row) => /touches .* outside/.test(row))).toEqual([]);
});

test('every word of the notation can be had without typing it', () => {
  const rows = offered('A = (1, 2)', 'c: x^2+y^2=4', 'd: x^2+y^2=9', 'l: y=kx').join('\n');
  const missing = VOCABULARY.map(({ word }) => word).filter((word) => !rows.includes(word));
  // These are offered inside a slot.
  expect(missing.filter((word) => !['sin', 'cos', 'tan'].includes(word))).toEqual([]);
});

test('a begun word is completed', () => {
  expect(completions('m = perpendicularb')).toEqual([
    ['PerpendicularBisector(', 'm = PerpendicularBisector('],
  ]);
  expect(completions('l tou')).toEqual([['touches', 'l touches ']]);
  expect(completions('y = kx')).toEqual([]);
});

test.each(EXAMPLES.slice(1))('the example $name is solved', ({ scene }) => {
  const { errors, answers } = solveProblem(scene.p);
  expect([errors, new Set(answers.map(({ status }) => status))]).toEqual([[], new Set(['solved'])]);
});
