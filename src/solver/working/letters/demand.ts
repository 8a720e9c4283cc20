import { replacing, type Expression, type Relation } from '../../../algebra/expression';
import { Beyond } from '../../../algebra/letters/budget';
import { cleared } from '../../../algebra/letters/clear';
import { factorsOf } from '../../../algebra/letters/factor';
import {
  commonFraction,
  distinctPolys,
  divided,
  fromParts,
  isNeverNegative,
  isNil,
  isNumber,
  isPositive,
  keyOf,
  leadingNumber,
  lettersOf,
  mul,
  NIL,
  numbersOf,
  partsIn,
  primitive,
  product,
  single,
  totalDegree,
  type Poly,
} from '../../../algebra/letters/poly';
import { atomsIn, Quantity } from '../../../algebra/letters/quantity';
import { nameOf } from '../../../algebra/read/statementTokens';
import { squareRoot } from '../../../math/root';
import { Surd } from '../../../math/surd';
import { distinct, sumOf } from '../../../notation/arithmetic';
import { chainOf, math, treeOf } from '../../../notation/math';
import { plain } from '../../../notation/plain';
import { handy } from '../../../notation/rounding';
import { treeOfFactors, treeOfPoly, treeOfQuantity, upright } from '../print';

/** What a condition asks of the unknowns. */
export interface Demand {
  readonly left: Quantity;
  readonly sign: Relation;
  readonly right: Quantity;
  /** How it is first written, where that is not simply its two sides. */
  readonly shown?: Expression;
  /** For a tangent: d/r without its absolute value, so that it is 1 or −1. */
  readonly signed?: Quantity;
}

/** A demand as `poly` compared with 0. */
export interface Reduced {
  readonly poly: Poly;
  readonly sign: Relation;
  /** From the demand to that. */
  readonly lines: readonly Expression[];
  readonly isSquared?: boolean;
  readonly signed?: Quantity;
  /** It ends in a line such as k − 1 = ±3, from which the solutions can be read. */
  readonly isSplit?: boolean;
}

const FLIPPED: Partial<Record<Relation, Relation>> = { '<': '>', '>': '<', '≤': '≥', '≥': '≤' };
export const flipped = (sign: Relation): Relation => FLIPPED[sign] ?? sign;

export const compared = (left: Expression, sign: Relation, right: Expression): Expression =>
  chainOf([left, right], [sign]);

export const hasRoots = ({ top, bottom, atoms }: Quantity): boolean =>
  atomsIn([top, ...bottom], atoms).some((name) => !atoms[name]?.value);

/** Past this, no student would solve it by hand. */
export const MOST_DEGREE = 4;

/** 4(k + 1)², where there is a square or a common number to show. */
function factored(p: Poly): Expression {
  const factors = factorsOf(p).map(upright);
  if (isNumber(p) || (factors.length > 1 && distinctPolys(factors).length === factors.length))
    return treeOfPoly(p);
  const times = leadingNumber(p).div(leadingNumber(product(factors)));
  return factors.length === 1 && times.sign() < 0 ? treeOfPoly(p) : sumOf([[times, treeOfFactors(factors)]]);
}

function crossMultiplied(left: Quantity, sign: Relation, right: Quantity): Expression {
  const sides = [product([left.top, ...right.bottom]), product([right.top, ...left.bottom])];
  const scale = commonFraction(fromParts(sides, single('~')));
  const [one, other] = sides.map((side) => factored(divided(side, scale) as Poly)) as [
    Expression,
    Expression,
  ];
  return compared(one, sign, other);
}

/** With whole numbers and a plus in front. An inequality turns over where that takes a minus sign. */
export function tidy(poly: Poly, sign: Relation): Pick<Reduced, 'poly' | 'sign'> {
  if (isNumber(poly)) return { poly, sign };
  const plain = upright(primitive(poly));
  return {
    poly: plain,
    sign: leadingNumber(plain).sign() === leadingNumber(poly).sign() ? sign : flipped(sign),
  };
}

export const zeroCompared = ({ poly, sign }: Pick<Reduced, 'poly' | 'sign'>): Expression =>
  compared(treeOfPoly(poly), sign, treeOf(0));

/** c(k − 1)² against a number is |k − 1| against its root. */
function split(left: Quantity, sign: Relation, right: Quantity): Expression | undefined {
  const [base, twin, more] =
    left.bottom.length === 0 && right.real && right.real.sign() > 0 ? factorsOf(left.top) : [];
  if (
    !base ||
    !twin ||
    more ||
    distinctPolys([base, twin]).length > 1 ||
    lettersOf(base).length > 1 ||
    !right.real
  )
    return undefined;
  const times = leadingNumber(left.top).div(leadingNumber(mul(base, base)));
  if (times.sign() < 0) return undefined;
  const [inner, size] = [treeOfPoly(base), handy(squareRoot(right.real.div(times)))];
  return sign === '=' ? math`${inner} = \pm ${size}` : compared(math`|${inner}|`, sign, size);
}

/** With one root or |…| alone on the left, so that squaring removes it. */
function isolated({ left, sign, right }: Demand): Demand {
  const gap = left.sub(right);
  const [atom = ''] = atomsIn([gap.top], gap.atoms).filter((name) => !gap.atoms[name]?.value);
  const [rest = NIL, times = NIL] = partsIn(gap.top, atom);
  if (gap.bottom.length > 0 && sign !== '=') throw new Beyond('methods');
  const turn = upright(times) === times ? 1 : -1;
  return {
    left: gap.with(mul(times, single(atom))).mul(turn),
    sign: turn > 0 ? sign : flipped(sign),
    right: gap.with(rest).mul(-turn),
  };
}

