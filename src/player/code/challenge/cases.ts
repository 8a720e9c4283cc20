import { circleOf, circleSegment, edgesOf } from '../../../geometry';
import { exact, greater, ONE, snapTo, THOUSANDTH, type Fraction } from '../../../math/fraction';
import { withItem } from '../../../math/list';
import { seededRandom } from '../../../math/random';
import { Surd } from '../../../math/surd';
import { add, vector, type Vector } from '../../../math/vector';
import { fieldIn, type Scene } from '../../../scene/fields';
import type { CodeOf, Value } from '../../../lesson/code/listing';
import { callable, toValue } from '../../../lesson/code/run';
import type { Lesson } from '../../../lesson/lesson';
import { presetScene } from '../../../lesson/working';
import type { Challenge } from '../../../lesson/code/challenge';
import { AXES, contactsOf, isSlanted } from '../../../lesson/code/contacts';
import { drawsOn, stride, type Manner } from '../../../lesson/code/draws';

/** Whole numbers are easy to check by hand. Quarters are fractions that floats hold, and tenths are not. */
const GRIDS = [1, 0.25, 0.1] as const;
const SCATTERED_SHAPES = 72;
const TOUCHED_SHAPES = 120;
/** Few, since a miss there is forgiven. */
const TOUCHED_IN_TENTHS = 4;
const LEVELED_SHAPES = 10;
const SMALL_RADIUS = exact(0.25);
const GREATEST_RADIUS = 64;
const HAIR = 1e-7;

/**
 * Whether floats can lose a touch: not if it is `exact`. An `inexact` one has an argument that they cannot hold.
 * A `slanted` one has none, but right code may take a sine, or divide by the length of a slanting edge.
 */
export type Touch = 'exact' | 'slanted' | 'inexact';

export interface Case {
  readonly scene: Scene;
  readonly args: readonly Value[];
  /** From the exact core. */
  readonly expected: boolean;
  /** Only where the shapes just touch. */
  readonly touch?: Touch;
}

const numbersIn = (args: readonly Value[]): number[] => (args as unknown[]).flat(2).map(Number);
const isOn = (grid: number, value: Fraction): boolean => value.divisible(exact(grid));

/** Whole numbers first, then ordinary shapes before those with a 0, then small numbers. */
function difficulty({ args }: Case): number {
  const numbers = numbersIn(args);
  const size = numbers.reduce((sum, value) => sum + (value === 0 ? 20 : Math.abs(value)) + 3, 0);
  return size + (numbers.every(Number.isInteger) ? 0 : 2000);
}

