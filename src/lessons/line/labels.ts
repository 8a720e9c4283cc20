import type { Expression } from '../../algebra/expression';
import type { RealLine } from '../../geometry';
import { Approximate } from '../../math/real';
import type { RealPoint } from '../../math/surdPoint';
import { pointLabel, readableCoordinates, standingAlone } from '../../notation/arithmetic';
import { handyLine, solvedForm } from '../../notation/line';
import type { Piece } from '../../notation/math';
import { plain } from '../../notation/plain';
import { about, shortened, type PrintablePoint } from '../../notation/rounding';
import type { Style } from '../../notation/style';

/** A longer exact form would cover the geometry. */
const LONGEST = 19;

const fits = (label: Expression): boolean => plain(label).length <= LONGEST;

export function placeLabel({ math }: Style, point: RealPoint, name?: Piece): Expression {
  const shown: PrintablePoint = fits(math`${readableCoordinates(point)}`)
    ? point
    : { x: about(point.x), y: about(point.y) };
  return math`${name ? pointLabel(name, shown) : standingAlone(readableCoordinates(shown))}`;
}

export function lineLabel({ math }: Style, line: RealLine): Expression {
  const whole = math`${handyLine(line)}`;
  return fits(whole)
    ? whole
    : math`${solvedForm(line, (value) => (value.rational ? shortened(value) : new Approximate(Number(value))))}`;
}