/** |1 − √u| = 5 has a sign for each side, and one of them would make the root negative. */
function unbarred({ left, sign, right }: Demand): [Expression, Demand] | undefined {
  const [bars, size] = left.real ? [right, left] : [left, right];
  const atom = isNumber(bars.top) ? undefined : bars.atoms[bars.top.letter];
  if (
    sign !== '=' ||
    !size.real ||
    atom?.kind !== 'absolute' ||
    !bars.sub(bars.with(atom.inner).abs()).isZero
  )
    return undefined;
  const inner = bars.with(atom.inner);
  const [only, other] = [size, size.neg()]
    .map((value) => isolated({ left: inner, sign, right: value }))
    .filter((one) => one.right.real?.sign() !== -1);
  return only && !other && hasRoots(inner)
    ? [math`${treeOfQuantity(inner)} = \pm ${treeOfQuantity(size)}`, only]
    : undefined;
}

/** Whether the tidied line would add nothing, so that a book would go straight on from `line`. */
function isIdle(line: Expression, result: Pick<Reduced, 'poly' | 'sign'>, degree: number): boolean {
  const [letter = '', more] = lettersOf(result.poly);
  const isShorter = plain(line).length <= plain(zeroCompared(result)).length;
  if (degree === 1) return !more || isShorter;
  return (
    !more &&
    totalDegree(result.poly) === 2 &&
    isNil(partsIn(result.poly, letter)[1] ?? NIL) &&
    !/[(|√]/.test(plain(line))
  );
}

/** Squares away roots and |…|, clears fractions, and collects the terms. */
export function reduce(demand: Demand, roundsLeft = 3): Reduced {
  const { left, sign, right, shown } = demand;
  const first = shown ?? compared(treeOfQuantity(left), sign, treeOfQuantity(right));
  const isSquared = hasRoots(left.sub(right));
  const [one, other] = isSquared ? [left.square(), right.square()] : [left, right];
  const gap = one.sub(other);
  if (hasRoots(gap)) {
    if (roundsLeft === 0) throw new Beyond('methods');
    const [signs, simpler] = unbarred(demand) ?? [];
    if (simpler) {
      const rest = reduce(simpler, roundsLeft - 1);
      return { ...rest, lines: distinct([first, signs, ...rest.lines]) };
    }
    const alone = isolated(demand);
    const isAlone = alone.left.sub(left).isZero;
    const rest = reduce(isAlone ? { left: one, sign, right: other } : alone, roundsLeft - 1);
    return { ...rest, isSquared: rest.isSquared || isAlone, lines: distinct([first, ...rest.lines]) };
  }
  const { zeros } = cleared(gap);
  // A divisor whose sign is open is multiplied in twice, so that an inequality keeps its direction.
  const unsure =
    sign === '='
      ? []
      : gap.bottom.filter(
          (factor, _, all) =>
            !isPositive(factor) &&
            !isNeverNegative(factor) &&
            all.filter((twin) => distinctPolys([twin, factor]).length === 1).length % 2 === 1,
        );
  const result = tidy(product([...zeros, ...distinctPolys(unsure)]), sign);
  if (totalDegree(result.poly) > MOST_DEGREE) throw new Beyond('methods');
  const short = isSquared && (split(one, sign, other) ?? split(other, flipped(sign), one));
  if (short) return { ...result, lines: distinct([first, short]), isSplit: true };
  const hasAtoms = [one, other].some(({ top, bottom, atoms }) => atomsIn([top, ...bottom], atoms).length > 0);
  const isCrossed =
    !hasAtoms &&
    numbersOf(gap.top).every((value) => value instanceof Surd) &&
    unsure.length === 0 &&
    (isSquared || one.bottom.length + other.bottom.length > 0) &&
    !other.isZero;
  const lines = distinct([first, isCrossed && crossMultiplied(one, sign, other)]);
  const degree = Math.max(
    ...[one, other].map(({ top, bottom }) => totalDegree(top) + totalDegree(product(bottom))),
  );
  const isLast =
    isNumber(result.poly) || ((isCrossed || !isSquared) && isIdle(lines.at(-1) ?? first, result, degree));
  return { ...result, isSquared, lines: distinct([...lines, !isLast && zeroCompared(result)]) };
}

/** The name of the atom that is a letter's absolute value. */
export const barsOf = (name: string): string => lettersOf(Quantity.letter(name).abs().top)[0] ?? '';

/** With r for |r|, where these letters are known to be positive. */
export function withoutBars(demand: Demand, positive: readonly string[]): Demand {
  const bared = (value: Quantity): Quantity => {
    const pairs = positive.map((name) => [barsOf(name), Quantity.letter(name)] as const);
    return (pairs.some(([bars]) => value.atoms[bars]) && value.at(Object.fromEntries(pairs))) || value;
  };
  const shown =
    demand.shown &&
    replacing(demand.shown, (part) =>
      part.kind === 'absolute' && part.inner.kind === 'variable' && positive.includes(nameOf(part.inner))
        ? part.inner
        : undefined,
    );
  return { ...demand, left: bared(demand.left), right: bared(demand.right), shown };
}

/** The letter, where a quantity is nothing more. */
export const letterIn = ({ top, bottom, atoms }: Quantity): string | undefined =>
  !isNumber(top) && bottom.length === 0 && !atoms[top.letter] && keyOf(top) === keyOf(single(top.letter))
    ? top.letter
    : undefined;

/** What a line such as d = |k| = 2 asks of the letters, without the names in front. */
export const lastLink = (line: Expression): Expression =>
  line.kind === 'chain' ? { ...line, parts: line.parts.slice(-2), signs: line.signs.slice(-1) } : line;
