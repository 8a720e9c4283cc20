import { replacing, type Expression } from '../../algebra/expression';
import {
  commonFraction,
  degreeOfTerm,
  fromParts,
  isNumber,
  keyOf,
  mul,
  neg,
  product,
  single,
  termsOf,
  UNIT,
  type Poly,
  type Term,
} from '../../algebra/letters/poly';
import { Quantity, type Atoms } from '../../algebra/letters/quantity';
import { areSame } from '../../algebra/letters/roots';
import { nameOf, nameTree } from '../../algebra/read/statementTokens';
import { Approximate, type Real } from '../../math/real';
import { Surd } from '../../math/surd';
import { sumOf } from '../../notation/arithmetic';
import { isRounded, math, treeOf } from '../../notation/math';
import { plain } from '../../notation/plain';
import { about, handy } from '../../notation/rounding';
import { FRACTIONS } from '../../notation/style';
import {
  hidingAtoms,
  lettersIn,
  line,
  X,
  Y,
  type Circle,
  type Line,
  type Origin,
  type Path,
  type Point,
  type Thing,
} from '../model/things';
import { namesIn } from '../statement/statement';

/** For prose. A number that was typed as a decimal stays one. */
export const { tex } = FRACTIONS;

const juxtaposed = (factors: readonly Expression[]): Expression =>
  factors.reduce((left, right) => ({ kind: 'product', left, right, implied: true }));
const toPower = (base: Expression, power: number): Expression =>
  power === 1 ? base : math`${base}^${String(power)}`;

function treeOfLetter(letter: string, atoms: Atoms): Expression {
  const atom = atoms[letter];
  if (!atom) return nameTree(letter);
  if (atom.kind === 'pi') return { kind: 'pi' };
  if (atom.kind === 'angle')
    return atom.value
      ? about(atom.value)
      : { kind: 'call', name: 'arccos', parts: [treeOfQuantity(atom.cosine)] };
  if (atom.kind === 'either') return math`(\pm 1)`;
  return atom.kind === 'root'
    ? { kind: 'root', inner: treeOfPoly(atom.inner, atoms) }
    : { kind: 'absolute', inner: treeOfPoly(upright(atom.inner), atoms) };
}

/** In a term π comes first, then other letters, x and y, and roots last. */
const rank = (letter: string): string =>
  letter === 'π'
    ? '0'
    : /^[xy]$/.test(letter)
      ? `2${letter}`
      : /^\p{L}/u.test(letter)
        ? `1${letter}`
        : `3${letter}`;

/** The highest degree first, and then by the alphabet. */
function inBookOrder(p: Poly): Term[] {
  const spelled = ({ powers }: Term): string =>
    Object.keys(powers)
      .sort()
      .map((letter) => letter.repeat(powers[letter] ?? 0))
      .join('');
  const inPlane = ({ powers }: Term): number => (powers.x ?? 0) + (powers.y ?? 0);
  return termsOf(p).sort(
    (one, other) =>
      inPlane(other) - inPlane(one) ||
      (other.powers.x ?? 0) - (one.powers.x ?? 0) ||
      degreeOfTerm(other) - degreeOfTerm(one) ||
      (spelled(one) < spelled(other) ? -1 : 1),
  );
}

/** With a plus on the term that is printed first. */
export const upright = (p: Poly): Poly => ((inBookOrder(p)[0]?.coefficient.sign() ?? 1) < 0 ? neg(p) : p);

export function treeOfPoly(p: Poly, atoms: Atoms = {}): Expression {
  if (isNumber(p)) return handy(p);
  const terms = inBookOrder(p);
  // 4 − k reads better than −k + 4.
  if (terms.length === 2 && terms[0]?.coefficient.sign() === -1 && terms[1]?.coefficient.sign() === 1)
    terms.reverse();
  return sumOf(
    terms.map(({ coefficient, powers }) => {
      const factors = Object.keys(powers)
        .sort((one, other) => (rank(one) < rank(other) ? -1 : 1))
        .map((letter) => toPower(treeOfLetter(letter, atoms), powers[letter] ?? 1));
      const isUnit = coefficient instanceof Approximate && areSame(coefficient.abs(), UNIT);
      return [
        isUnit ? coefficient.sign() : coefficient,
        factors.length > 0 ? juxtaposed(factors) : undefined,
      ];
    }),
  );
}

