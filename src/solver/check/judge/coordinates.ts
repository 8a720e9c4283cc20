import { hasVariable, holds, type Expression } from '../../../algebra/expression';
import { aidsIn, constructionsIn, pointsIn, substitutionsIn } from '../figure/constructions';
import { ANYWHERE, areInProportion, levelOf, pointsOn, type Path, type Spot } from '../figure/plane';
import { floatPath, type Entry, type Scene } from '../figure/scene';
import { gapOf, isTrue, type Values } from '../figure/worth';
import { hasBothAxes, isAxis, isEquality, lettersOf, settledBy, type Link, type Option } from '../read/claim';
import { drawnBy } from './declared';

// x and y are either free, in the equation of a path, or the coordinates of a point that is sought.

export function isEquationOf(link: Link, values: Values, path: Path, entry?: Entry<Path>): boolean {
  const gap = (spot: Spot): number => gapOf(link)({ ...values, ...spot });
  // It may have no points at all.
  if (!pointsOn(path)[0]?.x && areInProportion(gap, ({ x, y }) => levelOf(path)(x, y), ANYWHERE)) return true;
  const side = entry?.thing?.kind === 'circle' && entry.thing.side && floatPath(entry.thing.side);
  let count = 0;
  for (const spot of pointsOn(path)) {
    const truth = isTrue(link, { ...values, ...spot });
    if (truth === false && !(side && levelOf(side)(spot.x, spot.y) < 0)) return false;
    if (truth) count++;
  }
  return count > 1;
}

export function isIdentity(link: Link, values: Values): boolean {
  const truths = ANYWHERE.map((spot) => isTrue(link, { ...values, ...spot }));
  return truths.includes(true) && !truths.includes(false);
}

const isSought = ({ meetings }: Scene): boolean => meetings.some((meeting) => meeting.isSought);

/** The center of a circle through three points, or of an unknown one, is often found as (x, y). */
export const isCenterSought = ({ paths }: Scene): boolean =>
  paths.some(
    ({ value, word, thing }) => value.kind === 'circle' && (word === 'unknown' || thing?.from?.length === 3),
  );

/** How an equation in x or y is true with them left free. An aid is no object of the problem's own. */
export function howFree(link: Link, values: Values, scene: Scene): 'own' | 'aid' | undefined {
  if (!isEquality(link)) return undefined;
  const isOwn = scene.paths.some((entry) =>
    entry.all.some((path) => isEquationOf(link, values, path, entry)),
  );
  if (isOwn || isIdentity(link, values)) return 'own';
  const [axis, other] = lettersOf([link]).filter(isAxis) as ('x' | 'y')[];
  if (axis && !other) {
    const gap = (t: number): number => gapOf(link)({ ...values, [axis]: t });
    const places = ANYWHERE.map(({ x }) => x);
    if (substitutionsIn(scene, axis).some((left) => areInProportion(gap, left, places))) return 'own';
    if (isSought(scene) && !isCenterSought(scene)) return undefined;
  }
  return aidsIn(scene).some((path) => isEquationOf(link, values, path)) ? 'aid' : undefined;
}

export const isSquared = (side: Expression): boolean =>
  holds(side, (part) => part.kind === 'power' && hasVariable(part));

/** The points that x and y may be the coordinates of. */
export function placesFor(options: readonly Option[], scene: Scene): (readonly Spot[])[] {
  const { common, centers } = constructionsIn(scene);
  const links = options.flat();
  const isLineAsked = scene.paths.some(({ isAsked, value }) => isAsked && value.kind === 'line');
  const isEquation = links.some((link) => hasBothAxes(link));
  const isPair = options.every(
    (option) => settledBy(option).filter(({ name = '' }) => isAxis(name)).length > 1,
  );
  const own = scene.points
    .filter(
      ({ isAsked, word }) =>
        word === 'unknown' ||
        word === 'Midpoint' ||
        word === 'Intersect' ||
        isAsked ||
        (word === 'pivot' && !isEquation),
    )
    .filter(({ word, all }) => !isEquation || all.length > 1 || word === 'unknown' || scene.role === 'sample')
    .map(({ all }) => all);
  // Any line through one point holds there, so that shows nothing.
  const met = common.filter(
    (spots, index) => !isEquation || scene.believed || (spots.length > 1 && scene.meetings[index]?.isSought),
  );
  const isLinear = links.every((link) => drawnBy(link, scene.letters).kind === 'line');
  const others =
    isPair ||
    (!isEquation &&
      isLinear &&
      !isLineAsked &&
      met.length === 0 &&
      scene.role !== 'sample' &&
      !isCenterSought(scene) &&
      !links.some(({ left, right }) => [left, right].some(isSquared)))
      ? pointsIn(scene)
      : [];
  const mayBeCenter = !isLineAsked && (isLinear || !isEquation) && isCenterSought(scene);
  return [...met, ...own, ...[...others, ...(mayBeCenter ? centers : [])].map((spot) => [spot])].filter(
    (spots) => spots.length > 0,
  );
}
