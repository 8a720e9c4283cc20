import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../src/math/random';
import { figureOf, LIMITS, readProblem, readStatement, solveProblem, writeStatement } from '../../src/solver';
import { FURTHER_PROBLEMS } from '../fixtures/furtherProblems';
import problems from '../fixtures/problems.json';
import { circle, differences, line, matches, point, solved } from './values';

const PROBLEMS = [
  ...problems.map(({ lines }) => lines),
  ...Object.values(FURTHER_PROBLEMS).flatMap((further) => further.map(([rows]) => rows.split('; '))),
];

describe('a row with an error names its cause and its mend, and the others still work', () => {
  test.each([
    ['unknownName', 'M = Midpoint(Q, O)', 'Nothing is called Q'],
    ['unknownCommand', 'M = Midpiont(O, (1,2))', 'Did you mean Midpoint'],
    ['wrongKind', 'M = Midpoint(xAxis, O)', 'Give it (point, point)'],
    ['unknownCommand', 'k = log(2)', 'no command “log”'],
    ['wrongKind', 'M = O + 3', 'kind'],
    ['circular', 'M = Midpoint(M, O)', 'by way of itself'],
    ['parallel', 'M = Intersect(y=x, y=x+1)', 'Change the slope'],
    ['collinear', 'w = Circle(O, (1,1), (2,2))', 'Move one off'],
    ['samePoint', 'l = Line(O, (0,0))', 'Move one'],
    ['sameObject', 'M = Intersect(y=x, 2y=2x)', 'Change one'],
    ['badRadius', 'w = Circle(O, -2)', 'greater than 0'],
    ['notACircle', 'M = Center(x^2+y^2=-1)', 'r² > 0'],
    ['notACurve', 'l: x+1=x', 'draws nothing'],
    ['noCommonPoint', 'M = Intersect(y=5, x^2+y^2=1)', 'closer'],
    ['onlyOne', 'M, N = Intersect(y=1, x^2+y^2=1)', 'one name'],
    ['noTangent', 'l = Tangent(O, x^2+y^2=1)', 'Move it out'],
    ['noChord', 'd = Chord(y=2, x^2+y^2=1)', 'closer'],
    ['vertical', 'k = Slope(yAxis)', 'no slope'],
    ['divisionByZero', 'M = (1/0, 2)', 'divisor'],
    ['negativeRoot', 'M = (sqrt(-1), 2)', 'signs'],
    ['bareCoordinate', 'M = Circle(O, x)', 'x(P)'],
    ['bareSegment', 'A = (1,2); OA = 2AO', '|OA|'],
    ['nameTaken', 'l: y=x; l: y=2x', 'Choose another'],
    ['notAStatement', '3 + 4', 'find'],
    ['unclosedBracket', 'M = (1, 2', 'bracket'],
  ])('%s: %s', (cause, rows, mend) => {
    const text = `${rows}; find Radius(x^2+y^2=9)`;
    const { errors, answers } = solved(text);
    expect(errors).toMatchObject([{ row: rows.split('; ').length - 1, cause }]);
    expect(errors[0].message.en).toContain(mend);
    expect(errors[0].message.zh).toMatch(/\p{Script=Han}/u);
    expect(Number(answers[0].values[0].value)).toBe(3);
    expect(figureOf(readProblem(text.replaceAll('; ', '\n'))).rows[errors[0].row].error.cause).toBe(cause);
  });

  test('a row that needs a broken one points to it', () => {
    const { errors, answers } = solved('c: x^2+y^2=; find Radius(c)');
    expect([errors[1].cause, answers[0].reason]).toEqual(['brokenName', 'broken']);
  });
});

describe('limits', () => {
  const rowsOf = (count, row) => Array.from({ length: count }, (_, index) => row(index + 1)).join('\n');
  const causes = (text) => [...new Set(solveProblem(text).errors.map(({ cause }) => cause))];

  test('forty rows are worked, and one more is refused', () => {
    const chain = (count) =>
      `A0 = (0,0)\n${rowsOf(count - 2, (n) => `A${n} = A${n - 1} + (1,2)`)}\nfind A${count - 2}`;
    expect(differences(chain(LIMITS.rows), [point(38, 76)])).toEqual([]);
    expect(solveProblem(chain(LIMITS.rows + 1))).toMatchObject({
      errors: [{ row: 40, cause: 'tooManyRows' }],
      answers: [],
    });
  });

  test.each([
    ['tooManyRows', 'A = (1,2)\n'.repeat(100_000)],
    ['tooLong', `find ${'1+'.repeat(100_000)}1`],
    ['tooDeep', `find ${'('.repeat(100)}1${')'.repeat(100)}`],
    ['beyond', 'find 9^9^9'],
    ['beyond', 'c: (x+y+k)^12=1'],
    ['beyond', `a0 = 999.7\n${rowsOf(39, (n) => `a${n} = a${n - 1}*a${n - 1}`)}`],
    ['beyond', `a0 = k+m+n+1\n${rowsOf(8, (n) => `a${n} = a${n - 1}*a${n - 1}`)}`],
  ])('%s is refused (%#)', (cause, text) => expect(causes(text)).toEqual([cause]));

  test('roots upon roots go approximate, and stay right', () => {
    const text = `a0 = 2\nb0 = 3\n${rowsOf(18, (n) => `a${n} = sqrt(a${n - 1}+b${n - 1})\nb${n} = sqrt(a${n - 1}+2b${n - 1})`)}\nfind a18`;
    const [wanted] = Array.from({ length: 18 }).reduce(
      ([a, b]) => [Math.sqrt(a + b), Math.sqrt(a + 2 * b)],
      [2, 3],
    );
    expect(differences(text, [wanted])).toEqual([]);
  });
});

