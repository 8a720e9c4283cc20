import { expect, test } from 'vitest';
import { linesOf } from '../../src/derivation/step';
import { seededRandom } from '../../src/math/random';
import { plain, plainProse } from '../../src/notation/plain';
import { checkWorking, MOST_LINES, solveProblem } from '../../src/solver';
import marked from '../fixtures/marked-workings.txt?raw';
import more from '../fixtures/more-workings.json';
import problems from '../fixtures/problems.json';
import workings from '../fixtures/workings.json';

test.each([...workings, ...more])(
  '$id',
  ({ problem, working, firstWrong, followThrough, finished, ...rest }) => {
    const checked = checkWorking(problem.join('\n'), working);
    const wanted = (index) => {
      if (index === firstWrong) return 'wrong';
      if (followThrough.includes(index)) return 'follows';
      return rest.unchecked?.includes(index) ? 'unchecked' : 'right';
    };
    expect(checked.marks.map(({ status }) => status)).toEqual(working.map((_, index) => wanted(index)));
    expect(checked.finished).toBe(finished);
    if (firstWrong !== null) expect(plainProse(checked.marks[firstWrong].says).zh).toMatch(/[。？]$/);
  },
);

const SIGNS = { right: '+', wrong: 'x', follows: '>', unchecked: '?' };

// A problem's rows, then its lines, each after its sign, and then whether it is done.
test('workings by other routes, with other slips, and untidily typed', () => {
  const blocks = marked
    .trim()
    .split(/\r?\n\r?\n/)
    .map((block) => block.split(/\r?\n/));
  const again = blocks.map(([problem, ...rest]) => {
    const lines = rest.slice(0, -1).map((line) => line.slice(2));
    const { marks, finished } = checkWorking(problem.replaceAll('; ', '\n'), lines);
    return [
      problem,
      ...lines.map((line, at) => `${SIGNS[marks[at].status]} ${line}`),
      finished ? 'done' : 'open',
    ];
  });
  expect(again).toEqual(blocks);
});

const statuses = (problem: string, lines: string[]): string[] =>
  checkWorking(problem, lines).marks.map(({ status }) => status);

let typedBack: { id: string; problem: string; lines: string[]; marks: string[] }[] | undefined;

/** The app's own working for each question of each problem, as text. */
const ownWorkings = () =>
  (typedBack ??= problems.flatMap(({ id, lines: rows }) => {
    const problem = rows.join('\n');
    return solveProblem(problem).answers.map(({ steps }) => {
      const lines = steps.flatMap(linesOf).map((line) => plain(line));
      return { id, problem, lines, marks: statuses(problem, lines) };
    });
  }));

test('the app’s own working, typed back, has no wrong line', () => {
  const all = ownWorkings().flatMap(({ id, lines, marks }) =>
    lines.map((line, at) => ({ id, line, mark: marks[at] })),
  );
  expect(all.filter(({ mark }) => mark === 'wrong' || mark === 'follows')).toEqual([]);
  expect(all.filter(({ mark }) => mark === 'right').length / all.length).toBeGreaterThan(0.95);
}, 60_000);

/** Not an index, an equation's label or a factor of 0, none of which changes what a line says. */
const NUMBERS = /(?<![\w.]|, \()\d+(?![\d.]| × 0)/g;

test('one changed number makes its line the first wrong one', () => {
  const tries = ownWorkings().flatMap(({ id, problem, lines, marks }) => {
    const random = seededRandom(id);
    // An inequality can stay true, and what stands before a colon only says where a line came from.
    const places = lines.flatMap((line, at) =>
      marks[at] === 'right' && /=/.test(line) && !/[<>≤≥:]/.test(line)
        ? [...line.matchAll(NUMBERS)].map(({ 0: digits, index }) => ({ at, digits, index }))
        : [],
    );
    if (places.length === 0) return [];
    const { at, digits, index } = places[random.whole(0, places.length - 1)];
    const changed =
      lines[at].slice(0, index) +
      (Number(digits) + random.whole(1, 3)) +
      lines[at].slice(index + digits.length);
    const first = statuses(problem, lines.with(at, changed)).indexOf('wrong');
    return { id, changed, isEarly: first >= 0 && first < at, isCaught: first === at };
  });
  expect(tries.length).toBeGreaterThan(100);
  expect(tries.filter(({ isEarly }) => isEarly)).toEqual([]);
  // Now and then the change hits on another true size of the figure, which a letter may also stand for.
  const missed = tries.filter(({ isCaught }) => !isCaught);
  expect(missed.length / tries.length, JSON.stringify(missed)).toBeLessThan(0.05);
}, 60_000);

test.each([
  ['c: x^2+y^2=18; l: y=x+k; l touches c; find k', ['2x^2+2kx+k^2-18=0', 'k^2=36'], /^Solve for k/],
  ['c: (x-1)^2+(y+2)^2=25; P = (4,2); find Tangent(P, c)', ['m=-3/4'], /slope/],
  ['c: x^2+y^2-14x+4y+17=0; find Center(c); find Radius(c)', ['(x-7)²+(y+2)²=36'], /center/],
])('a hint goes on from the student’s own route: %s', (problem, lines, title) => {
  expect(plainProse(checkWorking(problem.replaceAll('; ', '\n'), lines).hint().title).en).toMatch(title);
});

test('past the limit nothing is marked, and the refusal names the limit', () => {
  const lines = (count: number): string[] => Array.from({ length: count }, () => 'r = 2');
  const problem = 'c: x^2+y^2=4\nfind Radius(c)';
  expect(checkWorking(problem, lines(MOST_LINES)).finished).toBe(true);
  const { marks, refusal } = checkWorking(problem, lines(MOST_LINES + 1));
  expect(new Set(marks.map(({ status }) => status))).toEqual(new Set(['unchecked']));
  expect(refusal.en).toContain('60');
});

test('the path of a moving chord’s midpoint is not called a slip', () => {
  const chord = 'c: x^2+y^2=4\nA = Point(c)\nB = Point(c)\n|AB| = 2sqrt(3)\nP = (3,4)\nrange |(A-P)+(B-P)|';
  expect(statuses(chord, ['x^2+y^2=1'])).toEqual(['unchecked']);
  expect(statuses(chord, ['x^2+y^2=4'])).toEqual(['right']);
  const oneMover = 'c: x^2+y^2-4x=0\nA = Point(c)\nP = (5,4)\nmax |PA|';
  expect(statuses(oneMover, ['(x-2)^2+y^2=2'])).toEqual(['wrong']);
});
