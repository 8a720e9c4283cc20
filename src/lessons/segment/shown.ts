import { circlePoint, type Circle, type SegmentCollision } from '../../geometry';
import { decimalPlaces, type Fraction } from '../../math/fraction';
import { add, scale, type Vector } from '../../math/vector';
import { placesToSee, rounded } from '../../notation/old/rounding';

const PLACES = [3, 4, 5, 6];

/** The values as they are printed. */
export interface Shown extends SegmentCollision {
  /** Whether the foot's t is rounded, and whether all that follows from the clamped t is too. */
  readonly roundsFoot: boolean;
  readonly roundsClosest: boolean;
}

const isHandy = (value: Fraction): boolean => value.d <= 100n || decimalPlaces(value) <= 3;

/**
 * 7/20 is worth carrying by hand, and 1234567/8901234 is not. Such a t is rounded, with enough
 * places that working on from the printed numbers gives the true d² and verdict. Failing that, it stays exact.
 */
export function shownWorking(circle: Circle, from: Vector, beam: SegmentCollision): Shown {
  const unrounded = { ...beam, roundsFoot: false, roundsClosest: false };
  if (isHandy(beam.unclampedT)) return unrounded;
  if (beam.region !== 'within')
    return {
      ...unrounded,
      unclampedT: rounded(beam.unclampedT, placesToSee(beam.unclampedT, 3)),
      roundsFoot: true,
    };

  for (const places of PLACES) {
    const t = rounded(beam.t, places);
    const { x, y } = add(from, scale(beam.direction, t));
    const walked = circlePoint(circle, { x: rounded(x, places), y: rounded(y, places) });
    const distanceSquared = rounded(walked.distanceSquared, places - 1);
    const compares =
      distanceSquared.compare(circle.radiusSquared) === beam.distanceSquared.compare(circle.radiusSquared);
    const isTrue = distanceSquared.equals(rounded(beam.distanceSquared, places - 1));
    const vanishes = t.equals(0) || (distanceSquared.equals(0) && !beam.distanceSquared.equals(0));
    if (compares && isTrue && !vanishes)
      return {
        ...beam,
        ...walked,
        verdict: beam.verdict,
        unclampedT: t,
        t,
        distanceSquared,
        roundsFoot: true,
        roundsClosest: true,
      };
  }
  return unrounded;
}