/** (k − 1)²(k + 2) */
export function treeOfFactors(factors: readonly Poly[], atoms: Atoms = {}): Expression {
  const keys = factors.map(keyOf);
  const inOrder = [...factors].sort((one, other) => termsOf(one).length - termsOf(other).length);
  const firsts = inOrder.filter(
    (factor, index) => inOrder.findIndex((other) => keyOf(other) === keyOf(factor)) === index,
  );
  return juxtaposed(
    firsts.map((factor) =>
      toPower(treeOfPoly(factor, atoms), keys.filter((key) => key === keyOf(factor)).length),
    ),
  );
}

/** As a book has it: 2√2 − 1, and (4 − √7)/3. */
export function treeOfReal(value: Real): Expression {
  const usual = handy(value);
  if (!(value instanceof Surd) || value.terms.length !== 2 || isRounded(usual)) return usual;
  const below = Number(commonFraction(value).rational?.d ?? 1);
  const terms = value.terms.map(({ coefficient, radicand }) =>
    Surd.sqrt(Number(radicand)).mul(coefficient).mul(below),
  );
  const [first = value, second = value] = terms.sort((one, other) => other.sign() - one.sign());
  const above = second.sign() < 0 ? math`${first} - ${second.neg()}` : math`${first} + ${second}`;
  return below === 1 ? above : math`\frac{${above}}{${below}}`;
}

export function treeOfQuantity({ top, bottom, atoms }: Quantity): Expression {
  if (bottom.length === 0 && isNumber(top)) return treeOfReal(top);
  const below = Surd.of(1).div(commonFraction(top)).rational?.n ?? 1n;
  const flips = bottom.filter((factor) => upright(factor) !== factor).length;
  const above = mul(top, Surd.of(Number(below) * (flips % 2 ? -1 : 1)));
  const factors = [
    ...(below > 1n ? [treeOf(Number(below))] : []),
    ...(bottom.length > 0 ? [treeOfFactors(bottom.map(upright), atoms)] : []),
  ];
  if (factors.length === 0 || (bottom.length === 0 && below > 1000n)) return treeOfPoly(top, atoms);
  const isNegative = termsOf(above).every(({ coefficient }) => coefficient.sign() < 0);
  const fraction: Expression = {
    kind: 'quotient',
    left: treeOfPoly(isNegative ? neg(above) : above, atoms),
    right: juxtaposed(factors),
  };
  return isNegative ? { kind: 'negation', inner: fraction } : fraction;
}

/** With no fractions, no common number, and a plus in front. */
function inWholeNumbers({ a, b, c }: Line): Line {
  const scale = [a, b, c].reduce(
    (times, value) => times.mul(value.with(product(value.mul(times).bottom))),
    Quantity.of(1),
  );
  const whole = [a, b, c].map((value) => value.mul(scale));
  const lead = whole.find((value) => !value.isZero) ?? a;
  const size = commonFraction(
    fromParts(
      whole.map(({ top }) => top),
      single('~'),
    ),
  );
  const divisor = upright(lead.top) === lead.top ? size : size.neg();
  return line(...(whole.map((value) => value.div(divisor)) as [Quantity, Quantity, Quantity]));
}

/** As short as it can be written: (1 + √2)x + (1 + √2)y = 0 is x + y = 0. */
export function tidied({ a, b, c }: Line): Line {
  const length = (l: Line): number => [l.a, l.b, l.c].map(({ top }) => keyOf(top)).join().length;
  return [a, b]
    .filter(({ top, real }) => real && isNumber(top) && !real.rational)
    .map((divisor) => inWholeNumbers(line(a.div(divisor), b.div(divisor), c.div(divisor))))
    .reduce((best, other) => (length(other) < length(best) ? other : best), inWholeNumbers(line(a, b, c)));
}

/** A sum whose coefficients may hold letters: (m + 1)x − 2y + m. */
export function collected(terms: readonly (readonly [Quantity, string | Expression])[]): Expression {
  const parts = terms.flatMap(([value, factor]): [isNegative: boolean, Expression][] => {
    if (value.isZero) return [];
    const pieces =
      !factor && value.bottom.length === 0
        ? inBookOrder(value.top).map(({ coefficient, powers }) =>
            value.with(
              product([
                coefficient,
                ...Object.entries(powers).flatMap(([letter, power]) =>
                  Array<Poly>(power).fill(single(letter)),
                ),
              ]),
            ),
          )
        : [value];
    return pieces.map((piece) => {
      const isNegative = upright(piece.top) !== piece.top;
      const size = isNegative ? piece.neg() : piece;
      return [
        isNegative,
        !factor
          ? treeOfQuantity(size)
          : size.real?.rational?.equals(1)
            ? treeOf(factor)
            : juxtaposed([treeOfQuantity(size), treeOf(factor)]),
      ];
    });
  });
  return (
    parts.reduce<Expression | undefined>(
      (left, [isNegative, right]) =>
        left
          ? { kind: isNegative ? 'difference' : 'sum', left, right }
          : isNegative
            ? { kind: 'negation', inner: right }
            : right,
      undefined,
    ) ?? treeOf(0)
  );
}

