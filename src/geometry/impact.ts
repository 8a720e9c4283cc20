import { exact, greater, isZero, square, ZERO, type Fraction } from '../math/fraction';
import { Surd } from '../math/surd';
import { add, dot, lengthSquared, scale, subtract, type Vector } from '../math/vector';
import { circlePoint, type Collision } from './circlePoint';
import type { Circle } from './shapes';
import { isHit } from './verdict';

export interface Impact {
  /** From the circle's center to where the point starts. */
  readonly offset: Vector;
  /** d² − r² = at² + bt + c. */
  readonly a: Fraction;
  readonly b: Fraction;
  readonly c: Fraction;
  readonly discriminant: Fraction;
  /** When the endless line enters the circle and when it leaves. Either may be in the past. */
  readonly roots: readonly [Surd, Surd] | undefined;
  /** The first t ≥ 0 at which the point is on or in the circle. */
  readonly time: Surd | undefined;
  /** When the point is closest, from t = 0 on, and the test at that moment. */
  readonly closestTime: Fraction;
  readonly path: Collision;
  /** The same among whole values of t, which are all that a game's frames see, and the first of them that hits. */
  readonly frames: Collision;
  readonly firstFrame: Fraction | undefined;
}

/** The least whole number that is not below `value`. The float only says where to look. */
function ceiling(value: Surd): Fraction {
  const near = exact(Math.round(Number(value)));
  return value.compare(near) > 0 ? near.add(1) : near;
}

/**
 * A point at start + t · step, against a circle that stands still. Put into the circle's equation it
 * gives |offset + t · step|² = r², a quadratic in t. For a moving circle, add its radius to the other's.
 */
export function impact(start: Vector, step: Vector, circle: Circle): Impact {
  const offset = subtract(start, circle.center);
  const [a, b, c] = [
    lengthSquared(step),
    dot(offset, step).mul(2),
    lengthSquared(offset).sub(circle.radiusSquared),
  ];
  const discriminant = square(b).sub(a.mul(c).mul(4));
  const vertex = isZero(a) ? ZERO : b.neg().div(a.mul(2));
  const spread = isZero(a) || discriminant.lt(0) ? undefined : Surd.sqrt(discriminant).div(a.mul(2));
  const roots = spread && ([spread.neg().add(vertex), spread.add(vertex)] as const);

  const testAt = (t: Fraction): Collision => circlePoint(circle, add(start, scale(step, t)));
  const closestTime = greater(vertex, ZERO);
  // The parabola is symmetric, so the whole number nearest its vertex is the lowest.
  const frames = testAt(closestTime.round());
  const path = testAt(closestTime);
  const time = c.lte(0) ? Surd.of(0) : path.verdict === 'apart' ? undefined : roots?.[0];
  return {
    offset,
    a,
    b,
    c,
    discriminant,
    roots,
    time,
    closestTime,
    path,
    frames,
    firstFrame: time && isHit(frames.verdict) ? ceiling(time) : undefined,
  };
}
