import { describe, expect, test } from 'vitest';
import { plain } from '../../src/notation/plain';
import { checkWorking, figureOf, fixedPoints, readProblem } from '../../src/solver';
import { differences, interval, LETTERS, line, matches, point, solved } from './values';

const places = (points) => points.map(({ x, y }) => [Number(x), Number(y)]).sort();

describe('a question without an answer says why', () => {
  const REASONS = [
    ['tooFew', 'unsolved', 'c = Circle(); (1,2) on c; (3,4) on c; find c'],
    ['tooFew', 'unsolved', 'l: y=kx+1; l cuts x^2+y^2=4; find k'],
    ['tooFew', 'unsolved', 'l: y=kx+1; find l'],
    ['tooFew', 'unsolved', 'P = Point(); P inside x^2+y^2=4; locus P'],
    ['tooFew', 'unsolved', 'l: y=x+b; find Position(l, x^2+y^2=1)'],
    ['tooFew', 'unsolved', 'c = Circle(); O on c; (a,0) on c; find c'],
    ['tooFew', 'unsolved', 'k*m = 0; find k'],
    ['tooFew', 'unsolved', 'P = Point(); |PO| <= a; locus P'],
    ['contradictory', 'none', 'c = Circle(); O on c; (1,1) on c; (2,2) on c; find c'],
    ['contradictory', 'none', 'l: y=kx+1; l touches x^2+y^2=4; find k'],
    ['contradictory', 'none', 'k > 2; k < 1; find Radius(x^2+y^2=4)'],
    ['nothing', 'none', 'find Intersect(y=3, x^2+y^2=4)'],
    ['nothing', 'none', 'find Slope(x=2)'],
    ['unbounded', 'none', 'P = Point(xAxis); max |PO|'],
    ['beyond', 'unsolved', 'find Intersect(y=x^3, x^2+y^2=4)'],
    ['beyond', 'unsolved', 'A, B = Intersect(xy=6, x^2+y^2=13); A on y=x+k; find k'],
    ['beyond', 'unsolved', 'sin(t) = 1/2; find t'],
    ['beyond', 'unsolved', '0 < t < 3; cos(t) = t; find t'],
    ['beyond', 'unsolved', '2^k = 5; find k'],
    ['broken', 'unsolved', 'l: y=kx+1; L cuts x^2+y^2=1; range k'],
    ['broken', 'unsolved', 'l: y=kx+1; k >; range k'],
  ];

  test.each(REASONS)('%s: %s: %s', (reason, status, rows) => {
    expect(solved(rows).answers).toMatchObject([{ reason, status, values: [] }]);
  });

  test('in different words for each reason', () => {
    const messages = REASONS.map(([, , rows]) => solved(rows).answers[0].message);
    const count = new Set(REASONS.map(([reason]) => reason)).size;
    expect(['en', 'zh'].map((language) => new Set(messages.map((text) => text[language])).size)).toEqual([
      count,
      count,
    ]);
  });

  test('and stops at the budget, with the other questions answered', () => {
    const { answers } = solved(
      'A = Point(x^4+y^4=1); B = Point(x^4+3y^4+xy=7); max |AB|+|AO|+|BO|; find Radius(x^2+y^2=9)',
    );
    expect(answers.map(({ reason }) => reason)).toEqual(['budget', undefined]);
    expect(answers[0].message.en).toContain('3 seconds');
  });
});

test.each([
  ['A = (-1,0); B = (3,0); C = Point(); Line(A, C) perp Line(B, C); locus C', [[-1, 0], [3, 0]]],
  ['l: mx-y=0; n: x+my-2=0; locus Intersect(l, n)', [[0, 0]]],
  ['A = (-2,0); B = (1,0); P = Point(); |PA| = 2|PB|; Area(P, A, B) > 0; locus P', [[0, 0], [4, 0]]],
  ['locus Midpoint(Point(x^2+y^2=4), (4,0))', []],
])('a locus leaves out what is never reached: %s', (rows, leftOut) => {
  const [answer] = solved(rows).answers;
  expect([places(answer.leftOut), answer.message]).toEqual([leftOut, undefined]);
}); // prettier-ignore

test.each([
  ['c = Circle(); O on c; (a,0) on c; (0,b) on c; find c', '(x − a/2)² + (y − b/2)² = (a² + b²)/4'],
  ['c = Circle(); c touches xAxis at (a,0); (0,b) on c; find Radius(c)', '(a² + b²)/(2|b|)'],
  ['l: y=mx+k; l touches x^2+y^2=9; k > 0; find k', '3√(m² + 1)'],
  ['l: y=kx+b; (1,2) on l; find k', '2 − b'],
  ['c: x^2+y^2=1; A, B = Intersect(c, Circle(Diameter(O, (t,2)))); find Line(A, B)', 'tx + 2y − 1 = 0'],
  ['P = Point(); l, m = Tangent(P, x^2+y^2=a^2); l perp m; locus P', 'x² + y² − 2a² = 0'],
])('an answer is in the letters that nothing fixes: %s', (rows, printed) => {
  const [{ values, lines }] = solved(rows).answers;
  expect([values, lines.map(plain)]).toEqual([[LETTERS], [printed]]);
});

