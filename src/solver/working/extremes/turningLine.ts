import { sentences } from '../../../i18n/language';
import { distance } from '../../../methods/distance';
import { chain } from '../../../notation/arithmetic';
import { letter, math } from '../../../notation/math';
import { R } from '../../../notation/symbols';
import { minus, norm, ZERO, type Line, type Point } from '../../model/things';
import { holdsUnknown } from '../letters/forms';
import { writePivot } from '../letters/pivot';
import { footSketch } from '../letters/sketch';
import { symbolFor } from '../phrase';
import { tex, treeOfQuantity } from '../print';
import { between, boundLines, type Route } from './route';

const written = treeOfQuantity;

/** How far a line that turns about a point can be from a fixed point, or from a point of a circle. */
export const fromTurningLine: Route = ({ asked, asking, pathOf, sheet }) => {
  const [family, from] = ['line', 'point'].map((kind) => asked.from?.find((part) => part.kind === kind));
  const place = from && holdsUnknown(from) ? pathOf(from) : from;
  if (asked.word !== 'Distance' || asking === 'min' || !family || !place || place.kind === 'line')
    return undefined;
  sheet.work(place);
  const pivot = writePivot(family, sheet);
  if (!pivot) return undefined;
  const [start, end, radius] =
    place.kind === 'circle'
      ? [sheet.centered(place).center, place.center, place.radius]
      : [sheet.point(place), place as Point, ZERO];
  const [turn, most] = [sheet.point(pivot), norm(minus(pivot, end)).sqrt().add(radius)];
  const side = math`${start.name}${turn.name}`;
  sheet.add('extreme', 'line', ...distance(start, turn, sheet.style).steps, {
    name: 'turning',
    title: { en: 'Turn the line about that point', zh: '让直线绕定点转动' },
    why: sentences(
      {
        en: tex`The perpendicular from $${start.name}$ is never longer than $${side}$, and is as long when the line is at right angles to $${side}$.`,
        zh: tex`$${start.name}$ 到直线的垂线段不长于 $${side}$，直线垂直于 $${side}$ 时两者相等。`,
      },
      radius.isZero
        ? undefined
        : { en: 'A point of the circle can be one radius further.', zh: '圆上的点还可以再远一个半径。' },
    ),
    numbers: boundLines(
      symbolFor(asked) ?? letter('d'),
      'max',
      undefined,
      chain(radius.isZero ? math`|${side}|` : math`|${side}| + ${R}`, written(most)),
    ),
    marksAt: footSketch(end, family as Line),
  });
  return between(ZERO, most);
};
