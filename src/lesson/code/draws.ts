import { exact, ZERO, type Fraction } from '../../math/fraction';
import type { Random } from '../../math/random';
import { Surd } from '../../math/surd';
import { add, scale, type Vector } from '../../math/vector';
import type { Draws } from './challenge';
import { AXES, DIRECTIONS } from './contacts';

const REACH = 6;

/** How each point follows the one before: freely, at a distance with no root in it, or sharing its coordinates. */
export type Manner = 'free' | 'neat' | 'degenerate';

/** Some whole steps in a direction, no farther than about twice the reach. */
export function stride(direction: Vector, grid: number, random: Random): Vector {
  const most = AXES.includes(direction) ? REACH : 2;
  return scale(direction, exact(grid).mul(random.whole(1, Math.ceil(most / grid / 2) * 2)));
}

/** Every number is a multiple of `grid`. */
export function drawsOn(grid: number, manner: Manner, random: Random): Draws {
  const upTo = (least: number): Fraction => exact(grid).mul(random.whole(least / grid, REACH / grid));
  let last: Vector | undefined;

  function after(before: Vector | undefined): Vector {
    const fresh = { x: upTo(-3), y: upTo(-3) };
    if (!before || manner === 'free') return fresh;
    if (manner === 'neat')
      return add(before, stride(random.pick(random.float() < 0.5 ? AXES : DIRECTIONS), grid, random));
    return random.pick([fresh, { ...fresh, x: before.x }, { ...fresh, y: before.y }, before]);
  }

  return {
    point: () => (last = after(last)),
    length: () => (manner === 'degenerate' && random.float() < 0.3 ? ZERO : upTo(1)),
    radius: () => Surd.of(upTo(1)),
    random,
  };
}
