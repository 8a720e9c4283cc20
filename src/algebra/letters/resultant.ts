import { Surd } from '../../math/surd';
import { Beyond } from './budget';
import {
  degreeIn,
  divided,
  isNil,
  isNumber,
  leadIn,
  lettersOf,
  mul,
  NIL,
  numbersOf,
  partsIn,
  primitive,
  raised,
  remainder,
  UNIT,
  type Poly,
} from './poly';

/** For a division that is known to come out, unless rounding has spoiled it. */
export function quotient(p: Poly, q: Poly): Poly {
  const result = divided(p, q);
  if (!result) throw new Beyond('methods');
  return result;
}

/** Euclid's algorithm with Collins's divisions, which keep the coefficients small. */
function euclid(p: Poly, q: Poly, letter: string): { last: Poly; resultant: Poly } {
  let [a, b] = degreeIn(p, letter) < degreeIn(q, letter) ? [q, p] : [p, q];
  let [g, h]: [Poly, Poly] = [UNIT, UNIT];
  while (degreeIn(b, letter) > 0) {
    const drop = degreeIn(a, letter) - degreeIn(b, letter);
    [a, b] = [b, quotient(remainder(a, b, letter), mul(g, raised(h, drop)))];
    if (isNil(b)) return { last: a, resultant: NIL };
    g = leadIn(a, letter);
    if (drop > 0) h = quotient(raised(g, drop), raised(h, drop - 1));
  }
  const degree = degreeIn(a, letter);
  return { last: UNIT, resultant: quotient(raised(b, degree), raised(h, Math.max(0, degree - 1))) };
}

/** Free of the letter, and zero wherever p and q have a root in common. Its sign is left open. */
export const resultant = (p: Poly, q: Poly, letter: string): Poly => euclid(p, q, letter).resultant;

/** Its square fits a float, and every small prime has a square root modulo it. */
const PRIME = 30706079;

function modularPower(base: number, exponent: number): number {
  if (exponent === 0) return 1;
  const half = modularPower((base * base) % PRIME, Math.floor(exponent / 2));
  return exponent % 2 ? (half * base) % PRIME : half;
}

/** The value modulo the prime, with an arbitrary number for each letter. NaN where a root has no value there. */
function residue(p: Poly, letters: readonly string[]): number {
  if (!isNumber(p)) {
    const value = modularPower(7919, letters.indexOf(p.letter) ** 2 + 3);
    return p.parts.reduceRight<number>((sum, part) => (sum * value + residue(part, letters)) % PRIME, 0);
  }
  return (p as Surd).terms.reduce((sum, { coefficient: { s, n, d }, radicand }) => {
    const [top = 0, bottom = 0, square = 0] = [n, d, radicand].map((whole) => Number(whole % BigInt(PRIME)));
    const root = square === 1 ? 1 : modularPower(square, (PRIME + 1) / 4);
    if ((root * root) % PRIME !== square || bottom === 0) return NaN;
    const size = (((top * root) % PRIME) * (bottom === 1 ? 1 : modularPower(bottom, PRIME - 2))) % PRIME;
    return (sum + PRIME + Number(s) * size) % PRIME;
  }, 0);
}

/** A quick proof, which nearly always works, that no common factor holds the letter. */
function areCoprime(p: Poly, q: Poly, letter: string): boolean {
  const letters = lettersOf(p, q);
  let [a = [], b = []] = [p, q].map((poly) => partsIn(poly, letter).map((part) => residue(part, letters)));
  if (!a.at(-1) || !b.at(-1) || [...a, ...b].some(Number.isNaN)) return false;
  while (b.length > 1) {
    while (a.length >= b.length) {
      const [top, lead, shift, divisor] = [a.at(-1) ?? 0, b.at(-1) ?? 0, a.length - b.length, b];
      a = a.map((part, power) => (part * lead + (PRIME - top) * (divisor[power - shift] ?? 0)) % PRIME);
      while (a.at(-1) === 0) a.pop();
    }
    [a, b] = [b, a];
  }
  return b.length === 1;
}

export const isExactPoly = (p: Poly): boolean => numbersOf(p).every((value) => value instanceof Surd);

/** The factor that is free of the letter. */
export function contentIn(p: Poly, letter: string): Poly {
  const parts = partsIn(p, letter).filter((part) => !isNil(part));
  return parts.some(isNumber) ? UNIT : parts.reduce(commonFactor, NIL);
}

/** The greatest one. Rounded coefficients have none. */
export function commonFactor(p: Poly, q: Poly): Poly {
  if (isNil(p) || isNil(q)) return primitive(isNil(p) ? q : p);
  if (isNumber(p) || isNumber(q) || !isExactPoly(p) || !isExactPoly(q)) return UNIT;
  const letter = p.letter > q.letter ? p.letter : q.letter;
  const content = commonFactor(contentIn(p, letter), contentIn(q, letter));
  if (p.letter !== q.letter || areCoprime(p, q, letter)) return content;
  const last = primitive(euclid(p, q, letter).last);
  return primitive(mul(content, quotient(last, contentIn(last, letter))));
}
