import { expect, test } from 'vitest';
import { linesOf } from '../../src/derivation/step';
import { presetScene, workOut } from '../../src/lesson/working';
import equation from '../../src/lessons/equation';
import twoCircles from '../../src/lessons/two-circles';
import { exact } from '../../src/math/fraction';
import { Surd } from '../../src/math/surd';
import { plain } from '../../src/notation/plain';

const TWELFTH = Surd.of(exact(1).div(12));
const [ORIGIN, ROOTED] = [
  { x: 0, y: 0 },
  { x: 1, y: Surd.sqrt(3) },
];
const lines = (lesson, scene, step) =>
  linesOf(workOut(lesson, presetScene(lesson, { scene }), step).step).map((line) => plain(line));

test('the dog just reaches a bone at (1, √3)', () => {
  expect(lines(equation, { center: ORIGIN, r: Surd.of(2), bone: ROOTED }, 'test').slice(1)).toEqual([
    '= 1² + (√3)² = 4',
    '4 = 4',
  ]);
});

test('a rope of 1/12 may hang from a pole at (1, √3)', () => {
  expect(lines(equation, { center: ROOTED, r: TWELFTH }, 'numbers').at(-1)).toBe(
    '(x − 1)² + (y − √3)² = 1/144',
  );
});

test('circles with roots in their centers cross at exact points', () => {
  const scene = { center: ORIGIN, r: Surd.of(2), other: ROOTED, r2: Surd.of(2) };
  expect(lines(twoCircles, scene, 'crossings').at(-1)).toMatch(/P_1 = \(−1, √3\).*P_2 = \(2, 0\)/);
});

test('a circle of radius 1/12 touches exactly', () => {
  const scene = { center: ORIGIN, r: Surd.of(2).sub(TWELFTH), other: ROOTED, r2: TWELFTH };
  expect(lines(twoCircles, scene, 'positions').at(-1)).toBe('d = r_1 + r_2');
});
