import { expect, test } from 'vitest';
import { tangentsFrom } from '../../src/geometry';
import { tangentLength } from '../../src/methods/tangentLength';
import { FRACTIONS } from '../../src/notation/style';
import { asked, curve, point, working } from './namedLines';

test('is a leg of the right triangle', () => {
  const [from, circle] = [point(3, 4), curve('x^2+y^2=9', 'c')];
  const worked = tangentLength(from, circle, tangentsFrom(circle, from), FRACTIONS);
  expect(working(worked)).toEqual(['|PT| = √(25 − 9) = 4']);
  expect(asked(worked)).toEqual(['4 | 5 | √34 | 2 | 16']);
});
