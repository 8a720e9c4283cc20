import { Approximate, type Real, type RealLike } from '../../math/real';
import { realOf, squareRoot } from '../../math/root';
import { Surd } from '../../math/surd';
import { workable } from '../../math/workable';
import { spend } from './budget';
import { factorsOf } from './factor';
import {
  add,
  commonFraction,
  degreeIn,
  divided,
  isNeverNegative,
  isNil,
  isNumber,
  isPositive,
  keyOf,
  leadingNumber,
  lettersOf,
  mul,
  neg,
  NIL,
  partsIn,
  product,
  put,
  raised,
  single,
  UNIT,
  type Poly,
  type Values,
} from './poly';

/** Something that is no polynomial, and so stands in one as a letter of its own. */
export type Atom = { readonly value?: Real } & (
  | { readonly kind: 'pi' }
  // An `either` is 1 or −1, whichever puts two results in their order.
  | { readonly kind: 'root' | 'absolute' | 'either'; readonly inner: Poly }
  | { readonly kind: 'angle'; readonly cosine: Quantity }
);

export type Atoms = Readonly<Record<string, Atom>>;
type Operand = Quantity | RealLike;

const NONE: Atoms = {};
const merged = (one: Atoms, other: Atoms): Atoms =>
  other === NONE || one === other ? one : one === NONE ? other : { ...one, ...other };

const squareOf = (atom?: Atom): Poly | undefined =>
  atom && 'inner' in atom ? (atom.kind === 'root' ? atom.inner : mul(atom.inner, atom.inner)) : undefined;

/** The atoms among these letters. An atom's name holds those of the atoms inside it, so the outer ones come first. */
export const atomsIn = (polys: readonly Poly[], atoms: Atoms): string[] =>
  atoms === NONE
    ? []
    : lettersOf(...polys)
        .filter((letter) => atoms[letter])
        .sort((one, other) => other.length - one.length);

/** With (√a)² turned into a. */
export function reduced(p: Poly, atoms: Atoms): Poly {
  for (const letter of atomsIn([p], atoms)) {
    const square = degreeIn(p, letter) > 1 && squareOf(atoms[letter]);
    if (!square) continue;
    const terms = partsIn(p, letter).map((part, power) =>
      product([part, raised(square, power >> 1), power % 2 ? single(letter) : UNIT]),
    );
    return reduced(terms.reduce(add), atoms);
  }
  return p;
}

/** Those of the first list that the second does not match, one for one. */
function missingFrom(wanted: readonly Poly[], present: readonly Poly[]): Poly[] {
  const keys = present.map(keyOf);
  return wanted.filter((factor) => {
    const index = keys.indexOf(keyOf(factor));
    return index < 0 || !keys.splice(index, 1);
  });
}

/** A number, or an expression in letters: a fraction of polynomials, in which roots, |…|, π and angles may stand. */
export class Quantity {
  private constructor(
    readonly top: Poly,
    /** Factors, as often as each divides. */
    readonly bottom: readonly Poly[] = [],
    readonly atoms: Atoms = NONE,
  ) {}

  static of(value: Operand): Quantity {
    return value instanceof Quantity ? value : new Quantity(realOf(value));
  }

  static letter(name: string): Quantity {
    return new Quantity(single(name));
  }

  static atom(name: string, atom: Atom, inside: Atoms = NONE): Quantity {
    spend(name.length);
    return new Quantity(single(name), [], { ...inside, [name]: atom });
  }

  /** In lowest terms. */
  static fraction(numerator: Poly, factors: readonly Poly[] = [], atoms: Atoms = NONE): Quantity {
    if (isNumber(numerator) && factors.length === 0)
      return new Quantity(numerator.rational ? numerator : workable([numerator])[0]);
    let top = reduced(numerator, atoms);
    const bottom = factors.filter((factor) => {
      const rest = divided(top, factor);
      top = rest ?? top;
      return !rest;
    });
    for (const [index, factor] of bottom.entries()) {
      const isAtom = !isNumber(factor) && keyOf(factor) === keyOf(single(factor.letter));
      const square = isAtom && squareOf(atoms[factor.letter]);
      const twin = square
        ? bottom.findIndex((other, at) => at > index && keyOf(other) === keyOf(factor))
        : -1;
      if (square && twin > 0)
        return Quantity.fraction(
          top,
          bottom.filter((_, at) => at !== index && at !== twin),
          atoms,
        ).div(new Quantity(square, [], atoms));
    }
    return new Quantity(top, bottom, isNumber(top) && bottom.length === 0 ? NONE : atoms);
  }

