import { exact, Fraction, isZero, ONE, ZERO, type FractionLike } from './fraction';
import { exactSqrt, floorSqrt, gcd, splitSquare } from './integer';
import { Approximate, type Real, type RealLike } from './real';

/** coefficient · √radicand. A radicand of 1 is the rational part. */
export interface SurdTerm {
  readonly coefficient: Fraction;
  readonly radicand: bigint;
}

export type SurdLike = Surd | FractionLike;

export const isExact = (value: RealLike): value is SurdLike => !(value instanceof Approximate);

const whole = (value: bigint): Fraction => new Fraction(value, 1n);

/** A smaller radicand holds no square factor, since `splitSquare` would have found it. */
const SQUARE_FREE_BELOW = 10n ** 8n;

const areLike = (one: bigint, other: bigint): boolean =>
  one === other ||
  ((one >= SQUARE_FREE_BELOW || other >= SQUARE_FREE_BELOW) && exactSqrt(one * other) !== undefined);

/** Merges like roots. What is left is linearly independent, so it is zero only if it is empty. */
function collect(terms: readonly SurdTerm[]): SurdTerm[] {
  if (terms.length < 2) return terms.filter((term) => !isZero(term.coefficient));
  const merged: SurdTerm[] = [];
  for (const term of [...terms].sort((a, b) => Number(a.radicand - b.radicand))) {
    const index = merged.findIndex(({ radicand }) => areLike(radicand, term.radicand));
    const like = merged[index];
    if (!like) {
      merged.push(term);
      continue;
    }
    const added =
      like.radicand === term.radicand
        ? term.coefficient
        : term.coefficient.mul(new Fraction(floorSqrt(like.radicand * term.radicand), like.radicand));
    merged[index] = { coefficient: like.coefficient.add(added), radicand: like.radicand };
  }
  return merged.filter((term) => !isZero(term.coefficient));
}

/** An exact sum of rational multiples of square roots, such as 1/2 + 2√6. */
export class Surd implements Real {
  readonly terms: readonly SurdTerm[];

  private constructor(terms: readonly SurdTerm[]) {
    this.terms = collect(terms);
  }

  static of(value: SurdLike): Surd {
    return value instanceof Surd ? value : new Surd([{ coefficient: exact(value), radicand: 1n }]);
  }

  static sqrt(value: FractionLike): Surd {
    const radicand = exact(value);
    if (radicand.lt(0)) throw new RangeError(`${radicand.toFraction()} has no real square root.`);
    // √(n/d) = √n · √d / d. Splitting n and d apart keeps the numbers to factor small.
    const [top, bottom] = [splitSquare(radicand.n), splitSquare(radicand.d)];
    const coefficient = new Fraction(top.outside * bottom.outside, radicand.d);
    return new Surd([{ coefficient, radicand: top.inside * bottom.inside }]);
  }

  /** The value as a fraction, where it has no root in it. */
  get rational(): Fraction | undefined {
    return this.terms.every((term) => term.radicand === 1n)
      ? (this.terms[0]?.coefficient ?? ZERO)
      : undefined;
  }

  /** 1 and −√2, for 1 − √2. */
  summands(): Surd[] {
    return this.terms.map((term) => new Surd([term]));
  }

  add(other: SurdLike): Surd;
  add(other: RealLike): Real;
  add(other: RealLike): Real {
    if (!isExact(other)) return other.add(this);
    const { terms } = Surd.of(other);
    const [[mine], [theirs]] = [this.terms, terms];
    if (mine && theirs && this.terms.length + terms.length === 2 && mine.radicand === theirs.radicand)
      return new Surd([{ coefficient: mine.coefficient.add(theirs.coefficient), radicand: mine.radicand }]);
    return new Surd([...this.terms, ...terms]);
  }

  sub(other: SurdLike): Surd;
  sub(other: RealLike): Real;
  sub(other: RealLike): Real {
    return this.add(isExact(other) ? Surd.of(other).neg() : other.neg());
  }

