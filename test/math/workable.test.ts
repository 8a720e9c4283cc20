import { expect, test } from 'vitest';
import { fields, solve } from '../../src/lessons/line/solve';
import { tangentSteps } from '../../src/lessons/line/tangentSteps';
import { Approximate } from '../../src/math/real';
import { Surd } from '../../src/math/surd';
import { workable } from '../../src/math/workable';
import { sceneWith } from '../../src/scene/fields';

const roots = (...radicands) => radicands.map((radicand) => Surd.sqrt(radicand));

test('numbers from a book stay exact, and too many roots together do not', () => {
  const few = [...roots(2, 3, 6), Surd.sqrt(2).add(1)];
  expect(workable(few)).toBe(few);
  const many = workable([Surd.of(7), ...roots(2, 3, 5, 7, 11)]);
  expect(many.map((value) => value instanceof Approximate)).toEqual([false, true, true, true, true, true]);
  expect(Number(many[5])).toBeCloseTo(Math.sqrt(11), 12);
});

test.each(['(1+√2+√3+√5)(x^2+y^2)+x+y=100', '(987654.321+√9973+√997+√991)(x^2+y^2)+x+y=1000000'])(
  'the tangents to %s are approximate, and touch it',
  (circle) => {
    const p = { x: Surd.of(999.9999), y: Surd.of(1).div(9973) };
    const solution = solve(sceneWith(fields, { ask: 'tangent', circle, p }));
    const { center, radiusSquared } = solution.scene.circle;
    expect([solution.tangents.isExact, solution.tangents.lines.length]).toEqual([false, 2]);
    for (const { line } of solution.tangents.lines) {
      const distance = (line.a * center.x + line.b * center.y + Number(line.c)) / Math.hypot(line.a, line.b);
      expect(distance ** 2).toBeCloseTo(Number(radiusSquared), 6);
    }
    expect(tangentSteps(solution)).toHaveLength(5);
  },
);