  /** A polynomial that may hold this quantity's atoms. */
  with(p: Poly): Quantity {
    return Quantity.fraction(p, [], this.atoms);
  }

  /** Its letters, those inside roots and angles too. */
  get letters(): string[] {
    const inside = (letter: string): string[] => {
      const atom = this.atoms[letter];
      if (!atom || atom.kind === 'either') return [letter];
      return atom.kind === 'pi' ? [] : (atom.kind === 'angle' ? atom.cosine : this.with(atom.inner)).letters;
    };
    return [...new Set(lettersOf(this.top, ...this.bottom).flatMap(inside))];
  }

  /** Its value, unless it holds an unknown. */
  get real(): Real | undefined {
    if (this.bottom.length === 0 && isNumber(this.top)) return this.top;
    const values = Object.fromEntries(Object.entries(this.atoms).map(([name, { value }]) => [name, value]));
    if (lettersOf(this.top, ...this.bottom).some((letter) => !values[letter])) return undefined;
    return (put(this.top, values) as Real).div(put(product(this.bottom), values) as Real);
  }

  get isZero(): boolean {
    return isNil(this.top);
  }

  add(operand: Operand): Quantity {
    const other = Quantity.of(operand);
    if (this.bottom.length + other.bottom.length === 0)
      return Quantity.fraction(add(this.top, other.top), [], merged(this.atoms, other.atoms));
    const [mine, theirs] = [missingFrom(other.bottom, this.bottom), missingFrom(this.bottom, other.bottom)];
    const top = add(mul(this.top, product(mine)), mul(other.top, product(theirs)));
    return Quantity.fraction(top, [...this.bottom, ...mine], merged(this.atoms, other.atoms));
  }

  sub(operand: Operand): Quantity {
    return this.add(Quantity.of(operand).neg());
  }

  neg(): Quantity {
    return new Quantity(neg(this.top), this.bottom, this.atoms);
  }

  mul(operand: Operand): Quantity {
    const other = Quantity.of(operand);
    return Quantity.fraction(
      mul(this.top, other.top),
      [...this.bottom, ...other.bottom],
      merged(this.atoms, other.atoms),
    );
  }

  square(): Quantity {
    return this.mul(this);
  }

  div(operand: Operand): Quantity {
    const other = Quantity.of(operand);
    if (other.isZero) throw new RangeError('Division by zero.');
    const factors = factorsOf(other.top);
    const scale = leadingNumber(product(factors)).div(leadingNumber(other.top));
    return Quantity.fraction(
      product([this.top, scale, ...other.bottom]),
      [...this.bottom, ...factors],
      merged(this.atoms, other.atoms),
    );
  }

  abs(): Quantity {
    const { real } = this;
    if (real) return real.sign() < 0 ? this.neg() : this;
    const [factor, ...others] = factorsOf(this.top);
    const size = (p: Poly): Quantity => this.sizeOf(p);
    const tops = others.length > 0 ? [factor as Poly, ...others] : [this.top];
    const scale = leadingNumber(this.top)
      .div(leadingNumber(product(tops)))
      .abs();
    return this.bottom.reduce(
      (result, p) => result.div(size(p)),
      tops.reduce((result, p) => result.mul(size(p)), Quantity.of(scale)),
    );
  }

  private sizeOf(poly: Poly): Quantity {
    const scale = commonFraction(poly);
    const p = divided(poly, leadingNumber(poly).sign() < 0 ? scale.neg() : scale) as Poly;
    const known = this.with(p);
    const atom = !isNumber(p) && keyOf(p) === keyOf(single(p.letter)) ? this.atoms[p.letter] : undefined;
    if (atom?.kind === 'either') return Quantity.of(scale);
    if (known.real) return known.abs().mul(scale);
    if (atom || isPositive(p) || isNeverNegative(p)) return known.mul(scale);
    return Quantity.atom(`|${keyOf(p)}|`, { kind: 'absolute', inner: p }, this.atoms).mul(scale);
  }

