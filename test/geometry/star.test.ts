import { expect, test } from 'vitest';
import { starLoops } from '../../src/geometry';

test.each([
  [5, 2, '0 2 4 1 3'],
  [6, 2, '0 2 4 | 1 3 5'],
  [4, 2, '0 2 | 1 3'],
  [3, 3, '0 | 1 | 2'],
  [5, 7, '0 2 4 1 3'],
  [12, 8, '0 8 4 | 1 9 5 | 2 10 6 | 3 11 7'],
])('a star of %i points and jumps of %i is %s', (count, jump, loops) => {
  expect(
    starLoops(count, jump)
      .map((loop) => loop.join(' '))
      .join(' | '),
  ).toBe(loops);
});

test('every star visits each of its points once', () => {
  for (let count = 3; count <= 40; count++) {
    for (let jump = 1; jump <= count; jump++) {
      const visited = starLoops(count, jump).flat();
      expect([visited.length, new Set(visited).size]).toEqual([count, count]);
    }
  }
});
