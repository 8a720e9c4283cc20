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
const TRIES_FOR_A_TOUCH = 4;

export interface Case {
  readonly scene: Scene;
  readonly args: readonly Value[];
  /** From the exact core. */
  readonly expected: boolean;
  readonly isTouching: boolean;
  readonly difficulty: number;
}

function drawsOn(grid: number, degenerate: boolean, random: Random): Draws {
  const upTo = (least: number): Fraction => exact(grid).mul(random.whole(least / grid, REACH / grid));
  let last = ORIGIN;
  function point(): Vector {
    const fresh = { x: upTo(-2), y: upTo(-2) };
    last = degenerate ? random.pick([fresh, { ...fresh, x: last.x }, { ...fresh, y: last.y }, last]) : fresh;
    return last;
  }
  return { point, length: () => (degenerate && random.float() < 0.3 ? exact(0) : upTo(1)), random };
}

/** Whole numbers first, then ordinary shapes before degenerate ones, then small numbers. */
function difficulty(args: readonly Value[], degenerate: boolean): number {
  const numbers = (args as unknown[]).flat(2).map(Number);
  const size = numbers.reduce((sum, value) => sum + Math.abs(value) + 3, 0);
  return size + (numbers.every(Number.isInteger) ? 0 : 2000) + (degenerate ? 1000 : 0);
}

/** The same cases every time, simplest first. Two in three have a radius that only just hits, or only just misses. */
export function casesFor(lesson: Lesson, codeOf: CodeOf, challenge: Challenge): Case[] {
  const random = seededRandom(challenge.listing.name);
  const test = callable(challenge.listing);

  function drawCase(index: number): Case {
    const grid = GRIDS[index % GRIDS.length] ?? 1;
    const degenerate = index % 3 === 0;
    const shapes = presetScene(lesson, { scene: challenge.drawCase(drawsOn(grid, degenerate, random)) });
    const given = codeOf(lesson.solve(shapes)).args;
    const hitsWith = (r: number): Value =>
      test(...given.map((value) => (value === shapes.r ? r : toValue(value))));

    let least = 1;
    while (!hitsWith(least * grid + HAIR)) least++;
    const steps = random.pick([least, Math.max(1, least - 1), random.whole(1, REACH / grid)]);
    const scene = { ...shapes, r: Surd.of(exact(grid).mul(steps)) };
    const code = codeOf(lesson.solve(scene));
    const isTouching = hitsWith(steps * grid + HAIR) !== hitsWith(steps * grid - HAIR);
    const args = code.args.map(toValue);
    return {
      scene,
      args,
      expected: code.exact?.result === true,
      isTouching,
      difficulty: difficulty(args, degenerate),
    };
  }

  /** Exact touches in tenths are rare by chance, and they are the cases that floats get wrong. */
  function caseAt(_: unknown, index: number): Case {
    const seeksTouch = index % 12 === 3;
    let drawn = drawCase(index);
    for (let tries = 0; seeksTouch && !drawn.isTouching && tries < TRIES_FOR_A_TOUCH; tries++)
      drawn = drawCase(index);
    return drawn;
  }

  return Array.from({ length: CASE_COUNT }, caseAt).sort((a, b) => a.difficulty - b.difficulty);
}
