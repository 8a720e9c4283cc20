import { readEquation } from '../algebra';
import { lineAcross, type Circle, type RealLine } from '../geometry';
import type { Text } from '../i18n/language';
import { exact } from '../math/fraction';
import type { Real } from '../math/real';
import { along, realPoint } from '../math/surdPoint';
import { standardForm } from '../notation/circle';
import { lineForm } from '../notation/line';
import { plain } from '../notation/plain';
import type { Style } from '../notation/style';
import type { Step } from './lesson';

export const MEET_A_LINE: Text = { en: 'Meet it with a line', zh: '研究它与直线的位置关系' };

/** A line that cuts the circle, whatever its place and size, for the reader to drag or type over. */
export function someSecant({ center, radiusSquared }: Circle<Real>): RealLine {
  const aside = exact(Number((Math.sqrt(Number(radiusSquared)) * 0.7).toPrecision(1)));
  return lineAcross(realPoint({ x: 1, y: 1 }), along(center, { x: aside, y: 0 }));
}

/** Takes a circle that was found on to the lesson on lines, unless its numbers are too long to be read back. */
export function openInLine(circle: Circle<Real>, { math }: Style): Step['link'] {
  const query = {
    circle: plain(math`${standardForm(circle.center, circle.radiusSquared)}`),
    line: plain(math`${lineForm(someSecant(circle))}`),
  };
  if (Object.values(query).some((text) => readEquation(text).kind === 'error')) return undefined;
  return { label: MEET_A_LINE, to: { slug: 'line', query } };
}
