import type { EquationReading } from '../algebra';
import type { Expression } from '../algebra/expression';
import type { Text } from '../i18n/language';
import { Surd } from '../math/surd';
import type { ExactPoint } from '../math/surdPoint';
import { plain } from '../notation/plain';
import { asTyped } from '../notation/typed';
import { formatValue } from './format';
import type { Address } from './link';

/** Of a problem, or of its working. Far more than forty rows or sixty lines take, so that those limits speak first. */
export const MOST_CHARACTERS = 12_000;

export const CHECK_MY_WORKING: Text = { en: 'Check my working', zh: '检查我的过程' };

/** The Solve page with these rows, which are in its notation. */
export const toSolve = (rows: readonly string[], tab?: string): Address => ({
  slug: 'solve',
  query: { p: rows.join('\n'), ...(tab && { tab }) },
});

export const pointRow = (name: string, point: ExactPoint): string =>
  `${name} = (${formatValue({ x: Surd.of(point.x), y: Surd.of(point.y) }).replace(',', ', ')})`;

export const circleRow = (name: string, center: string, radius: Surd): string =>
  `${name} = Circle(${center}, ${formatValue(radius)})`;

export const equationRow = (name: string, equation: Expression): string => `${name}: ${plain(equation)}`;

/** Printed afresh, since a lesson reads X as x and drops a name in front, and a problem does neither. */
export const equationIn = (equation: EquationReading): string => plain(asTyped(equation));
