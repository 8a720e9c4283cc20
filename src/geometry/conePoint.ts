import { square, type Fraction } from '../math/fraction';
import { dot, lengthSquared, subtract, type Vector } from '../math/vector';
import { circlePoint } from './circlePoint';
import type { Circle } from './shapes';
import { verdictOf, type Verdict } from './verdict';

/** The part of a disc that lies within an angle α, at most 90°, of a direction. */
export interface Cone extends Circle {
  /** Of any length but zero. */
  readonly facing: Vector;
  /** cos²α, which is a fraction at 30°, 45°, 60° and 90°. */
  readonly cosSquared: Fraction;
}

export interface ConeCollision {
  /** Against the endless wedge between the two sides. */
  readonly wedge: Verdict;
  readonly verdict: Verdict;
}

/**
 * A point at offset u is in the wedge when f·u ≥ |f| |u| cos α. The right side is never negative,
 * so a negative left side fails, and otherwise both can be squared. No root is taken.
 */
export function conePoint(cone: Cone, point: Vector): ConeCollision {
  const { distanceSquared, verdict: range } = circlePoint(cone, point);
  const ahead = dot(cone.facing, subtract(point, cone.center));
  const needed = lengthSquared(cone.facing).mul(distanceSquared).mul(cone.cosSquared);
  const wedge = ahead.lt(0) ? 'apart' : verdictOf(needed.compare(square(ahead)));
  return { wedge, verdict: wedge === 'overlapping' || range === 'apart' ? range : wedge };
}
