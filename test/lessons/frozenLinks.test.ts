import { expect, test } from 'vitest';
import { findLesson } from '../../src/lessons/catalog';
import { positionFromQuery, positionToQuery } from '../../src/player/session/position';
import { parseAddress } from '../../src/scene/link';
import links from '../fixtures/links-v1.json';

test.each(links)('%s opens whole', async (link) => {
  const { slug, query } = parseAddress(link);
  const lesson = await findLesson(slug).load();
  const { position, problems } = positionFromQuery(lesson, query);
  expect(problems).toEqual([]);
  expect(positionToQuery(lesson, position, query.lang)).toMatchObject(query);
});
