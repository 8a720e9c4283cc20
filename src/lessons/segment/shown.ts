import { circlePoint, type Circle, type SegmentCollision } from '../../geometry';
import { decimalPlaces, isZero, type Fraction } from '../../math/fraction';
import { add, scale, type Vector } from '../../math/vector';
import {
  about,
  placesToSee,
  readable,
  rounded,
  standingFor,
  type Printable,
  type PrintablePoint,
} from '../../notation/rounding';
import { comparedNumbers, type Compared } from '../../lesson/verdictText';

const PLACES = [3, 4, 5, 6, 7, 8];

/** The values as they are printed. */
export interface Shown extends Compared {
  readonly foot: Printable;
  readonly t: Printable;
  readonly closest: PrintablePoint;
  readonly gap: PrintablePoint;
  /** d², at the end of its line. */
  readonly sum: Printable;
}

const isWorthCarrying = (t: Fraction): boolean => t.d <= 100n || decimalPlaces(t) <= 3;

/**
 * 7/20 is worth carrying by hand, and 1234567/8901234 is not. Such a t is rounded, with enough
 * places that working on from the printed numbers gives the true d² and verdict.
 */
export function shownWorking(circle: Circle, from: Vector, beam: SegmentCollision): Shown {
  const { unclampedT, t, closest, gap, distanceSquared } = beam;
  const foot = isWorthCarrying(unclampedT)
    ? unclampedT
    : about(unclampedT, Math.max(3, placesToSee(unclampedT)));
  const unrounded = { ...beam, foot, sum: distanceSquared };
  if (isWorthCarrying(t) && !readable(distanceSquared).isRounded) return unrounded;

  const [{ places: least = 2 }] = comparedNumbers({ ...beam, places: 2 });
  for (const places of PLACES.filter((count) => count > least)) {
    const share = rounded(t, places);
    const { x, y } = add(from, scale(beam.direction, share));
    const walked = circlePoint(circle, { x: rounded(x, places), y: rounded(y, places) });
    const sum = about(distanceSquared, places - 1);
    const pairs = [
      [t, share],
      [closest.x, walked.closest.x],
      [closest.y, walked.closest.y],
      [gap.x, walked.gap.x],
      [gap.y, walked.gap.y],
    ] as const;
    const vanishes = pairs.some(([value, digits]) => isZero(digits) && !isZero(value));
    if (vanishes || !rounded(walked.distanceSquared, places - 1).equals(rounded(distanceSquared, places - 1)))
      continue;
    const carried = (point: Vector, digits: Vector): PrintablePoint => ({
      x: standingFor(point.x, digits.x),
      y: standingFor(point.y, digits.y),
    });
    return {
      ...beam,
      foot: beam.region === 'within' ? about(t, places) : foot,
      t: about(t, places),
      closest: carried(closest, walked.closest),
      gap: carried(gap, { x: rounded(walked.gap.x, places), y: rounded(walked.gap.y, places) }),
      sum,
      places: places - 1,
    };
  }
  return unrounded;
}