  /** Square factors come out of the root. The caller sees to it that nothing negative goes in. */
  sqrt(): Quantity {
    if (this.real && this.real.sign() <= 0) return Quantity.of(NIL);
    if (
      isNumber(this.top) &&
      this.bottom.length === 0 &&
      (this.top instanceof Approximate || squareRoot(this.top) instanceof Surd)
    )
      return Quantity.of(squareRoot(this.top));
    // One root of a root is kept as it is, since squaring will often undo it. More would only grow.
    if (
      this.real &&
      atomsIn([this.top, ...this.bottom], this.atoms).some((name) => this.atoms[name]?.kind === 'root')
    )
      return Quantity.of(squareRoot(this.real));
    const pairs = (factors: readonly Poly[]): [Poly[], Poly[]] => {
      const odd = new Map<string, Poly>();
      const paired = factors.filter((factor) => odd.delete(keyOf(factor)) || !odd.set(keyOf(factor), factor));
      return [paired, [...odd.values()]];
    };
    const [[above], [below, lone]] = [pairs(factorsOf(this.top)), pairs(this.bottom)];
    const [apart, inside] = [lone.filter(isNeverNegative), lone.filter((p) => !isNeverNegative(p))];
    const radicand = product([divided(this.top, raised(product(above), 2)) as Poly, ...inside]);
    const times = (factors: Quantity[]): Quantity =>
      factors.reduce((result, factor) => result.mul(factor), Quantity.of(1));
    const top = times([this.rootOf(radicand), ...above.map((p) => this.sizeOf(p))]);
    return [...apart.map((p) => this.rootOf(p)), ...[...below, ...inside].map((p) => this.sizeOf(p))].reduce(
      (result, factor) => result.div(factor),
      top,
    );
  }

  private rootOf(radicand: Poly): Quantity {
    if (isNumber(radicand) && radicand.sign() >= 0 && squareRoot(radicand) instanceof Surd)
      return Quantity.of(squareRoot(radicand));
    // Only whole squares come out: √(8k + 12) = 2√(2k + 3), but √(2k + 2) stays.
    const outside = Surd.of((squareRoot(commonFraction(radicand)) as Surd).terms[0]?.coefficient ?? 1);
    const inner = divided(radicand, outside.square()) as Poly;
    const square = this.with(inner).real;
    const value = square && new Approximate(Math.sqrt(Math.max(0, Number(square))));
    return Quantity.atom(`√(${keyOf(inner)})`, { kind: 'root', inner, value }, this.atoms).mul(outside);
  }

  /** With these in place of their letters. Undefined where that divides by zero, or leaves an angle behind. */
  at(values: Values | Readonly<Record<string, Quantity>>): Quantity | undefined {
    const of = (p: Poly): Quantity | undefined => {
      if (isNumber(p)) return Quantity.of(p);
      const base = valueFor(p.letter);
      return p.parts.reduceRight<Quantity | undefined>((sum, part) => {
        const term = of(part);
        return sum && base && term && sum.mul(base).add(term);
      }, Quantity.of(0));
    };
    const valueFor = (letter: string): Quantity | undefined => {
      const [atom, given] = [this.atoms[letter], values[letter]];
      if (given) return Quantity.of(given);
      if (!atom || atom.value || atom.kind === 'either') return this.with(single(letter));
      if (!('inner' in atom)) return undefined;
      const inner = of(atom.inner);
      return atom.kind === 'absolute'
        ? inner?.abs()
        : Number(inner?.real) < -1e-9
          ? undefined
          : inner?.sqrt();
    };
    return this.bottom
      .map(of)
      .reduce((result, factor) => (factor && !factor.isZero ? result?.div(factor) : undefined), of(this.top));
  }
}

export const PI = Quantity.atom('π', { kind: 'pi', value: new Approximate(Math.PI) });
