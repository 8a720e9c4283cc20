import { circlePolynomial, type EquationReading, type SurdPoint } from '../algebra';
import { isStandardForm } from '../algebra/form';
import { coefficientOf, monomial, times } from '../algebra/polynomial';
import type { Line } from '../geometry';
import type { Surd } from '../math/surd';
import { standardForm } from './old/circle';
import { lineTex, solvedLineTex } from './old/line';
import { plain } from './plain';
import { zeroForm } from './old/polynomial';

// What a drag puts in an equation field: the new shape, in the form that the old one was typed in.

export function rewriteCircle(before: EquationReading, center: SurdPoint, radiusSquared: Surd): string {
  if (isStandardForm(before.typed)) return plain(standardForm(center, radiusSquared));
  const leading = monomial(coefficientOf(before.polynomial, 2, 0));
  return plain(zeroForm(times(leading, circlePolynomial(center, radiusSquared)), 'decimal'));
}

export function rewriteLine(before: EquationReading, line: Line): string {
  return plain(before.typed[0].kind === 'variable' ? solvedLineTex(line, 'decimal') : lineTex(line));
}
