import fc from 'fast-check';
import { expect, test } from 'vitest';
import { vector } from '../../src/math/vector';
import {
  equationField,
  filled,
  initialScene,
  pointField,
  radiusField,
  sceneWith,
  surdPointField,
} from '../../src/scene/fields';
import { formatValue } from '../../src/scene/format';
import { applyChanges } from '../../src/scene/limits';
import { sceneFromQuery, sceneToQuery } from '../../src/scene/link';
import { parseCircle, parseCoordinate, parseSurdCoordinate } from '../../src/scene/values';
import { scenesOf } from '../support/scenes';

const label = { en: 'P', zh: 'P' };
const fields = {
  p: surdPointField(label, [1, 2]),
  q: surdPointField(label, [0, 0]),
  plain: pointField(label, [0, 0]),
  r: radiusField(label, 1),
  line: equationField(label, 'y = x', { accepts: 'line' }),
};
const start = initialScene(fields);
const result = ({ value, problem }) => problem?.code ?? formatValue(value);

test.each([
  ['p', '1,sqrt3'],
  ['p', '-2.5,-1/3'],
  ['p', '1-sqrt2/2,-2sqrt3/3'],
  ['p', '0.5+sqrt3,0'],
  ['plain', '-0.0001,1/512'],
  ['plain', '0.00390625,1000'],
  ['r', '1/12'],
  ['r', '0.01'],
  ['r', '3sqrt2/2'],
])('%s=%s is written back as it was read', (name, text) => {
  const { scene, problems } = sceneFromQuery(fields, { [name]: text });
  expect([sceneToQuery(scene)[name], problems]).toEqual([text, []]);
});

test.each([
  [{ p: 'sqrt2+sqrt3,0' }, 'longRoot'],
  [{ p: 'sqrt10007,0' }, 'longRoot'],
  [{ p: '141421-100000sqrt2,0' }, 'longRoot'],
  [{ p: '0,sqrt2/10001' }, 'tooFine'],
  [{ p: '0,999+sqrt2' }, 'outOfRange'],
  [{ p: 'sqrt3' }, 'notAPair'],
  [{ p: 'sqrt2,sqrt3', q: 'sqrt5,sqrt7' }, 'tooManyRoots'],
  [{ plain: '1,sqrt3' }, 'irrational'],
  [{ r: '0.009' }, 'outOfRange'],
])('%o is refused: %s', (query, code) => {
  expect(sceneFromQuery(fields, query).problems.map(({ problem }) => problem.code)).toEqual([code]);
});

test('any scene comes back from its link', () => {
  fc.assert(
    fc.property(scenesOf({ fields }), (scene) => {
      const back = sceneFromQuery(fields, sceneToQuery(scene));
      expect([sceneToQuery(back.scene), back.problems]).toEqual([sceneToQuery(scene), []]);
    }),
  );
});

test.each([
  ['√3', '1,sqrt3', 'irrational'],
  ['(−1, 2√2)', '-1,2sqrt2', 'irrational'],
  ['（3，4）', '3,4', '3,4'],
  ['(1+2)/2', '1,1.5', '1,1.5'],
  ['1,5', '1,1.5', '1,1.5'],
  ['16,000', 'unreadable', 'unreadable'],
])('%s typed for y', (text, withRoots, without) => {
  expect(result(parseSurdCoordinate(text, 'y', filled(fields.p, start.p), {}))).toBe(withRoots);
  expect(result(parseCoordinate(text, 'y', fields.plain, vector(1, 2)))).toBe(without);
});

test('a typed circle takes what its fields take', () => {
  const text = '(x − 1)² + (y − √3)² = 1/144';
  const { center, radius } = parseCircle(text, fields.p, fields.r).value;
  expect([center, radius].map(formatValue)).toEqual(['1,sqrt3', '1/12']);
  expect(parseCircle(text, fields.plain, fields.r).problem).toMatchObject({ part: 'center' });
});

test.each([sceneWith, (all, changes) => applyChanges(all, start, changes)])(
  'a vector and a text become full values: %#',
  (change) => {
    const { p, line } = change(fields, { p: vector(3, 4), line: 'x = 2' });
    expect([p.x.terms.length, line.kind, line.text, Number(line.c)]).toEqual([1, 'line', 'x = 2', -2]);
  },
);

test.each(['x² + y² = 1', 'y ='])('an edit to %s leaves a line as it was', (line) => {
  expect(applyChanges(fields, start, { line }).line).toBe(start.line);
});
