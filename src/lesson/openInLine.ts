import { readEquation } from '../algebra';
import { lineAcross, type Line, type SurdCircle } from '../geometry';
import { exact } from '../math/fraction';
import { along, surdPoint } from '../math/surdPoint';
import { standardForm } from '../notation/old/circle';
import { lineTex } from '../notation/old/line';
import type { NumberStyle } from '../notation/old/number';
import { plain } from '../notation/plain';
import type { Step } from './lesson';

/** A line that cuts the circle, whatever its place and size, for the reader to drag or type over. */
function someSecant({ center, radiusSquared }: SurdCircle): Line {
  const aside = exact(Number((Math.sqrt(Number(radiusSquared)) * 0.7).toPrecision(1)));
  return lineAcross(surdPoint({ x: 1, y: 1 }), along(center, { x: aside, y: 0 }));
}

/** Takes a circle that was found on to the lesson on lines, unless its numbers are too long to be read back. */
export function openInLine(circle: SurdCircle, style: NumberStyle, line = someSecant(circle)): Step['link'] {
  const query = {
    circle: plain(standardForm(circle.center, circle.radiusSquared, style)),
    line: plain(lineTex(line)),
  };
  if (Object.values(query).some((text) => readEquation(text).kind === 'error')) return undefined;
  return { label: { en: 'Meet it with a line', zh: '研究它与直线的位置关系' }, to: { slug: 'line', query } };
}