test.each([
  'A, B = Intersect(Line(O), x^2+y^2-6x+5=0); locus Midpoint(A, B)',
  'A, B = Intersect(Line((a,0)), x^2+y^2=1); a > 1; locus Midpoint(A, B)',
])('a locus that is only an arc says so: %s', (rows) => {
  const [answer] = solved(rows).answers;
  expect(answer.message.en).toContain('only a part');
});

test.each([
  ['(1/7,1)', point(1 / 7, 1)],
  ['(k,1)', LETTERS],
])('rows that each use the one above four times come to an end, from %s', (start, value) => {
  const rows = Array.from({ length: 38 }, (_, at) => `A${at + 1} = A${at}+A${at}-Midpoint(A${at}, A${at})`);
  const [{ values, steps }] = solved(`A0 = ${start}; ${rows.join('; ')}; find A38`).answers;
  expect([matches(values[0], value), steps.at(-1).name]).toEqual([true, 'answer']);
});

test('working in letters is not held to their special values', () => {
  const problem = 'c = Circle()\nO on c\n(a,0) on c\n(0,b) on c\nfind c';
  const { marks } = checkWorking(problem, ['x^2+y^2-ax-by=0', 'x^2+y^2+ax+by=0']);
  expect(marks.map(({ status }) => status)).toEqual(['right', 'wrong']);
});

test('an extreme that is only approached says so', () => {
  expect(solved('k > 1; min k').answers[0].message.en).toContain('never reached');
});

test.each([
  ['a condition below a question does not bear on it', 'l: y=kx; l meets (x-2)^2+y^2=2; range k; k > 0; range k', interval('[]', -1, 1), interval('(]', 0, 1)],
  ['a half angle is not taken to repeat in a whole turn', '0 <= t <= 4pi; range cos(t/2)', interval('[]', -1, 1)],
  ['an angle may be negative', '-pi < t < 0; cos(t) = 1/2; find t', -Math.PI / 3],
  ['a number before a pair of names multiplies the vector', 'A = (1,2); B = (4,6); find |2AB|; find Dot(-AB, (1,0)); find AB*AB', 10, -3, 25],
  ['words of the notation may also be letters', 'N = (3,4); find |ON|; a = 2; t = 3; find (at^2, 2at)', 5, point(18, 12)],
  ['lines whose slopes hold roots', 'l = Line((-3,-1)); Chord(l, x^2+y^2+6y=19) = 8; find l', [-1, 1].map((sign) => line(2 + (sign * 2 * Math.sqrt(3)) / 3, -1, 5 + sign * 2 * Math.sqrt(3)))],
  ['two names go left to right, then bottom to top', 'A, B = Intersect(x=3, x^2+y^2=25); find A; l, m = Tangent((0,2), x^2+y^2=2); find l', point(3, -4), line(1, -1, 2)],
])('%s', (_, rows, ...answers) => expect(differences(rows, answers)).toEqual([])); // prettier-ignore

test.each([
  'c = Circle(); (2,1) on c; c touches xAxis; c touches yAxis; find c',
  'l = Line((2,4)); l touches (x-1)^2+y^2=1; find l',
  'P = (2cos(t), 2sin(t)); 0 <= t < 2pi; P on x=1; find t',
  'c: x^2+y^2=1; d: x^2+y^2-6x-8y+m=0; c touches d; find m',
])('every condition holds in the figure of each solution: %s', (rows) => {
  const problem = readProblem(rows.replaceAll('; ', '\n'));
  const { solutions } = solved(rows).answers[0];
  expect(solutions).toHaveLength(2);
  for (const placing of solutions)
    expect(figureOf(problem, placing).rows.filter(({ holds, error }) => holds === false || error)).toEqual(
      [],
    );
});

test('an extreme is shown where it is reached', () => {
  const rows = 'P = Point(x^2+y^2=1); Q = Point((x-3)^2+(y-4)^2=4); max |PQ|';
  const figure = figureOf(readProblem(rows.replaceAll('; ', '\n')), solved(rows).answers[0].solutions[0]);
  expect(places(figure.rows.slice(0, 2).map(({ shapes }) => shapes[0]))).toEqual([[-0.6, -0.8], [4.2, 5.6]]); // prettier-ignore
});

test.each([
  ['l: (2m+1)x+(m+1)y-7m-4=0', [[3, 1]]],
  ['c: x^2+y^2-1+k(x-y-1)=0', [[0, -1], [1, 0]]],
  ['l: y=kx+k^2', []],
])('the fixed points of %s', (row, wanted) => {
  expect(places(fixedPoints(readProblem(row)).map((fixed) => fixed.point))).toEqual(wanted);
}); // prettier-ignore
