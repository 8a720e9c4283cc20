import { expect, test } from 'vitest';
import { exact } from '../../src/math/fraction';
import { vector } from '../../src/math/vector';
import { universal } from '../../src/i18n/language';
import {
  choiceField,
  initialScene,
  numberField,
  pointField,
  pointsField,
  radiusField,
} from '../../src/scene/fields';
import { applyChanges } from '../../src/scene/limits';
import { formatAddress, parseAddress, sceneFromQuery, sceneToQuery } from '../../src/scene/link';

const label = universal('');
const fields = {
  center: pointField(label, [1, 2]),
  r: radiusField(label, 3),
  n: numberField(label, 5, { range: { min: 3, max: 9, whole: true } }),
  path: pointsField(label, [[0, 0]], { count: { min: 1, max: 2 }, item: () => label }),
  mood: choiceField(label, 'a', { a: label, b: label }),
};
const open = (query) => sceneFromQuery(fields, parseAddress(`#/any?${query}`).query);

test('a link is readable, and reads back', () => {
  const query = 'center=-1/3,2.5&r=2sqrt3&n=4&path=1,2;3,-4&mood=b';
  expect(formatAddress({ slug: 'any', query: sceneToQuery(open(query).scene) })).toBe(`#/any?${query}`);
});

test.each([
  ['r=-1', 'outOfRange'],
  ['r=1+sqrt2', 'mixedRoot'],
  ['r=%E0%A4', 'unreadable'],
  ['center=1', 'notAPair'],
  ['center=1,2,3', 'notAPair'],
  ['center=0.00001,0', 'tooFine'],
  ['center=sqrt2,0', 'irrational'],
  ['path=1,1;2,2;3,3', 'wrongCount'],
  ['mood=constructor', 'unknownOption'],
  ['toString=1', 'unknownKey'],
  ['format=2', 'newerFormat'],
])('%s is reported as %s, and the rest opens', (pair, code) => {
  const { scene, problems } = open(`${pair}&n=7`);
  expect(problems.map(({ problem }) => problem.code)).toEqual([code]);
  expect(scene).toEqual({ ...initialScene(fields), n: exact(7) });
});

test('a drag stops at the limits', () => {
  const scene = applyChanges(fields, initialScene(fields), {
    center: vector(5000, 0.123456),
    n: exact(1),
    path: [],
  });
  expect(sceneToQuery(scene)).toMatchObject({ center: '1000,0.123', n: '3', path: '0,0' });
});
