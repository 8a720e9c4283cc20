import { describe, expect, test } from 'vitest';
import lesson from '../../src/lessons/polygon';
import { vector } from '../../src/math/vector';
import { plain, plainProse } from '../../src/notation/plain';
import { presetScene, workOut } from '../../src/lesson/working';

const sceneOf = (name) => presetScene(lesson, lesson.presets.find((preset) => preset.name === name) ?? {});
const linesOf = (scene, step) => workOut(lesson, scene, step).step.numbers.map(plain);
const findingOf = (scene, step) => plainProse(workOut(lesson, scene, step).step.conclusion.text).en;

describe('polygon', () => {
  test('works the first edge of the opening scene', () => {
    expect(linesOf(sceneOf(), 'one-edge')).toEqual([
      't = clamp((w · u)/(u · u), 0, 1) = clamp(15/20, 0, 1) = 0.75',
      'Q_1 = A + tu = (4.5, 4)',
      'd_1² = (−2)² + 1² = 5',
    ]);
  });

  test.each([
    ['edge', 'overlapping', 4],
    ['touch', 'touching', 4],
    ['notch', 'apart', 2],
    ['inside', 'overlapping', 3],
    ['through-vertex', 'apart', 2],
    ['grazed-vertex', 'overlapping', 3],
    ['clockwise', 'apart', 4],
    ['star', 'apart', 2],
  ])('%s is %s, with %i crossings', (name, verdict, crossings) => {
    const { outcome, solution } = workOut(lesson, sceneOf(name));
    expect([outcome.verdict, solution.rock.crossings.length]).toEqual([verdict, crossings]);
  });

  test.each([
    ['passes through it', vector(1.5, 3), 'P_2', 1],
    ['grazes the bottom of a notch', vector(6.5, 4), 'P_6', 2],
    ['grazes a peak', vector(2, 7), 'P_1', 0],
  ])('counts a vertex where the ray %s', (_, center, name, count) => {
    expect(findingOf({ ...sceneOf(), center }, 'crossing')).toBe(
      `${name} is on the ray, so it counts as below. Its two edges add ${count} to the count.`,
    );
  });

  test('does not call a center on the outline inside or outside', () => {
    for (const center of [vector(5, 5), vector(11.5, 4.5), vector(9, 4)])
      expect(findingOf({ ...sceneOf(), center }, 'ray')).toContain('on the outline');
  });

  test('compares a repeating d² in decimals, and derives it as a fraction', () => {
    const scene = { ...sceneOf(), center: vector(9, -1) };
    expect(linesOf(scene, 'compare')[0]).toBe('d_min² = 6.5');
    const slanted = { ...scene, center: vector(8, -1) };
    expect(linesOf(slanted, 'compare')[0]).toBe('d_min² = 72/13');
    expect(plain(workOut(lesson, slanted).outcome.comparison)).toBe('d² ≈ 5.54 > 4');
  });

  test('lists only the nearest six of 24 edges', () => {
    expect(linesOf(sceneOf('jagged'), 'nearest')).toHaveLength(4);
  });
});
