import { Fraction } from '../../math/fraction';
import { gcd } from '../../math/integer';
import type { Real } from '../../math/real';
import { Surd } from '../../math/surd';
import { spend } from './budget';

/** parts[0] + parts[1]·letter + …, where the parts hold only letters that sort before this one. */
interface InLetter {
  readonly letter: string;
  readonly parts: readonly Poly[];
}

/** A polynomial in named letters. */
export type Poly = Real | InLetter;

export type Values = Readonly<Record<string, Real>>;

export const [NIL, UNIT] = [Surd.of(0), Surd.of(1)];

export const isNumber = (p: Poly): p is Real => !('letter' in p);
export const isNil = (p: Poly): boolean =>
  p instanceof Surd ? p.terms.length === 0 : isNumber(p) && Number(p) === 0;
export const single = (letter: string): Poly => ({ letter, parts: [NIL, UNIT] });

function trimmed(parts: Poly[]): Poly[] {
  while (parts.length > 0 && isNil(parts.at(-1) as Poly)) parts.pop();
  return parts;
}

function built(letter: string, parts: Poly[]): Poly {
  return trimmed(parts).length > 1 ? { letter, parts } : (parts[0] ?? NIL);
}

const outerFirst = (p: Poly, q: Poly): [InLetter, Poly] =>
  (isNumber(p) || (!isNumber(q) && q.letter > p.letter) ? [q, p] : [p, q]) as [InLetter, Poly];

const partsUnder = (p: Poly, letter: string): readonly Poly[] =>
  !isNumber(p) && p.letter === letter ? p.parts : [p];

export function add(p: Poly, q: Poly): Poly {
  if (isNil(p)) return q;
  if (isNil(q)) return p;
  if (isNumber(p) && isNumber(q)) return p.add(q);
  const [{ letter, parts }, other] = outerFirst(p, q);
  const sum = [...parts];
  partsUnder(other, letter).forEach((part, power) => (sum[power] = add(sum[power] ?? NIL, part)));
  return built(letter, sum);
}

const bitsIn = (whole: bigint): number =>
  Number.isFinite(Number(whole)) ? Math.log2(Number(whole)) : whole.toString(16).length * 4;

/** Roughly what a number costs to multiply by: one for each term, and more for many digits. */
function weightOf(value: Real): number {
  let weight = 0;
  if (value instanceof Surd)
    for (const { n, d } of value.terms.map((term) => term.coefficient))
      weight += 1 + bitsIn(n) / 400 + bitsIn(d) / 30;
  return weight || 1;
}

export function mul(p: Poly, q: Poly): Poly {
  if (isNil(p) || q === UNIT) return p;
  if (isNil(q) || p === UNIT) return q;
  if (isNumber(p) && isNumber(q)) {
    spend(weightOf(p) * weightOf(q));
    return p.mul(q);
  }
  const [{ letter, parts }, other] = outerFirst(p, q);
  const others = partsUnder(other, letter);
  const result: Poly[] = [];
  parts.forEach((one, i) =>
    others.forEach((two, j) => (result[i + j] = add(result[i + j] ?? NIL, mul(one, two)))),
  );
  return built(letter, result);
}

const mapNumbers = (p: Poly, change: (value: Real) => Real): Poly =>
  isNumber(p) ? change(p) : { letter: p.letter, parts: p.parts.map((part) => mapNumbers(part, change)) };

export const neg = (p: Poly): Poly => mapNumbers(p, (value) => value.neg());
export const sub = (p: Poly, q: Poly): Poly => add(p, neg(q));
export const product = (factors: readonly Poly[]): Poly => factors.reduce(mul, UNIT);
export const raised = (p: Poly, power: number): Poly => product(Array<Poly>(power).fill(p));

/** The coefficients of 1, letter, letter², …. Zero has none. */
export function partsIn(p: Poly, letter: string): readonly Poly[] {
  if (isNumber(p) || p.letter < letter) return isNil(p) ? [] : [p];
  if (p.letter === letter) return p.parts;
  const table = p.parts.map((part) => partsIn(part, letter));
  return Array.from({ length: Math.max(...table.map((row) => row.length)) }, (_, power) =>
    built(
      p.letter,
      table.map((row) => row[power] ?? NIL),
    ),
  );
}

/** The reverse of `partsIn`, with anything in the letter's place. */
export const fromParts = (parts: readonly Poly[], base: Poly): Poly =>
  parts.reduceRight((sum, part) => add(mul(sum, base), part), NIL);

export function degreeIn(p: Poly, letter: string): number {
  if (isNumber(p) || p.letter < letter) return 0;
  return p.letter === letter
    ? p.parts.length - 1
    : Math.max(...p.parts.map((part) => degreeIn(part, letter)));
}

export const leadIn = (p: Poly, letter: string): Poly => partsIn(p, letter).at(-1) ?? NIL;
export const leadingNumber = (p: Poly): Real => (isNumber(p) ? p : leadingNumber(p.parts.at(-1) as Poly));
export const numbersOf = (p: Poly): Real[] => (isNumber(p) ? [p] : p.parts.flatMap(numbersOf));

