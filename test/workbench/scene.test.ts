import { expect, onTestFinished, test, vi } from 'vitest';
import { setSettled } from '../../src/browser/settle';
import { coordinates } from '../../src/notation/arithmetic';
import { plain } from '../../src/notation/plain';
import { linesOf } from '../../src/derivation/step';
import { positionFromQuery, positionToQuery } from '../../src/player/session/position';
import { createLessonStore } from '../../src/player/session/store';
import { initialScene } from '../../src/scene/fields';
import { formatAddress, parseAddress } from '../../src/scene/link';
import { solveProblem } from '../../src/solver';
import lesson from '../../src/workbench';
import { pack, unpack } from '../../src/workbench/answers/parcel';
import { literalsOf, withLiteral } from '../../src/workbench/moves';
import { slide } from '../../src/workbench/placing';
import { LESSONS } from '../../src/lessons/catalog';
import { presetScene, workAt } from '../../src/lesson/working';
import links from '../fixtures/solve-links-v1.json';

const sceneOf = (rows, more = {}) => ({ ...initialScene(lesson.fields), p: rows.join('\n'), ...more });
const printed = ({ answers }) =>
  answers.map(({ values }) =>
    values.map(({ value, x, y }) => (x ? plain(coordinates({ x, y })) : plain(value))).join(' '),
  );
const TANGENT = ['c: x^2+y^2-4x=0', 'l: y=kx+1', 'l touches c', 'find k'];

test('a drag rewrites one literal, keeps the statement, and lasts over an edit of another row', () => {
  const store = createLessonStore(lesson, {
    scene: sceneOf(['A = (0, 0)', 'M = Midpoint(A, (4, 2))', 'find M']),
    concealed: false,
  });
  const now = () => lesson.solve(store.getState().scene);
  const [, inner] = literalsOf(now().problem);
  store.getState().edit({ moved: withLiteral(now().problem, '', inner, coordinates({ x: 8, y: -6 })) });
  expect(printed(now())).toEqual(['(4, −3)']);
  store.getState().edit({ p: ['B = (9, 9)', 'A = (2, 0)', 'M = Midpoint(A, (4, 2))', 'find M'].join('\n') });
  expect(printed(now())).toEqual(['(5, −3)']);
  store.getState().reset();
  expect(printed(now())).toEqual(['(3, 1)']);
});

test('a slide near a solution stands on it exactly, and does not solve again', () => {
  const before = lesson.solve(sceneOf(TANGENT));
  const at = (k) =>
    lesson.solve(
      sceneOf(TANGENT, { at: slide(before.problem.unknowns, before.placing, { k }, before.solutions, 0.03) }),
    );
  expect([at(0.77).figure.rows[2].holds, at(0.8).figure.rows[2].holds]).toEqual([true, false]);
  expect(at(0.8).answers).toBe(before.answers);
});

test('a circle or a line that has no name is in the figure, and what is asked for is not', () => {
  const rows = ['P = Point((x-5)^2+y^2=4)', 'find Reflect(x+y=1, yAxis)'];
  const { figure } = lesson.solve(sceneOf(rows));
  expect(figure.rows[0].inner.map(({ center }) => Number(center.x))).toEqual([5]);
  expect(figure.rows[1].inner.map(({ a, b }) => Number(a) / Number(b))).toEqual([1]);
});

test('the first ask about a general form does not show its standard form', () => {
  const [{ steps }] = lesson.solve(sceneOf(TANGENT)).answers;
  expect(steps[0].ask().prompt.en).toBe('Complete the squares. Where is the center of the circle?');
});

test('a slow problem waits for the end of a drag', () => {
  let clock = 0;
  const now = vi.spyOn(performance, 'now').mockImplementation(() => (clock += 100));
  const onNews = vi.fn();
  const unwatch = lesson.watch(onNews);
  const moved = () => lesson.solve(sceneOf(['A = (3, 4)', 'find Distance(O, A)'], { moved: 'A = (6, 8)' }));
  lesson.solve(sceneOf(['A = (3, 4)', 'find Distance(O, A)']));
  setSettled(false);
  expect(moved().isPending).toBe(true);
  setSettled(true);
  expect([onNews.mock.calls.length, moved().isPending, printed(moved())]).toEqual([1, false, ['10']]);
  unwatch();
  now.mockRestore();
});

test('a problem that would hold the page up is left to a worker, and an ordinary one is not', () => {
  const circles = ['c: x^2+y^2=4', 'd: (x-5)^2+(y-1)^2=2', 'P = Point(c)', 'Q = Point(d)'];
  const isPending = (question) => lesson.solve(sceneOf([...circles, question])).isPending;
  expect(['max Area((1, 7), P, Q) + x(P)^3 y(Q)', 'max |PQ|'].map(isPending)).toEqual([true, false]);

  let time = 0;
  const slowMachine = vi.spyOn(Date, 'now').mockImplementation(() => (time += 10_000));
  onTestFinished(() => slowMachine.mockRestore());
  expect(isPending('min Area((1, 7), P, Q) + x(P)^3 y(Q)')).toBe(true);
});

test('answers and their working come back from a worker as they went', () => {
  const solved = solveProblem(
    ['c: x^2+y^2=7', 'l: y=x+1/2', 'find Intersect(l, c)', 'find Angle(l, Line(O, (1, 5)))'].join('\n'),
  );
  const back = unpack(structuredClone(pack(solved)));
  const text = ({ answers }) =>
    answers.map(({ lines, steps }) => [...lines, ...steps.flatMap(linesOf)].map((line) => plain(line)));
  expect(text(back)).toEqual(text(solved));
});

test('a hidden answer leaves only the statement', () => {
  expect(
    workAt(lesson, { scene: sceneOf(TANGENT), step: 'all', concealed: true }).steps.map(({ name }) => name),
  ).toEqual(['problem']);
});

test.each(links)('the link $link keeps its meaning', ({ link, answers, holds }) => {
  const { position, problems } = positionFromQuery(lesson, parseAddress(link).query);
  const solution = lesson.solve(position.scene);
  expect([problems, printed(solution), solution.figure.rows.flatMap((row) => row.holds ?? [])]).toEqual([
    [],
    answers,
    holds,
  ]);
  const again = parseAddress(
    formatAddress({ slug: 'solve', query: positionToQuery(lesson, position, 'en') }),
  );
  expect(positionFromQuery(lesson, again.query).position.scene).toEqual(position.scene);
});

test('a link that is far too long is refused by name', () => {
  const { problems } = positionFromQuery(lesson, { p: 'x'.repeat(20_000) });
  expect(problems.map(({ key, problem }) => [key, problem.code])).toEqual([['p', 'tooLong']]);
});

test('each algebra lesson hands on a problem that Solve reads', async () => {
  const handing = (await Promise.all(LESSONS.map(({ load }) => load()))).filter(({ asProblem }) => asProblem);
  expect(handing.length).toBe(5);
  const unread = handing
    .flatMap((each) =>
      each.presets.map((preset) => each.asProblem(each.solve(presetScene(each, preset))).join('\n')),
    )
    // A preset may well be one that has no circle.
    .filter((text) =>
      solveProblem(text).errors.some(
        ({ cause }) => !['collinear', 'samePoint', 'badRadius', 'brokenName', 'notACurve'].includes(cause),
      ),
    );
  expect(unread).toEqual([]);
});
