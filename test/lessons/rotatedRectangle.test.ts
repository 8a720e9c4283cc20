import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import lesson from '../../src/lessons/rotated-rectangle';
import { exact } from '../../src/math/fraction';
import { Surd } from '../../src/math/surd';
import { lengthSquared, vector } from '../../src/math/vector';
import { plain } from '../../src/notation/plain';
import { readable } from '../../src/notation/rounding';
import { presetScene, workOut } from '../../src/lesson/working';
import { scenesOf } from '../support/scenes';

const sceneOf = (name) => presetScene(lesson, lesson.presets.find((preset) => preset.name === name) ?? {});
const linesOf = (scene, step) => workOut(lesson, scene, step).step.numbers.map(plain);

function expectReproducible(scene) {
  const { crate, shown } = lesson.solve(scene);
  if (crate.verdict === 'touching') return;
  const side = crate.verdict === 'apart' ? 1 : -1;
  const printed = (number) => readable(number).value;
  const gap = vector(printed(shown.gap.x), printed(shown.gap.y));
  expect(lengthSquared(gap).compare(crate.radiusSquared)).toBe(side);
  expect(printed(shown.sum).compare(crate.radiusSquared)).toBe(side);
}

describe('rotated-rectangle', () => {
  test('works the opening scene: u = 2 + √3/2 and v = 2√3 − 1/2', () => {
    expect(linesOf(sceneOf(), 'turn')).toEqual([
      'u = 1 × cos 30° + 4 × sin 30° ≈ 2.866',
      'v = 4 × cos 30° − 1 × sin 30° ≈ 2.964',
    ]);
    expect(linesOf(sceneOf(), 'distance').at(-1)).toBe('d² ≈ 0.866² + 1.964² ≈ 4.61');
    expect(linesOf(sceneOf(), 'turn-back').map((line) => line.slice(-6))).toEqual(['≈ 4.23', '≈ 3.87']);
  });

  test.each([
    ['corner', 'overlapping', 'd² ≈ 2.72 < 4'],
    ['empty-corner', 'apart', 'd² ≈ 5.42 > 2.25'],
    ['quarter-turn', 'touching', '6.25 = 6.25'],
    ['touch', 'touching', 'd² ≈ 2.25'],
    ['hair', 'overlapping', 'd² ≈ 4.608 < 4.609609'],
    ['center-inside', 'overlapping', '0 < 1'],
  ])('%s is %s: %s', (name, verdict, comparison) => {
    const { outcome } = workOut(lesson, sceneOf(name));
    expect([outcome.verdict, plain(outcome.comparison)]).toEqual([verdict, comparison]);
  });

  test('rounds nothing at a multiple of 90°', () => {
    const { steps } = workOut(lesson, sceneOf('quarter-turn'));
    expect(steps.flatMap((step) => step.numbers.map(plain)).join()).not.toContain('≈');
  });

  test('prints enough digits to reproduce the verdict', () => {
    fc.assert(fc.property(scenesOf(lesson), expectReproducible), { numRuns: 200 });
  });

  test('also with the radius as near to d as a field allows', () => {
    for (let degrees = 1; degrees < 360; degrees += 7) {
      const scene = { ...sceneOf(), angle: exact(degrees) };
      const distanceSquared = Number(lesson.solve(scene).crate.distanceSquared);
      expectReproducible({ ...scene, r: Surd.of(Number(Math.sqrt(distanceSquared).toFixed(4))) });
      expectReproducible({ ...scene, r: Surd.sqrt(Number(distanceSquared.toFixed(8))) });
    }
  });
});
