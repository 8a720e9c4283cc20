import { expect, test } from 'vitest';
import { equationOf, readNumber, readPoint } from '../../src/algebra';
import { sameEquation } from '../../src/algebra/polynomial';
import { findLesson } from '../../src/lessons/catalog';
import { plain } from '../../src/notation/plain';
import { positionFromQuery } from '../../src/player/session/position';
import { workOut } from '../../src/lesson/working';
import { sceneToQuery } from '../../src/scene/link';
import { parseCircle } from '../../src/scene/values';
import problems from '../fixtures/textbook.json';

// Each problem goes in as text, and its answer is read off the printed steps, as a student would.

async function enter(slug, query, stepName) {
  const lesson = await findLesson(slug).load();
  const { position, problems: refused } = positionFromQuery(lesson, { ...query, step: stepName });
  expect(refused).toEqual([]);
  const { step, outcome } = workOut(lesson, position.scene, stepName);
  const lines = [...(step.numbers ?? []), ...(step.conclusion?.lines ?? [])].map(plain);
  return { lines, label: outcome.label.en };
}

const exactly = (text) => plain(readNumber(text).value);
const pointIn = (text) => Object.values(readPoint(text).value).map(plain);

/** The last exact thing that `name` is said to equal. */
function valueOf(name, lines) {
  const line = lines.find((text) => text.startsWith(`${name} = `));
  return line
    .split(/ [≈<] /)[0]
    .split(' = ')
    .at(-1);
}

const squareOf = (name, lines) => exactly(`(${valueOf(name, lines)})^2`);

async function findCircle(query, { center, r2 }) {
  const { lines } = await enter('three-points', query, 'equation');
  expect(lines).toHaveLength(2);
  for (const circle of lines.map(equationOf)) {
    expect([circle.center.x, circle.center.y, circle.radiusSquared].map(plain)).toEqual(
      [...center, r2].map(exactly),
    );
  }
}

const pointsQuery = (points) =>
  Object.fromEntries(points.map((point, index) => [['p', 'q', 'third'][index], point.join()]));

const CHECKS = {
  async equation({ equation }, { type, center, r2 }) {
    const { lines, label } = await enter('general-form', { eq: equation }, 'read');
    expect(label).toBe({ circle: 'A circle', point: 'A single point', empty: 'No points' }[type]);
    if (center)
      expect(pointIn(lines.find((line) => line.includes(',')).split('=')[1])).toEqual(center.map(exactly));
    if (r2)
      expect(type === 'circle' ? squareOf('r', lines) : exactly(valueOf('r²', lines))).toBe(exactly(r2));
  },
  center_point: ({ center, point }, expected) =>
    findCircle({ given: 'point', center: center.join(), p: point.join() }, expected),
  diameter: ({ points }, expected) => findCircle({ given: 'diameter', ...pointsQuery(points) }, expected),
  three_points: ({ points }, expected) => findCircle(pointsQuery(points), expected),
  center_tangent_line: ({ center, line }, expected) =>
    findCircle({ given: 'tangent', center: center.join(), line }, expected),
  async point_position({ circle, point }, { position }) {
    const { fields } = await findLesson('equation').load();
    const { center, radius } = parseCircle(circle, fields.center, fields.r).value;
    const { label } = await enter(
      'equation',
      { ...sceneToQuery({ center, r: radius }), bone: point.join() },
      'test',
    );
    expect(label.toLowerCase()).toBe(position);
  },
  async line_circle(input, { position, points }) {
    const { lines, label } = await enter('line', input, 'points');
    expect(label.toLowerCase()).toBe(position);
    const printed = lines
      .filter((line) => line.startsWith('P'))
      .map((line) => pointIn(line.slice(line.indexOf('('))));
    expect(printed).toEqual(points.map((point) => point.map(exactly)));
  },
  async chord({ circle, circle_through: points, line }, { length2 }) {
    const found = points && (await enter('three-points', pointsQuery(points), 'equation')).lines;
    const { lines } = await enter('line', { circle: circle ?? found.at(-1), line }, 'chord');
    expect(squareOf('L', lines)).toBe(length2);
  },
  async tangent_at({ circle, point }, { line }) {
    const { lines } = await enter('line', { ask: 'tangent', circle, p: point.join() }, 'tangent');
    expect(lines).toHaveLength(2);
    for (const printed of lines)
      expect(sameEquation(equationOf(printed).polynomial, equationOf(line).polynomial)).toBe(true);
  },
};

const rows = problems
  .filter(({ kind }) => kind !== 'circle_circle')
  .map((problem) => [problem.kind, JSON.stringify(problem.input), problem]);

test.each(rows)('%s %s shows its published answer', (kind, _, { input, expected }) =>
  CHECKS[kind](input, expected),
);