/** The same cases every time, simplest first. */
export function casesFor(lesson: Lesson, codeOf: CodeOf, challenge: Challenge): Case[] {
  const random = seededRandom(challenge.listing.name);
  const test = callable(challenge.listing);
  const draw = (grid: number, manner: Manner): Scene =>
    presetScene(lesson, { scene: challenge.drawCase(drawsOn(grid, manner, random)) });
  const centered = (shapes: Scene, center: Vector): Scene =>
    presetScene(lesson, { scene: { ...shapes, center } });

  function touchOf(scene: Scene, args: readonly Value[]): Touch {
    if (!numbersIn(args).every((value) => Number.isInteger(value * 1024))) return 'inexact';
    const center = fieldIn(lesson.fields, scene, 'center', 'point', 'surdPoint');
    const r = fieldIn(lesson.fields, scene, 'r', 'radius');
    if (!center || !r)
      throw new TypeError('A challenge needs a point field “center” and a radius field “r”.');
    // Floats hold every argument here, so nothing is lost on the way through them.
    const circle = circleOf(vector(Number(center.value.x), Number(center.value.y)), r.value);
    const isOnSlant = edgesOf(challenge.outline(scene)).some(
      (edge) => isSlanted(edge) && circleSegment(circle, edge).verdict === 'touching',
    );
    return isOnSlant || challenge.isTurned?.(scene) ? 'slanted' : 'exact';
  }

  /** A scene as a case, and the least radius that would hit there. */
  function measure(scene: Scene): Case & { readonly reach: number } {
    const code = codeOf(lesson.solve(scene));
    const args = code.args.map(toValue);
    const place = code.args.findIndex((arg) => arg === scene.r);
    let reach = GREATEST_RADIUS;
    for (let step = reach / 2; step > HAIR / 100; step /= 2)
      if (test(...withItem(args, place, reach - step))) reach -= step;
    const touch = Math.abs(reach - Number(scene.r)) < HAIR ? touchOf(scene, args) : undefined;
    return { scene, args, expected: code.exact?.result === true, touch, reach };
  }

  const withRadii = (scene: Scene, radii: readonly Fraction[]): Case[] =>
    radii.filter((r) => r.gte(SMALL_RADIUS)).map((r) => measure({ ...scene, r: Surd.of(r) }));

  /** A switch can turn a preset to another test, so switches are left as the lesson opens. */
  function presets(): Case[] {
    return [{ scene: {} }, ...lesson.presets].map(({ scene }) => {
      const shapes = Object.entries(scene).filter(([name]) => lesson.fields[name]?.kind !== 'choice');
      return measure(presetScene(lesson, { scene: Object.fromEntries(shapes) }));
    });
  }

  /** Any shapes, with a radius that only just misses, one that only just hits, and one by chance. */
  function scattered(index: number): Case[] {
    const grid = index % 2 ? 1 : random.pick([0.25, 0.1]);
    const scene = draw(grid, index % 3 ? 'free' : 'degenerate');
    const step = grid === 1 ? exact(1) : THOUSANDTH;
    const miss = step.mul(Math.floor((measure(scene).reach - HAIR) / Number(step)));
    const hit = greater(miss.add(step), SMALL_RADIUS);
    return withRadii(scene, [miss, hit, exact(grid).mul(random.whole(1, 8 / grid))]);
  }

  /** A touch of each kind. In fractions, also the miss beside it, and the hit too where the touch proves nothing. */
  function touches(grid: number): Case[] {
    const found = new Map<string, Case[]>();
    for (let index = 0; index < (grid === 0.1 ? TOUCHED_IN_TENTHS : TOUCHED_SHAPES); index++) {
      const shapes = draw(grid, index % 4 === 3 ? 'degenerate' : 'neat');
      for (const { spot, direction, edges, kind } of contactsOf(challenge.outline(shapes))) {
        const key = `${kind} ${edges.some(isSlanted) || challenge.isTurned?.(shapes)}`;
        if (found.has(key) || !isOn(grid, spot.x) || !isOn(grid, spot.y)) continue;
        const scene = centered(shapes, add(spot, stride(direction, grid, random)));
        const r = snapTo(measure(scene).reach);
        const [touching] = withRadii(scene, [r]);
        if (!touching?.touch) continue;
        const beside = [r.sub(THOUSANDTH), ...(touching.touch === 'exact' ? [] : [r.add(THOUSANDTH)])];
        found.set(key, [touching, ...(grid === 1 ? [] : withRadii(scene, beside))]);
      }
    }
    return [...found.values()].flat();
  }

  /** A small circle level with each corner or straight over it, where counting crossings goes wrong. */
  function leveled(): Case[] {
    const shapes = draw(1, 'free');
    return challenge.outline(shapes).flatMap((corner) => {
      if (!isOn(0.5, corner.x) || !isOn(0.5, corner.y)) return [];
      return AXES.flatMap((axis) =>
        withRadii(centered(shapes, add(corner, stride(axis, 1, random))), [random.pick([SMALL_RADIUS, ONE])]),
      );
    });
  }

  return [
    ...presets(),
    ...Array.from({ length: SCATTERED_SHAPES }, (_, index) => scattered(index)).flat(),
    ...GRIDS.flatMap(touches),
    ...Array.from({ length: LEVELED_SHAPES }, leveled).flat(),
  ]
    .map((one) => ({ one, rank: difficulty(one) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ one }) => one);
}
