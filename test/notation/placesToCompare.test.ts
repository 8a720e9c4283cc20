import { expect, test } from 'vitest';
import { Surd } from '../../src/math/surd';
import { placesToCompare } from '../../src/notation/rounding';

test('two decimals serve for values that are far apart, or equal', () => {
  expect(placesToCompare(Surd.sqrt(52), 2, 8)).toBe(2);
  expect(placesToCompare(Surd.sqrt(50), Surd.sqrt(18).add(Surd.sqrt(8)))).toBe(2);
});

test('close values get decimals until they differ', () => {
  expect(placesToCompare(Surd.sqrt(2), 1.41)).toBe(3);
  expect(placesToCompare(Surd.sqrt(2), 0, 1.4142)).toBe(5);
});
