import { gcd, splitSquare } from '../math/integer';
import { realOf } from '../math/root';
import { evaluate } from './evaluate';
import { hasVariable, partsOf, withoutBrackets, type Expression } from './expression';
import { degreeOf } from './polynomial';

// How something was written, as opposed to what it equals.

type Sides = readonly [Expression, Expression];

const unsigned = (expression: Expression): Expression =>
  expression.kind === 'negation' ? withoutBrackets(expression.inner) : expression;

function summands(expression: Expression): Expression[] {
  const bare = withoutBrackets(expression);
  const isSum = bare.kind === 'sum' || bare.kind === 'difference';
  return isSum ? [...summands(bare.left), withoutBrackets(bare.right)] : [bare];
}

function wholeValue(expression: Expression): bigint | undefined {
  const bare = withoutBrackets(expression);
  return bare.kind === 'number' && bare.form === 'whole' ? realOf(bare.value).rational?.n : undefined;
}

/** 2√6 or √6 · 2, but not √24, √(1/2) or 2 · 3. */
function isSimpleTerm(term: Expression): boolean {
  const bare = withoutBrackets(term);
  if (bare.kind === 'number') return true;
  if (bare.kind === 'root') {
    const radicand = wholeValue(bare.inner) ?? 0n;
    return !bare.index && radicand > 1n && splitSquare(radicand).outside === 1n;
  }
  if (bare.kind === 'product') {
    const factors = [unsigned(bare.left), bare.right].map(withoutBrackets);
    const roots = partsOf(bare).filter((part) => part.kind === 'root');
    return roots.length === 1 && factors.some((part) => part.kind === 'root') && factors.every(isSimpleTerm);
  }
  if (bare.kind !== 'quotient') return false;
  const divisor = wholeValue(bare.right) ?? 0n;
  const tops = evaluate(bare.left)[0]?.coefficient.terms.map(({ coefficient }) => coefficient) ?? [];
  const isReduced = tops.every(({ d }) => d === 1n) && tops.map(({ n }) => n).reduce(gcd, divisor) === 1n;
  return divisor > 1n && isReduced && isSimplified(bare.left);
}

/** Whether a number is written with nothing left to work out. */
export function isSimplified(number: Expression): boolean {
  const terms = summands(number).map((term, index) => (index === 0 ? unsigned(term) : term));
  const needed = evaluate(number)[0]?.coefficient.terms.length ?? 1;
  return terms.length <= needed && terms.every(isSimpleTerm);
}

/** No two terms of a sum are alike. One in brackets, such as 2(x − 3), is like no other. */
function isCollected(sum: Expression): boolean {
  const kinds = summands(sum)
    .map((term) => evaluate(term))
    .flatMap(([term, ...others]) =>
      term && others.length === 0
        ? term.coefficient.terms.map(({ radicand }) => `${term.xPower} ${term.yPower} ${radicand}`)
        : [],
    );
  return new Set(kinds).size === kinds.length;
}

/** No − −2, no x − 0, no x + x and no 4/2. A square such as 5² may stay, since it shows the radius. */
export function isTidyEquation(sides: Sides): boolean {
  const isTidy = (part: Expression): boolean => {
    if (!hasVariable(part)) return isSimplified(part.kind === 'power' ? part.left : part);
    if (part.kind === 'sum' || part.kind === 'difference') {
      const isIdle = [part.left, part.right].some((side) => evaluate(side).length === 0);
      if (isIdle || withoutBrackets(part.right).kind === 'negation' || !isCollected(part)) return false;
    }
    return 'inner' in part
      ? isTidy(part.inner)
      : 'left' in part
        ? isTidy(part.left) && isTidy(part.right)
        : true;
  };
  return sides.every(isTidy);
}

function isShiftedSquare(term: Expression): boolean {
  if (term.kind !== 'power' || wholeValue(term.right) !== 2n) return false;
  const base = evaluate(term.left);
  const variables = base.filter(({ xPower, yPower }) => xPower + yPower > 0);
  return degreeOf(base) === 1 && variables.length === 1 && variables[0]?.coefficient.abs().equals(1) === true;
}

const eitherWay = ([left, right]: Sides, test: (a: Expression, b: Expression) => boolean): boolean =>
  test(left, right) || test(right, left);

/** (x − a)² + (y − b)² = r², with the squares and the sides in any order. */
export function isStandardForm(sides: Sides): boolean {
  return eitherWay(sides, (squares, constant) => {
    const terms = summands(squares);
    const adds = withoutBrackets(squares).kind === 'sum';
    return !hasVariable(constant) && adds && terms.length === 2 && terms.every(isShiftedSquare);
  });
}

/** Multiplied out and collected, with 0 on the other side. The terms may be in any order. */
export function isGeneralForm(sides: Sides): boolean {
  return eitherWay(sides, (sum, zero) => {
    const isExpanded = summands(sum).every((term) => evaluate(term).length <= 1);
    return wholeValue(zero) === 0n && isExpanded && isCollected(sum);
  });
}
