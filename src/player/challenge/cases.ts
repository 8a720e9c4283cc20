import { exact, type Fraction } from '../../math/fraction';
import { seededRandom, type Random } from '../../math/random';
import { Surd } from '../../math/surd';
import { ORIGIN, type Vector } from '../../math/vector';
import type { Scene } from '../../scene/fields';
import type { CodeOf, Value } from '../code/listing';
import { callable, toValue } from '../code/run';
import type { Lesson } from '../lesson';
import { presetScene } from '../working';
import type { Challenge, Draws } from './challenge';

const CASE_COUNT = 360;
/** Most cases are in whole numbers, which are easy to check by hand. Tenths bring out rounding. */
const GRIDS = [1, 1, 0.5, 0.1] as const;
const REACH = 6;
const HAIR = 1e-7;

export interface Case {
  readonly scene: Scene;
  readonly args: readonly Value[];
  /** From the exact core. */
  readonly expected: boolean;
  readonly isTouching: boolean;
}

function drawsOn(grid: number, random: Random): Draws {
  const upTo = (least: number): Fraction => exact(grid).mul(random.whole(least / grid, REACH / grid));
  let last = ORIGIN;
  function point(): Vector {
    const fresh = { x: upTo(-2), y: upTo(-2) };
    last = random.pick([
      fresh,
      fresh,
      fresh,
      fresh,
      fresh,
      { ...fresh, x: last.x },
      { ...fresh, y: last.y },
      last,
    ]);
    return last;
  }
  return { point, length: () => (random.float() < 0.1 ? exact(0) : upTo(0)), random };
}

/** Few digits first, then small numbers. */
function difficulty({ args }: Case): number {
  const numbers = (args as unknown[]).flat(2).map(Number);
  return numbers.join('').length + numbers.reduce((sum, value) => sum + Math.abs(value), 0) / 100;
}

/** The same cases every time, simplest first. Two in three have a radius that only just hits, or only just misses. */
export function casesFor(lesson: Lesson, codeOf: CodeOf, challenge: Challenge): Case[] {
  const random = seededRandom(challenge.listing.name);
  const test = callable(challenge.listing);

  function drawCase(_: unknown, index: number): Case {
    const grid = GRIDS[index % GRIDS.length] ?? 1;
    const shapes = presetScene(lesson, { scene: challenge.drawCase(drawsOn(grid, random)) });
    const given = codeOf(lesson.solve(shapes)).args;
    const hitsWith = (r: number): Value =>
      test(...given.map((value) => (value === shapes.r ? r : toValue(value))));

    let least = 1;
    while (!hitsWith(least * grid + HAIR)) least++;
    const steps = random.pick([least, Math.max(1, least - 1), random.whole(1, REACH / grid)]);
    const scene = { ...shapes, r: Surd.of(exact(grid).mul(steps)) };
    const code = codeOf(lesson.solve(scene));
    const isTouching = hitsWith(steps * grid + HAIR) !== hitsWith(steps * grid - HAIR);
    return { scene, args: code.args.map(toValue), expected: code.exact?.result === true, isTouching };
  }

  return Array.from({ length: CASE_COUNT }, drawCase).sort((a, b) => difficulty(a) - difficulty(b));
}