  neg(): Surd {
    return new Surd(this.terms.map((term) => ({ ...term, coefficient: term.coefficient.neg() })));
  }

  abs(): Surd {
    return this.sign() < 0 ? this.neg() : this;
  }

  mul(other: SurdLike): Surd;
  mul(other: RealLike): Real;
  mul(other: RealLike): Real {
    if (!isExact(other)) return this.terms.length > 0 ? other.mul(this) : this;
    const product = (a: SurdTerm, b: SurdTerm): SurdTerm => {
      if (a.radicand === 1n || b.radicand === 1n)
        return { coefficient: a.coefficient.mul(b.coefficient), radicand: a.radicand * b.radicand };
      const shared = gcd(a.radicand, b.radicand);
      return {
        coefficient: a.coefficient.mul(b.coefficient).mul(whole(shared)),
        radicand: (a.radicand / shared) * (b.radicand / shared),
      };
    };
    const factors = Surd.of(other).terms;
    const products: SurdTerm[] = [];
    for (const a of this.terms) for (const b of factors) products.push(product(a, b));
    return new Surd(products);
  }

  square(): Surd {
    return this.mul(this);
  }

  /** Rationalizes the divisor as by hand: each conjugate clears one root from it. */
  div(other: SurdLike): Surd;
  div(other: RealLike): Real;
  div(other: RealLike): Real {
    if (!isExact(other)) return this.mul(new Approximate(1).div(other));
    const divisor = Surd.of(other);
    if (divisor.rational) return this.mul(ONE.div(divisor.rational));
    const root = divisor.terms
      .map((term) => term.radicand)
      .filter((radicand) => radicand > 1n)
      .reduce((factor, radicand) => (gcd(factor, radicand) > 1n ? gcd(factor, radicand) : factor));
    const conjugate = new Surd(
      divisor.terms.map((term) =>
        term.radicand % root === 0n ? { ...term, coefficient: term.coefficient.neg() } : term,
      ),
    );
    return this.mul(conjugate).div(divisor.mul(conjugate));
  }

  /** Exact: the roots are worked to more and more digits, until their error cannot change the sign. */
  sign(): -1 | 0 | 1 {
    const [first, second] = this.terms;
    if (!first) return 0;
    if (!second) return first.coefficient.s < 0n ? -1 : 1;
    const error = this.terms.reduce((sum, term) => sum.add(term.coefficient.abs()), ZERO);
    for (let scale = 10n ** 12n; ; scale *= scale) {
      const estimate = this.terms.reduce(
        (sum, term) => sum.add(term.coefficient.mul(whole(floorSqrt(term.radicand * scale * scale)))),
        ZERO,
      );
      if (estimate.abs().gt(error)) return estimate.lt(0) ? -1 : 1;
    }
  }

  compare(other: RealLike): -1 | 0 | 1 {
    return this.sub(other).sign();
  }

  equals(other: RealLike): boolean {
    if (!isExact(other)) return other.equals(this);
    const [mine, theirs] = [this.rational, other instanceof Surd ? other.rational : exact(other)];
    return mine && theirs ? mine.equals(theirs) : this.sub(other).terms.length === 0;
  }

  /** Where the terms nearly cancel, or are too long for floats, it is worked out in whole numbers. */
  valueOf(): number {
    const parts = this.terms.map((term) => Number(term.coefficient) * Math.sqrt(Number(term.radicand)));
    const total = parts.reduce((sum, part) => sum + part, 0);
    if (Number.isFinite(total) && parts.every((part) => Math.abs(total) > Math.abs(part) * 1e-4))
      return total;
    for (let places = 40n; ; places *= 2n) {
      const digits = this.terms.reduce(
        (sum, { coefficient: { s, n, d }, radicand }) =>
          sum + (s * floorSqrt(n * n * radicand * 100n ** places)) / d,
        0n,
      );
      if (digits * digits > 10n ** 36n) return Number(`${digits}e-${places}`);
    }
  }
}
