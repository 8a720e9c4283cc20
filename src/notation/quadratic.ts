import type { Expression } from '../algebra/expression';
import { Approximate, type Real } from '../math/real';
import { realOf, squareRoot } from '../math/root';
import type { Coefficients, SolvedQuadratic } from '../math/solveQuadratic';
import { calculated, chain, row } from './arithmetic';
import { handySum } from './line';
import { letter, mark, math } from './math';
import { areHandy, handy } from './rounding';
import { nameAmong } from './symbols';

export const DELTA = mark('along', letter('Δ'));

/** Where whole coefficients would be too long to read, the equation is divided by its first, in decimals. */
export function handyQuadratic(quadratic: SolvedQuadratic): SolvedQuadratic {
  const { coefficients, discriminant } = quadratic;
  const first = coefficients.find((value) => !value.equals(0));
  if (!first || areHandy(coefficients)) return quadratic;
  const size = new Approximate(Number(first));
  const divided = (value: Real): Real => (value === first ? realOf(1) : value.div(size));
  const [p, q, s] = coefficients;
  return {
    ...quadratic,
    coefficients: [divided(p), divided(q), divided(s)],
    discriminant: discriminant.div(size.square()),
  };
}

export const quadraticSum = ([p, q, s]: Coefficients, unknown: Expression): Expression =>
  handySum([[p, math`${unknown}^2`], [q, unknown], [s]]);

export const quadraticForm = (coefficients: Coefficients, unknown: Expression): Expression =>
  math`${quadraticSum(coefficients, unknown)} = 0`;

export const discriminantLine = ({ coefficients: [p, q, s], discriminant }: SolvedQuadratic): Expression =>
  math`${DELTA} = ${calculated((show) => math`${show(q)}^2 - 4 \times ${show(p)} \times ${show(s)}`, discriminant, 'along')}`;

/** From the equation to its solutions, of which it has at least one. `name` is the unknown's. */
export function solutionLines(
  { coefficients: [p, q, s], discriminant, solutions }: SolvedQuadratic,
  name: string,
): Expression[] {
  const [unknown, values] = [letter(name), solutions.map((value) => handy(value))];
  if (values.length === 1) {
    const [top, bottom] = p.equals(0) ? [s.neg(), q] : [q.neg(), p.mul(2)];
    const isPlain = top.equals(0) || bottom.abs().equals(Number(solutions[0]?.rational?.d ?? 1));
    return [chain(unknown, !isPlain && math`\frac{${handy(top)}}{${handy(bottom)}}`, ...values)];
  }
  const formula = (root: Expression): Expression =>
    math`\frac{${q.equals(0) ? math`\pm ${root}` : math`${handy(q.neg())} \pm ${root}`}}{${handy(p.mul(2))}}`;
  const root = math`\sqrt{${mark('along', handy(discriminant))}}`;
  return [
    chain(unknown, formula(root), formula(handy(squareRoot(discriminant)))),
    row(...values.map((value, index) => math`${nameAmong(name, index, 2)} = ${value}`)),
  ];
}
