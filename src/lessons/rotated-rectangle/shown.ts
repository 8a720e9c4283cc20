import { circleRect, type RectCollision, type RotatedRectCollision } from '../../geometry';
import { verdictOf } from '../../geometry/verdict';
import { lengthSquared, subtract, type Vector } from '../../math/vector';
import { rounded } from '../../notation/old/rounding';
import { decidingPlaces } from '../../lesson/roundedVerdict';

/** The test in the crate's frame as it is printed. Each value follows by hand from those before it. */
export interface Shown extends RectCollision {
  readonly center: Vector;
  readonly isRounded: boolean;
}

const LEAST_PLACES = 3;
const MOST_PLACES = 12;
/** For a touch where r² has no short decimal, such as 1/3. */
const TOUCH_PLACES = 4;

export const roundedPoint = ({ x, y }: Vector, places?: number): Vector => ({
  x: rounded(x, places),
  y: rounded(y, places),
});

/** Rounds the turned center to the fewest decimals from which a student gets the printed d² and the verdict. */
export function showWorking(crate: RotatedRectCollision): Shown {
  const { local, localCenter, radiusSquared, verdict } = crate;
  if (crate.rotation.isExact) return { ...local, center: localCenter, isRounded: false };

  const resultPlaces = decidingPlaces(crate) ?? TOUCH_PLACES;
  const distanceSquared = rounded(crate.distanceSquared, resultPlaces);
  const rect = { corner: local.min, size: subtract(local.max, local.min) };
  for (let places = LEAST_PLACES; ; places++) {
    const center = roundedPoint(localCenter, places);
    const byHand = circleRect({ center, radiusSquared }, rect);
    const gap = roundedPoint(byHand.gap, places);
    const redone = lengthSquared(gap);
    // A d² halfway between two roundings, such as 4.625, may round either way however many digits go in.
    const isClose =
      rounded(redone, resultPlaces).equals(distanceSquared) ||
      Math.abs(Number(redone) - Number(crate.distanceSquared)) < 10 ** -(resultPlaces + 2);
    const decides = verdict === 'touching' || verdictOf(redone.compare(radiusSquared)) === verdict;
    if ((isClose && decides) || places === MOST_PLACES)
      return { ...byHand, center, gap, distanceSquared, verdict, isRounded: true };
  }
}