const lineSide = ({ a, b, c }: Line): Expression =>
  collected([
    [a, 'x'],
    [b, 'y'],
    [c, ''],
  ]);

export const squaresOf = ({ center }: Circle): Expression =>
  math`${collected([
    [Quantity.of(1), 'x'],
    [center.x.neg(), ''],
  ])}^2 + ${collected([
    [Quantity.of(1), 'y'],
    [center.y.neg(), ''],
  ])}^2`;

/** A number, a point's coordinates, or an equation. */
export function treeOfThing(thing: Thing): Expression {
  if (thing.kind === 'number') return treeOfQuantity(thing.value);
  if (thing.kind === 'point') return { kind: 'tuple', parts: [thing.x, thing.y].map(treeOfQuantity) };
  if (thing.kind === 'line') return math`${lineSide(tidied(thing))} = 0`;
  if (thing.kind === 'circle') {
    const whole = math`${squaresOf(thing)} = ${treeOfQuantity(thing.squared)}`;
    return thing.side
      ? math`${whole}, ${treeOfQuantity(thing.side.a.mul(X).add(thing.side.b.mul(Y)).add(thing.side.c))} \ge 0`
      : whole;
  }
  if (thing.kind === 'word' || thing.kind === 'segment') return thing.tree ?? treeOf('');
  const { top, atoms } = thing.equation;
  if (thing.kind === 'region')
    return { kind: 'chain', parts: [treeOfQuantity(thing.equation), treeOf(0)], signs: [thing.sign] };
  return math`${treeOfPoly(hidingAtoms(thing.equation).length > 0 ? top : upright(top), atoms)} = 0`;
}

/** With these in place of their letters, and nothing worked out. A number gets a × before it. */
export function substituted(
  tree: Expression,
  values: Readonly<Record<string, Expression | undefined>>,
): Expression {
  const valueFor = (part: Expression): Expression | undefined =>
    part.kind === 'variable' ? values[nameOf(part)] : undefined;
  const startsWithDigit = (part: Expression): boolean => /^[\d√]/.test(plain(part));
  return replacing(tree, (part) => {
    if (part.kind !== 'product' || !part.implied) return valueFor(part);
    const [left, right] = [substituted(part.left, values), substituted(part.right, values)];
    const isBracketed = ['sum', 'difference'].includes(right.kind);
    return !isBracketed &&
      ((startsWithDigit(right) && part.right.kind !== 'root') ||
        plain(left).endsWith(plain(right)) ||
        right.kind === 'quotient' ||
        plain(right).startsWith('−'))
      ? { kind: 'product', left, right, sign: '×' }
      : { ...part, left, right };
  });
}

/** A path's equation, as it was typed where that is still so, with a point put in. */
export function equationAt(path: Path & Origin, { x, y }: Point): Expression {
  const isAsTyped =
    path.word === 'equation' &&
    path.tree &&
    namesIn([path.tree]).every((name) => lettersIn(path).includes(name));
  return substituted(isAsTyped && path.tree ? path.tree : treeOfThing(path), {
    x: treeOfQuantity(x),
    y: treeOfQuantity(y),
  });
}

/** An interval. An end has no value where it is endless. */
export type Stretch = Readonly<
  Record<'from' | 'to', { readonly value?: Quantity; readonly reached?: unknown }>
>;

export function treeOfInterval({ from, to }: Stretch): Expression {
  const parts = [
    from.value ? treeOfQuantity(from.value) : treeOf('-\\infty'),
    to.value ? treeOfQuantity(to.value) : treeOf('+\\infty'),
  ];
  return { kind: 'tuple', parts, ends: (from.reached ? '[' : '(') + (to.reached ? ']' : ')') };
}

/** 1 < k ≤ 3, k > 1 or k = 2. */
export function inequalityOf(name: Expression, { from, to }: Stretch): Expression {
  const [low, high] = [from.value && treeOfQuantity(from.value), to.value && treeOfQuantity(to.value)];
  const [above, below] = [from.reached ? '\\le' : '<', to.reached ? '\\le' : '<'];
  if (low && high)
    return plain(low) === plain(high)
      ? math`${name} = ${low}`
      : math`${low} ${above} ${name} ${below} ${high}`;
  if (low) return math`${name} ${from.reached ? '\\ge' : '>'} ${low}`;
  return high ? math`${name} ${below} ${high}` : math`-\infty < ${name} < +\infty`;
}
