import type { Verdict } from '../geometry';
import { exact, isWhole, type Fraction } from '../math/fraction';
import type { Random } from '../math/random';
import { Surd } from '../math/surd';
import { lengthSquared, vector, type Vector } from '../math/vector';
import type { Level } from './seed';

/** In the first quadrant at level 1; then in any quadrant; at level 3 a coordinate may end in a half. */
export function tidyPoint(random: Random, level: Level, reach = 5): Vector {
  if (level === 1) return vector(random.whole(1, reach), random.whole(1, reach));
  const half = level === 3 ? random.pick([0, 0.5]) : 0;
  return vector(random.signed(1, reach) + half, random.signed(1, reach));
}

/** A perfect square, until level 3 brings roots such as √13 and 2√6. */
export function tidyRadiusSquared(random: Random, level: Level): Fraction {
  return exact(level < 3 ? random.whole(3, 6) ** 2 : random.pick([5, 8, 10, 12, 13, 18, 20, 24, 27, 32]));
}

/** Whole legs in any direction. Below level 3 their hypotenuse is whole too. */
export function tidyLegs(random: Random, level: Level): Vector {
  const [short, long] =
    level === 3
      ? [random.whole(1, 4), random.whole(2, 6)]
      : random.pick<[number, number]>(
          level === 1
            ? [[3, 4]]
            : [
                [3, 4],
                [6, 8],
              ],
        );
  const [x, y] = random.pick<[number, number]>([
    [short, long],
    [long, short],
  ]);
  return vector(x * random.signed(1, 1), y * random.signed(1, 1));
}

/** An r² that gives each verdict equally often against this gap, and is close enough to need working out. */
export function closeRadiusSquared(random: Random, level: Level, gap: Vector): Fraction {
  const squared = lengthSquared(gap);
  const verdict = random.pick<Verdict>(['apart', 'touching', 'overlapping']);
  if (verdict === 'touching') return squared;
  const [length, step] = [Math.sqrt(Number(squared)), level === 1 ? 1 : 0.5];
  const steps = verdict === 'apart' ? Math.ceil(length / step) - 1 : Math.floor(length / step) + 1;
  return exact(Math.max(1, steps) * step).pow(2);
}

/**
 * A radius next to this distance, or equal to it. Whole below level 3, and then the root of a whole
 * number, so that its look never tells the verdict.
 */
export function nearRadius(random: Random, level: Level, distanceSquared: Fraction): Surd {
  const size = level === 3 ? Number(distanceSquared) : Math.sqrt(Number(distanceSquared));
  const equal = Number.isInteger(size) ? [size] : [];
  const chosen = Math.max(1, random.pick([Math.ceil(size) - 1, Math.floor(size) + 1, ...equal]));
  return level === 3 ? Surd.sqrt(chosen) : Surd.of(chosen);
}

/** One of the eight ways to turn or mirror the grid onto itself. */
export function gridSymmetry(random: Random): (point: Vector) => Vector {
  const [swaps, xSign, ySign] = [random.pick([false, true]), random.signed(1, 1), random.signed(1, 1)];
  return ({ x, y }) => vector((swaps ? y : x).mul(xSign), (swaps ? x : y).mul(ySign));
}

export const isOnGrid = ({ x, y }: Vector, step = 1): boolean =>
  [x, y].every((part) => isWhole(part.div(exact(step))));

/** So many of the items, in any order, and none twice. */
export function someOf<Item>(random: Random, items: readonly Item[], count: number): Item[] {
  return items
    .map((item) => ({ item, place: random.float() }))
    .sort((a, b) => a.place - b.place)
    .slice(0, count)
    .map(({ item }) => item);
}

/** Small enough to work with by hand, and not negative at level 1. */
export const isHandy = ({ x, y }: Vector, level: Level): boolean =>
  [x, y].every((part) => part.gte(level === 1 ? 0 : -10) && part.lte(12));
