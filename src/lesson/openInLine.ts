import { readEquation } from '../algebra';
import { lineAcross, type Circle, type RealLine } from '../geometry';
import { exact } from '../math/fraction';
import type { Real } from '../math/real';
import { along, realPoint } from '../math/surdPoint';
import { standardForm } from '../notation/circle';
import { lineForm } from '../notation/line';
import { plain } from '../notation/plain';
import type { Style } from '../notation/style';
import type { Step } from './lesson';

/** A line that cuts the circle, whatever its place and size, for the reader to drag or type over. */
function someSecant({ center, radiusSquared }: Circle<Real>): RealLine {
  const aside = exact(Number((Math.sqrt(Number(radiusSquared)) * 0.7).toPrecision(1)));
  return lineAcross(realPoint({ x: 1, y: 1 }), along(center, { x: aside, y: 0 }));
}

/** Takes a circle that was found on to the lesson on lines, unless its numbers are too long to be read back. */
export function openInLine(circle: Circle<Real>, { math }: Style, line = someSecant(circle)): Step['link'] {
  const query = {
    circle: plain(math`${standardForm(circle.center, circle.radiusSquared)}`),
    line: plain(math`${lineForm(line)}`),
  };
  if (Object.values(query).some((text) => readEquation(text).kind === 'error')) return undefined;
  return { label: { en: 'Meet it with a line', zh: '研究它与直线的位置关系' }, to: { slug: 'line', query } };
}
