import type { NumberNode } from '../../algebra/expression';
import { circleRect, type RotatedRectCollision } from '../../geometry';
import { verdictOf } from '../../geometry/verdict';
import { decimalPlaces, ZERO, type Fraction } from '../../math/fraction';
import { Approximate } from '../../math/real';
import { lengthSquared, subtract, type Vector } from '../../math/vector';
import {
  briefly,
  isHandy,
  rounded,
  standingFor,
  type Printable,
  type PrintablePoint,
} from '../../notation/rounding';
import { comparedNumbers, type Compared } from '../../lesson/verdictText';

/** The test in the crate's frame as it is printed. Each value follows by hand from those before it. */
export interface Shown extends Compared {
  readonly center: PrintablePoint;
  readonly closest: PrintablePoint;
  readonly gap: PrintablePoint;
  /** d², at the end of its line. */
  readonly sum: Printable;
}

const LEAST_PLACES = 3;
const MOST_PLACES = 12;
/** For a touch where r² has no short decimal, such as 1/3. */
const TOUCH_PLACES = 4;
/** What the rounding of a sine leaves of 0 is far less than this, and what a drag can reach is far more. */
const NOISE = 1e-9;

export const withoutNoise = (value: Fraction): Fraction => (Math.abs(Number(value)) < NOISE ? ZERO : value);

const each = <Part>(make: (axis: 'x' | 'y') => Part): Record<'x' | 'y', Part> => ({
  x: make('x'),
  y: make('y'),
});

/** A point that has been turned, to two decimals wherever a rounded sine went into it. */
export const turnedPoint = ({ rotation }: RotatedRectCollision, point: Vector): PrintablePoint =>
  rotation.isExact
    ? point
    : each((axis) => (isHandy(point[axis]) ? point[axis] : briefly(withoutNoise(point[axis]))));

function comparedOf({ verdict, radiusSquared, local }: RotatedRectCollision): Compared {
  const distanceSquared = lengthSquared(each((axis) => withoutNoise(local.gap[axis])));
  if (verdict !== 'touching') return { verdict, distanceSquared, radiusSquared, places: 2 };
  const places = decimalPlaces(radiusSquared) <= MOST_PLACES ? decimalPlaces(radiusSquared) : TOUCH_PLACES;
  return { verdict, distanceSquared: new Approximate(Number(distanceSquared)), radiusSquared, places };
}

/** Rounds the turned center to the fewest decimals from which a student gets the printed d² and the verdict. */
export function showWorking(crate: RotatedRectCollision): Shown {
  const { local, localCenter, radiusSquared, verdict } = crate;
  if (crate.rotation.isExact) return { ...local, center: localCenter, sum: local.distanceSquared };

  const compared = comparedOf(crate);
  const [sum] = comparedNumbers(compared);
  const resultPlaces = sum.places ?? 2;
  const rect = { corner: local.min, size: subtract(local.max, local.min) };
  for (let places = LEAST_PLACES; ; places++) {
    const center = each((axis) => rounded(localCenter[axis], places));
    const byHand = circleRect({ center, radiusSquared }, rect);
    const gap = each((axis) => rounded(byHand.gap[axis], places));
    const redone = lengthSquared(gap);
    // A d² halfway between two roundings, such as 4.625, may round either way however many digits go in.
    const isClose =
      rounded(redone, resultPlaces).equals(rounded(sum.value, resultPlaces)) ||
      Math.abs(Number(redone) - Number(crate.distanceSquared)) < 10 ** -(resultPlaces + 2);
    const decides = verdict === 'touching' || verdictOf(redone.compare(radiusSquared)) === verdict;
    const carried = (point: Vector, digits: Vector): Record<'x' | 'y', NumberNode> =>
      each((axis) => standingFor(withoutNoise(point[axis]), digits[axis]));
    const points = {
      center: carried(localCenter, center),
      closest: carried(local.closest, byHand.closest),
      gap: carried(local.gap, gap),
    };
    const vanishes = Object.values(points).some(({ x, y }) =>
      [x, y].some((part) => part.isRounded && Number(part.value) === 0),
    );
    if ((isClose && decides && !vanishes) || places === MOST_PLACES) return { ...compared, ...points, sum };
  }
}
