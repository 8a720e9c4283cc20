import {
  circlePolynomial,
  READING_LIMITS,
  type Equation,
  type EquationReading,
  type SurdPoint,
} from '../algebra';
import { replacing, type Expression } from '../algebra/expression';
import { isStandardForm } from '../algebra/form';
import { coefficientOf, monomial, times } from '../algebra/polynomial';
import { reading, refuse } from '../algebra/read/problem';
import { readSides } from '../algebra/read/readEquation';
import type { Line } from '../geometry';
import { fromDecimal } from '../math/fraction';
import type { Surd } from '../math/surd';
import { zeroForm } from './arithmetic';
import { standardForm } from './circle';
import { spelled } from './digits';
import { lineForm, solvedForm } from './line';
import { inStyle } from './math';
import { plain } from './plain';

// What a drag puts in an equation field: the new shape, in the form that the old one was typed in.

/** Without colors, and with each number as its digits, so that the working is the same once a link has brought it back. */
const asIfTyped = (tree: Expression): Expression =>
  replacing(tree, (part) => {
    if (part.kind === 'term') return asIfTyped(part.inner);
    if (part.kind !== 'number') return undefined;
    const digits = spelled(part);
    if (typeof digits !== 'string') return asIfTyped(digits);
    if (digits.replace(/\D/g, '').length > READING_LIMITS.digits) refuse('tooLarge', part);
    const [value, places] = [fromDecimal(digits), digits.split('.')[1]?.length];
    const size: Expression = {
      kind: 'number',
      value: value.abs(),
      form: places ? 'decimal' : 'whole',
      places,
    };
    return value.lt(0) ? { kind: 'negation', inner: size } : size;
  });

/** Undefined where it would be too much for a link to bring back. The drag then stops short. */
function equationFrom(tree: Expression): Equation | undefined {
  const [left, right] = tree.kind === 'chain' ? tree.parts : [];
  if (!left || !right) return undefined;
  const text = plain(tree);
  const read = reading(text, () => readSides(asIfTyped(left), asIfTyped(right)));
  return read.kind === 'error' || text.length > READING_LIMITS.length ? undefined : { ...read, text };
}

export function rewriteCircle(
  before: EquationReading,
  center: SurdPoint,
  radiusSquared: Surd,
): Equation | undefined {
  if (isStandardForm(before.typed)) return equationFrom(standardForm(center, radiusSquared));
  const leading = monomial(coefficientOf(before.polynomial, 2, 0));
  return equationFrom(zeroForm(times(leading, circlePolynomial(center, radiusSquared))));
}

export function rewriteLine(before: EquationReading, line: Line): Equation | undefined {
  return equationFrom(
    before.typed[0].kind === 'variable' ? solvedForm(line) : inStyle('fraction', lineForm(line)),
  );
}
