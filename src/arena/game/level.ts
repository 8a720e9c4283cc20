import type { FloatPoint } from '../../math/vector';
import type { Guard, Laser, Level, Solid } from './state';

type Unnumbered<Item> = Item extends unknown ? Omit<Item, 'number'> : never;

const numbered = <const Item extends object>(...items: Item[]): (Item & { number: number })[] =>
  items.map((item, index) => ({ ...item, number: index + 1 }));

const points = (...pairs: [number, number][]): FloatPoint[] => pairs.map(([x, y]) => ({ x, y }));

function wall(left: number, bottom: number, width: number, height: number): Unnumbered<Solid> {
  return { kind: 'wall', x: left + width / 2, y: bottom + height / 2, width, height };
}

function crate(x: number, y: number, width: number, height: number, degrees: number): Unnumbered<Solid> {
  return { kind: 'crate', x, y, width, height, degrees };
}

function gate(x: number, from: number): Unnumbered<Laser> {
  const rest = { period: 220, from, ticks: 95 };
  return { kind: 'laser', x, y: 2.1, length: 3.8, degrees: -90, spin: 0, rest };
}

function guard(x: number, t: number, pace: number): Unnumbered<Guard> {
  return { kind: 'guard', x, y: 6.2, beat: { x: 0, y: 4.1 }, t, pace, alert: 0, reload: 0 };
}

/**
 * Three halls, walked in an S. The first has laser gates that open in a wave, and slimes in its only exit.
 * The second has two guards, and a rock to wait behind. The third has a turning beam, and a passage under fire.
 */
export const LEVEL: Level = {
  width: 16,
  height: 16,
  start: { x: 1.1, y: 2.9 },
  par: 20,
  solids: [
    ...numbered(
      wall(0, 4.2, 14, 0.8),
      wall(2.4, 11.5, 13.6, 0.8),
      wall(10, 12.3, 3.4, 1.1),
      wall(10, 14.9, 3.4, 1.1),
    ),
    ...numbered(
      crate(2.9, 1.15, 2.2, 1.2, 30),
      crate(5.8, 3.2, 1.6, 1, -25),
      crate(8.1, 14.15, 0.8, 0.8, 45),
    ),
    ...numbered({
      kind: 'rock',
      x: 6.6,
      y: 8.25,
      outline: points(
        [-0.8, -0.8],
        [0.2, -1.6],
        [2, -1.45],
        [2.3, -0.9],
        [0.9, -0.65],
        [0.6, 0],
        [0.9, 0.65],
        [2.3, 0.9],
        [1.8, 1.6],
        [0, 1.5],
        [-0.7, 0.7],
      ),
    }),
    ...numbered({ kind: 'turret', x: 15.4, y: 14.15, degrees: 180 }),
  ],
  lasers: numbered(gate(7.6, 120), gate(10, 175), gate(12.4, 10), {
    kind: 'laser',
    x: 4.7,
    y: 14.15,
    length: 3.4,
    degrees: 90,
    spin: 65,
  }),
  guards: numbered(guard(11.3, 1, 2), guard(3.3, 4, 2.5)),
  slimes: numbered(
    ...points([14.55, 4.4], [15.45, 4.9], [14.7, 5.6], [15, 9.3], [1, 14.9]).map(
      (place) => ({ kind: 'slime', ...place, awake: false }) as const,
    ),
  ),
  gems: numbered(
    ...points([11.2, 3.5], [8, 8.25], [4.7, 15.4]).map((place) => ({ kind: 'gem', ...place }) as const),
  ),
  treasure: { kind: 'treasure', number: 1, x: 14.9, y: 15.35 },
};
