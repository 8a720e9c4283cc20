import { expect, test } from 'vitest';
import frozen from '../fixtures/arena-v1.json';

test('a version 1 record opens whole, and its ghost runs between the places noted', async () => {
  localStorage.setItem('circle-lab.arena', JSON.stringify(frozen));
  const { ghostAt, useRecord } = await import('../../src/arena/record');
  const { best } = useRecord.getState();
  expect(best).toEqual(frozen.best);
  expect(ghostAt(best.trail, 15)).toEqual({ x: 1.75, y: 1.125 });
  expect(ghostAt(best.trail, 25)).toBeUndefined();
});
