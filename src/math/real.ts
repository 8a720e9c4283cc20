import type { Fraction, FractionLike } from './fraction';

export type RealLike = Real | FractionLike;

/** An exact `Surd`, or an `Approximate` where there is none. Whatever an approximate number enters is approximate. */
export interface Real {
  /** The value as a fraction, where it is known to be one. */
  readonly rational: Fraction | undefined;
  add(other: RealLike): Real;
  sub(other: RealLike): Real;
  mul(other: RealLike): Real;
  div(other: RealLike): Real;
  neg(): Real;
  abs(): Real;
  square(): Real;
  sign(): -1 | 0 | 1;
  compare(other: RealLike): -1 | 0 | 1;
  equals(other: RealLike): boolean;
  valueOf(): number;
}

/** What fractions and reals can both do. A calculation over it gives the kind of number that it was given. */
export interface Scalar<N> {
  add(other: N | number): N;
  sub(other: N | number): N;
  mul(other: N | number): N;
  div(other: N | number): N;
  compare(other: N | number): number;
}

/** A difference this much smaller than its terms is what floats leave of zero. */
const NOISE = 1e-11;

/** A number known only as a float, such as √(1 + √2) or cos 20°. It always prints with ≈. */
export class Approximate implements Real {
  readonly rational = undefined;

  constructor(private readonly float: number) {}

  add(other: RealLike): Approximate {
    const sum = this.float + Number(other);
    return new Approximate(Math.abs(sum) < NOISE * Math.abs(this.float) ? 0 : sum);
  }

  sub(other: RealLike): Approximate {
    return this.add(-Number(other));
  }

  mul(other: RealLike): Approximate {
    return new Approximate(this.float * Number(other));
  }

  div(other: RealLike): Approximate {
    return new Approximate(this.float / Number(other));
  }

  neg(): Approximate {
    return new Approximate(0 - this.float);
  }

  abs(): Approximate {
    return new Approximate(Math.abs(this.float));
  }

  square(): Approximate {
    return this.mul(this);
  }

  sign(): -1 | 0 | 1 {
    return this.float === 0 ? 0 : this.float < 0 ? -1 : 1;
  }

  compare(other: RealLike): -1 | 0 | 1 {
    return this.sub(other).sign();
  }

  equals(other: RealLike): boolean {
    return this.compare(other) === 0;
  }

  valueOf(): number {
    return this.float;
  }
}
