import { clamp } from '../../listings/clamp';
import { pushOut } from '../../listings/pushOut';
import { staysInside } from '../../listings/staysInside';
import { floatDistance, type FloatPoint } from '../../math/vector';
import { HERO, SLIME } from './rules';
import { closestPoint, cornersOf, direction, hits, shifted, type Shape, type Size } from './shapes';
import type { Level, Solid } from './state';
import { around, shapeOf } from './things';

type Room = Pick<Level, 'width' | 'height' | 'solids'>;

/** Touching counts as a hit, so a body comes to rest this far from a wall. */
const SKIN = 0.002;
const PUSHES = 4;
const CELL = 2;
const LARGEST_BODY = Math.max(HERO.r, SLIME.r) + SKIN;

const cellOf = (coordinate: number): number => Math.floor(coordinate / CELL);
const keyOf = (column: number, row: number): number => column * 4096 + row;

const grids = new WeakMap<readonly Solid[], Map<number, Shape[]>>();

/** Lists each solid in every cell from which a body could reach it, so that a test need not try them all. */
function gridOf(solids: readonly Solid[]): Map<number, Shape[]> {
  const known = grids.get(solids);
  if (known) return known;
  const grid = new Map<number, Shape[]>();
  for (const solid of solids) {
    const shape = shapeOf(solid);
    const cells = (axis: 'x' | 'y'): number[] => {
      const values = cornersOf(shape).map((corner) => corner[axis]);
      const first = cellOf(Math.min(...values) - LARGEST_BODY);
      const last = cellOf(Math.max(...values) + LARGEST_BODY);
      return Array.from({ length: last - first + 1 }, (_, index) => first + index);
    };
    for (const key of cells('x').flatMap((column) => cells('y').map((row) => keyOf(column, row))))
      grid.set(key, [...(grid.get(key) ?? []), shape]);
  }
  grids.set(solids, grid);
  return grid;
}

const solidAt = ({ solids }: Room, point: FloatPoint, r: number): Shape | undefined =>
  gridOf(solids)
    .get(keyOf(cellOf(point.x), cellOf(point.y)))
    ?.find((shape) => hits(point, r, shape));

export const isClear = (room: Room, point: FloatPoint, r: number): boolean =>
  staysInside(point.x, point.y, r, 0, 0, room.width, room.height) && !solidAt(room, point, r);

export const keptInside = ({ width, height }: Size, { x, y }: FloatPoint, margin: number): FloatPoint => ({
  x: clamp(x, margin, width - margin),
  y: clamp(y, margin, height - margin),
});

/**
 * Moves a body that is clear, sliding it along what it meets. It ends clear and less than r from where it
 * began, or does not move. The whole way then lies inside the first circle, so no wall can be crossed.
 */
export function slide(room: Room, from: FloatPoint, r: number, by: FloatPoint): FloatPoint {
  let point = shifted(from, by);
  for (let push = 0; push < PUSHES; push++) {
    point = keptInside(room, point, r + SKIN);
    const solid = solidAt(room, point, r);
    if (!solid) {
      if (floatDistance(from, point) < r) return point;
      break;
    }
    const closest = closestPoint(point, solid);
    const normal = direction(closest, point);
    const [x, y] = pushOut(point.x, point.y, r + SKIN, normal.x, normal.y, floatDistance(closest, point));
    point = { x, y };
  }
  return { x: from.x, y: from.y };
}

/** For a body that a drag has left in a wall: the first clear spot on ever wider rings around it. */
export function clearSpotNear(room: Room, point: FloatPoint, r: number): FloatPoint {
  for (let reach = 0; reach < room.width + room.height; reach += 0.05) {
    for (let degrees = 0; degrees < 360; degrees += 15) {
      const spot = around(point, reach, degrees);
      if (isClear(room, spot, r)) return spot;
    }
  }
  return point;
}
