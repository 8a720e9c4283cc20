import { Beyond } from '../../algebra/letters/budget';
import type { Relation } from '../../algebra/expression';
import { isNumber, lettersOf, partsIn, remainder, totalDegree, type Poly } from '../../algebra/letters/poly';
import type { Quantity } from '../../algebra/letters/quantity';
import { Fault } from '../statement/faults';
import {
  circle,
  hidingAtoms,
  line,
  norm,
  normal,
  point,
  signOf,
  tableOf,
  ZERO,
  type Circle,
  type Path,
  type Setting,
  type Thing,
} from './things';

/** The degree in x and y, and the coefficients. */
export function readOff(equation: Quantity): { degree: number; of: (x: number, y: number) => Quantity } {
  const table = tableOf(equation);
  const degrees = table.flatMap((row, i) => row.map((entry, j) => (entry.isZero ? 0 : i + j)));
  return { degree: Math.max(0, ...degrees), of: (x, y) => table[x]?.[y] ?? ZERO };
}

/** An equation that is used as a circle has to be one. */
export function asCircle(equation: Quantity, setting: Setting): Circle | undefined {
  const { degree, of } = readOff(equation);
  const lead = of(2, 0);
  const mustVanish = [of(1, 1), of(0, 2).sub(lead)];
  if (degree !== 2 || hidingAtoms(equation).length > 0 || lead.isZero || mustVanish.some(signOf))
    return undefined;
  const center = point(of(1, 0).div(lead).div(-2), of(0, 1).div(lead).div(-2));
  const squared = norm(center).sub(of(0, 0).div(lead));
  if ((signOf(squared) ?? 1) <= 0) return undefined;
  mustVanish.forEach((value) => setting.need(value, '=', 'notACircle'));
  setting.need(lead, '≠', 'notACircle');
  setting.need(squared, '>', 'notACircle');
  return circle(center, squared);
}

/** Whether an inequality holds inside its edge, if that is a circle. */
export const isDisc = (thing: Thing): boolean =>
  thing.kind === 'region' &&
  thing.sign !== '≠' &&
  signOf(readOff(thing.equation).of(2, 0)) === (['<', '≤'].includes(thing.sign) ? 1 : -1);

/** p + q√u = 0 is the part of p² = q²u on which p and q differ in sign. */
function asArc(equation: Quantity, root: string, setting: Setting): Circle | undefined {
  const atom = equation.atoms[root];
  const [p = ZERO, q = ZERO] = partsIn(equation.top, root).map((part) => equation.with(part));
  if (atom?.kind !== 'root' || !q.real || readOff(p).degree !== 1) return undefined;
  const whole = asCircle(p.square().sub(q.square().mul(equation.with(atom.inner))), setting);
  const { of } = readOff(p.mul(-q.real.sign()));
  return whole && { ...whole, side: line(of(1, 0), of(0, 1), of(0, 0)) };
}

/** What `equation = 0` draws. With `mayBeNoCircle`, unknowns are not held to r² > 0. */
export function pathOf(equation: Quantity, setting: Setting, mayBeNoCircle = false): Path {
  const [root, ...others] = hidingAtoms(equation);
  if (root) return (others.length === 0 && asArc(equation, root, setting)) || { kind: 'curve', equation };
  const { degree, of } = readOff(equation);
  if (degree === 0) throw new Fault('notACurve');
  if (degree === 1) {
    const straight = line(of(1, 0), of(0, 1), of(0, 0));
    setting.need(norm(normal(straight)), '≠', 'notACurve');
    return straight;
  }
  const isRound =
    of(1, 1).isZero && of(2, 0).sub(of(0, 2)).isZero && !(mayBeNoCircle && equation.letters.length > 2);
  return (isRound && asCircle(equation, setting)) || { kind: 'curve', equation };
}

/** y = 2/x as xy = 2, where multiplying out brings in no new points. */
export function withoutDivisors(typed: Quantity, sign: Relation): Quantity {
  const divisors = typed.bottom.filter((factor) =>
    typed.with(factor).letters.some((letter) => /^[xy]$/.test(letter)),
  );
  const isHarmless = (factor: Poly): boolean =>
    totalDegree(factor) === 1 &&
    lettersOf(factor).some(
      (letter) => /^[xy]$/.test(letter) && isNumber(remainder(typed.top, factor, letter)),
    );
  if (divisors.length === 0) return typed;
  if (sign !== '=' || !divisors.every(isHarmless)) throw new Beyond('methods');
  return typed.with(typed.top);
}

/** For what cannot be done with roots or |…| of x and y. */
export function polynomialOnly(equation: Quantity): Quantity {
  if (hidingAtoms(equation).length > 0) throw new Beyond('methods');
  return equation;
}
