import { exact, isWhole, wrap, type Fraction } from '../math/fraction';
import { toRadians, type Vector } from '../math/vector';

export interface Rotation {
  readonly cos: Fraction;
  readonly sin: Fraction;
  /** True for multiples of 90°. Otherwise `cos` and `sin` are the nearest floats. */
  readonly isExact: boolean;
}

export function rotationBy(degrees: Fraction): Rotation {
  const radians = toRadians(wrap(degrees, 360));
  const isExact = isWhole(degrees.div(90));
  const read = (value: number): Fraction => exact(isExact ? Math.round(value) : value);
  return { cos: read(Math.cos(radians)), sin: read(Math.sin(radians)), isExact };
}

export const reverse = (rotation: Rotation): Rotation => ({ ...rotation, sin: rotation.sin.neg() });

/** Counterclockwise, about the origin. */
export function rotate({ x, y }: Vector, { cos, sin }: Rotation): Vector {
  return { x: x.mul(cos).sub(y.mul(sin)), y: x.mul(sin).add(y.mul(cos)) };
}