test.each([
  ['圆C：x²＋y²－4x＝0\r\n求 C', circle(2, 0, 4)],
  ['已知圆C:(x-2)^2+y^2=4。\r\n\r\n求Center(C)', point(2, 0)],
  ['⊙O: x²+y²=4；\nfind Radius(O)', 2],
  ['点A（1，2）\nB(3,4)\nfind Midpoint（A，B）', point(2, 3)],
  ['直线l₁：ｙ＝２ｘ\n直线l₂：y=kx+1\nl₁⊥l₂\nfind k', -0.5],
  ['l_1: y=2x\nl_2: y=kx+1\nl_1 // l_2\nfind k', 2],
  [String.raw`$C_{1}: \left(x-\frac{1}{2}\right)^{2}+y^{2}=\sqrt{16}$` + '\nfind C_1', circle(0.5, 0, 4)],
  [String.raw`l: y=kx` + '\n' + String.raw`l \perp y=2x` + '\nfind l', line(1, 2, 0)],
  [String.raw`P = (\cos\theta, \sin\theta)` + '\nmax x(P)', 1],
  ['circle C: x^2+y^2=9\nFind radius(C)', 3],
  ['c = circle(diameter((0,0), (4,0)))\nFIND centre(c)', point(2, 0)],
  ['  x2+y2=25  \n(3,4)\nfind tangent(A, c)', line(3, 4, -25)],
  ['P(x, y)\nP on x^2+y^2=2\nmax x(P)+y(P)', 2],
  ['x^2+y^2=2\ny=x+c\nl touches w\nmax c', 2],
  ['A = (1,5; 2,5)\nfind A', point(1.5, 2.5)],
  ['c: x^2+y^2=2,25\nfind Radius(c)', 1.5],
  ['abs(k - 1) = 2\nk < 0\nfind k', -1],
  ['k ≥ 2\nk ≠ 3\nk ⩽ 2\nfind k', 2],
])('reads %j', (text, wanted) => {
  const { errors, answers } = solveProblem(text);
  expect(errors).toEqual([]);
  expect(answers[0].values.map((value) => matches(value, wanted))).toEqual([true]);
});

test('a statement that is written out reads back the same', () => {
  const bare = (statement) =>
    JSON.stringify(statement, (key, part) =>
      ['start', 'end', 'implied', 'sign', 'places'].includes(key)
        ? undefined
        : typeof part === 'bigint'
          ? `${part}`
          : part?.kind === 'group'
            ? part.inner
            : part,
    );
  const rows = [...new Set(PROBLEMS.flat())];
  const differing = rows.filter(
    (row) => bare(readStatement(writeStatement(readStatement(row)))) !== bare(readStatement(row)),
  );
  expect(differing).toEqual([]);
});

test('no damage to a problem makes anything throw', () => {
  const random = seededRandom('damage');
  const pieces = [
    ...new Set(PROBLEMS.flat().flatMap((row) => row.match(/[A-Za-z]+|\d+|\S/g))),
    '',
    '\n',
    '\u0001',
    '😀',
    '__proto__',
    'constructor',
  ];
  const short = PROBLEMS.filter((rows) => rows.join().length < 90);
  for (let round = 0; round < Number(process.env.ROUNDS ?? 200); round++) {
    const parts = random
      .pick(short)
      .join('\n')
      .match(/[A-Za-z]+|\d+|[^]/g);
    const at = random.whole(0, parts.length - 1);
    const isLike = (piece) =>
      [/^\d/, /^[a-z]$/i, /^[a-z]{2}/i].every((sort) => sort.test(piece) === sort.test(parts[at]));
    parts[at] = random.pick(round % 3 ? [parts[at], ...pieces.filter(isLike)] : pieces);
    const text = parts.join('');
    expect(figureOf(readProblem(text)).rows, text).toHaveLength(text.split('\n').length);
    for (const { status, values, steps } of solveProblem(text).answers) {
      expect(values.length > 0, text).toBe(status === 'solved');
      expect(steps, text).toBeInstanceOf(Array);
      expect(
        values.flatMap(Object.values).filter((part) => part?.sign && !Number.isFinite(Number(part))),
        text,
      ).toEqual([]);
    }
  }
});

test.each(['x^2+y^2=25', '(x-40)^2+(y+7)^2=4', '(x-2)^2+(y-1)^2=1'])(
  'unknown points on %s start apart, and one that is placed leaves the others alone',
  (equation) => {
    const problem = readProblem(
      [`c: ${equation}`, 'P = Point(c)', 'Q = Point(c)', 'R = Point(c)'].join('\n'),
    );
    const shapesAt = (values) => figureOf(problem, { values }).rows.map(({ shapes }) => shapes[0]);
    const [circle, ...points] = shapesAt({});
    const [p, q, r] = points.map(({ x, y }) => [Number(x), Number(y)]);
    const radius = Math.sqrt(Number(circle.radiusSquared));
    for (const [a, b] of [
      [p, q],
      [q, r],
      [r, p],
    ])
      expect(Math.hypot(a[0] - b[0], a[1] - b[1])).toBeGreaterThan(radius / 3);

    const [x, y] = problem.unknowns[1].letters;
    const [, sameP, movedQ] = shapesAt({ [x]: points[2].x, [y]: points[2].y });
    expect([sameP.x, sameP.y, movedQ.x, movedQ.y].map(Number)).toEqual(
      [...p, ...r].map((value) => expect.closeTo(value)),
    );
  },
);
