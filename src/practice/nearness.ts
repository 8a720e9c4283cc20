import { curveOf } from '../algebra';
import { evaluate } from '../algebra/evaluate';
import { partsOf, replacing, type Expression, type NumberNode } from '../algebra/expression';
import { coefficientOf, minus } from '../algebra/polynomial';
import { reading, refuse } from '../algebra/read/problem';
import { valueOf } from '../algebra/valueOf';
import { exact } from '../math/fraction';
import type { Real, RealLike } from '../math/real';
import { realOf, squareRoot } from '../math/root';
import { Surd } from '../math/surd';
import { ROUNDED_FROM } from '../notation/rounding';
import { sameAnswer, type Answer } from '../derivation/answer';

/** More decimals than this in one answer are not tried: each multiplies the work. */
const MOST_DECIMALS = 5;

/** The exact numbers that a student could have rounded on the way to `given`. */
function exactNumbers(right: Answer, given: Answer): Real[] {
  if (right.kind === 'number') return [right.value];
  if (right.kind === 'point') return [right.value.x, right.value.y];
  if (right.kind !== 'equation' || given.kind !== 'equation') return [];
  // The equation may be at any scale, which one of its coefficients will show.
  const coefficients = right.value.flatMap(({ coefficient, xPower, yPower }) => {
    const scale = coefficientOf(given.value, xPower, yPower).div(coefficient);
    return right.value.map((term) => term.coefficient.mul(scale));
  });
  const curve = curveOf(right.value);
  if (curve.kind !== 'circle') return coefficients;
  const { center, radiusSquared } = curve;
  return [center.x, center.y, radiusSquared, squareRoot(radiusSquared), ...coefficients];
}

/** 1 + 2√3 may also be rounded in its 2√3, or in its √3. */
function withParts(value: Real): Real[] {
  const roots = (value instanceof Surd ? value.terms : []).map(
    ({ radicand, coefficient }) => [Surd.sqrt(Number(radicand)), coefficient] as const,
  );
  return [value, ...roots.flatMap(([root, times]) => [root, root.mul(times)])].map((part) => part.abs());
}

function roundsTo(value: Real, typed: RealLike, places: number): boolean {
  const excess = value.sub(typed).mul(exact(10).pow(places));
  return excess.compare(ROUNDED_FROM[0]) >= 0 && excess.compare(ROUNDED_FROM[1]) < 0;
}

function worth({ kind }: Answer, typed: readonly Expression[]): Answer {
  if (kind === 'equation') {
    const [left = [], right = []] = typed.map((side) => evaluate(side));
    return { kind, value: minus(left, right) };
  }
  const [x = realOf(0), y = x] = typed.map((part) => valueOf(part) ?? refuse('divisionByZero', part));
  return kind === 'point' ? { kind, value: { x, y } } : { kind: 'number', value: x };
}

/**
 * Whether `typed` is `right` with some of its numbers rounded, or cut off, each at the places typed. It is, if
 * putting exact numbers back in place of the decimals makes it right. After `≈`, a whole number is a rounding too.
 */
export function isRoundingOf(
  right: Answer,
  given: Answer,
  typed: readonly Expression[],
  evenWhole = false,
): boolean {
  // 13.9986 prints as ≈ 14, so a whole number that stands alone may be a rounding to two places.
  const alone =
    right.kind === 'equation' ? [] : typed.map((part) => (part.kind === 'negation' ? part.inner : part));
  const placesOf = (part: NumberNode): number | undefined =>
    (part.form === 'decimal' && part.places) ||
    (evenWhole ? 0 : alone.includes(part) && Number(part.value) ? 2 : undefined);
  const decimals = typed
    .flatMap(partsOf)
    .flatMap((part) => (part.kind === 'number' && placesOf(part) !== undefined ? part : []));
  if (decimals.length === 0 || decimals.length > MOST_DECIMALS) return false;
  const pool = exactNumbers(right, given)
    .flatMap(withParts)
    .filter((value, index, all) => all.findIndex((other) => other.equals(value)) === index);

  function mends([decimal, ...others]: typeof decimals, changes: [Expression, Expression][]): boolean {
    if (!decimal) {
      const mended = reading('', () =>
        worth(
          right,
          typed.map((part) => replacing(part, (old) => changes.find(([from]) => from === old)?.[1])),
        ),
      );
      return mended.kind !== 'error' && sameAnswer(right, mended);
    }
    const options = pool.filter((value) => roundsTo(value, decimal.value, placesOf(decimal) ?? 0));
    return (
      mends(others, changes) ||
      options.some((value) => mends(others, [...changes, [decimal, { ...decimal, value }]]))
    );
  }
  return mends(decimals, []);
}
