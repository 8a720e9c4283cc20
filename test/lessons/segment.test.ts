import { expect, test } from 'vitest';
import lesson from '../../src/lessons/segment';
import { plain } from '../../src/notation/plain';
import { workOut } from '../../src/lesson/working';
import { sceneFromQuery } from '../../src/scene/link';

const badge = (query) =>
  plain(workOut(lesson, sceneFromQuery(lesson.fields, query).scene).outcome.comparison);

test('an unwieldy fraction is rounded, and a handy one stays exact', () => {
  expect(badge({ center: '5.11,15.498', r: '0.5', from: '6.397,14.243', to: '3.003,14.057' })).toBe(
    'd² ≈ 1.75 > 0.25',
  );
  expect(badge({ center: '1,2', r: '1', from: '0,0', to: '3,2' })).toBe('16/13 > 1');
});