export function lettersOf(...polys: readonly Poly[]): string[] {
  const found = new Set<string>();
  const visit = (p: Poly): void => {
    if (isNumber(p)) return;
    found.add(p.letter);
    p.parts.forEach(visit);
  };
  polys.forEach(visit);
  return [...found].sort();
}

/** With these in place of their letters. The other letters stay. */
export function put(p: Poly, values: Readonly<Record<string, Poly | undefined>>): Poly {
  if (isNumber(p)) return p;
  return fromParts(
    p.parts.map((part) => put(part, values)),
    values[p.letter] ?? single(p.letter),
  );
}

export const derivative = (p: Poly, letter: string): Poly =>
  fromParts(
    partsIn(p, letter)
      .slice(1)
      .map((part, index) => mul(part, Surd.of(index + 1))),
    single(letter),
  );

/** p/q, where that leaves no remainder. */
export function divided(p: Poly, q: Poly): Poly | undefined {
  if (isNumber(q)) return q === UNIT ? p : mul(p, UNIT.div(q));
  if (isNil(p)) return p;
  if (isNumber(p) || p.letter < q.letter) return undefined;
  const [rest, divisor] = [[...p.parts], partsUnder(q, p.letter)];
  const quotient: Poly[] = [];
  for (let power = rest.length - divisor.length; power >= 0; power--) {
    const part = divided(rest.pop() as Poly, divisor.at(-1) as Poly);
    if (!part) return undefined;
    quotient[power] = part;
    divisor
      .slice(0, -1)
      .forEach((term, at) => (rest[power + at] = sub(rest[power + at] as Poly, mul(part, term))));
  }
  return rest.every(isNil) ? built(p.letter, quotient) : undefined;
}

/** What is left of p, times a power of q's leading coefficient, once q has been taken out of it. */
export function remainder(p: Poly, q: Poly, letter: string): Poly {
  const divisor = [...partsIn(q, letter)];
  const lead = divisor.pop() as Poly;
  let rest = [...partsIn(p, letter)];
  while (rest.length > divisor.length) {
    const top = rest.pop() as Poly;
    const shift = rest.length - divisor.length;
    spend(9);
    rest = rest.map((part, power) => sub(mul(part, lead), mul(top, divisor[power - shift] ?? NIL)));
  }
  return fromParts(trimmed(rest), single(letter));
}

/** The positive fraction that leaves whole numbers without a common factor. */
export function commonFraction(p: Poly): Surd {
  const fractions = numbersOf(p).flatMap((value) =>
    value instanceof Surd ? value.terms.map((term) => term.coefficient) : [],
  );
  const top = fractions.reduce((shared, { n }) => gcd(shared, n), 0n);
  const bottom = fractions.reduce((multiple, { d }) => (multiple / gcd(multiple, d)) * d, 1n);
  return top === bottom || top === 0n ? UNIT : Surd.of(new Fraction(top, bottom));
}

/** The same for all multiples of a polynomial: whole numbers, with a positive one leading. */
export function primitive(p: Poly): Poly {
  if (isNumber(p)) return isNil(p) ? p : UNIT;
  const lead = leadingNumber(p);
  const scaled = lead.rational ? (lead.sign() < 0 ? neg(p) : p) : mul(p, UNIT.div(lead));
  return divided(scaled, commonFraction(scaled)) as Poly;
}

/** Equal polynomials have equal keys. */
export function keyOf(p: Poly): string {
  if (!isNumber(p)) return `${p.letter}[${p.parts.map(keyOf).join()}]`;
  if (!(p instanceof Surd)) return Number(p).toPrecision(12);
  return p.terms.map(({ coefficient: { s, n, d }, radicand }) => `${s * n}/${d}r${radicand}`).join('+');
}

export const distinctPolys = (polys: readonly Poly[]): Poly[] => [
  ...new Map(polys.map((p) => [keyOf(p), p])).values(),
];

export interface Term {
  readonly coefficient: Real;
  readonly powers: Readonly<Record<string, number>>;
}

export function termsOf(p: Poly): Term[] {
  if (isNumber(p)) return isNil(p) ? [] : [{ coefficient: p, powers: {} }];
  return p.parts.flatMap((part, power) =>
    termsOf(part).map((term) => (power ? { ...term, powers: { ...term.powers, [p.letter]: power } } : term)),
  );
}

export const degreeOfTerm = ({ powers }: Term): number =>
  Object.values(powers).reduce((sum, power) => sum + power, 0);
export const totalDegree = (p: Poly): number => Math.max(0, ...termsOf(p).map(degreeOfTerm));

/** A sum of even powers, such as k² + m². */
export const isNeverNegative = (p: Poly): boolean =>
  termsOf(p).every(
    ({ coefficient, powers }) =>
      coefficient.sign() > 0 && Object.values(powers).every((power) => power % 2 === 0),
  );

/** Plainly so, as k² + 1 and k² + k + 1 are. */
export function isPositive(p: Poly): boolean {
  if (isNumber(p)) return p.sign() > 0;
  const [c, b, a] = p.parts;
  if (p.parts.length === 3 && a && b && c && isNumber(a) && isNumber(b) && isNumber(c))
    return a.sign() > 0 && b.square().compare(a.mul(c).mul(4)) < 0;
  return isNeverNegative(p) && termsOf(p).some((term) => degreeOfTerm(term) === 0);
}
