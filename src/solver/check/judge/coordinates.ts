import { aidsIn, constructionsIn, pointsIn, substitutionsIn } from '../figure/constructions';
import { ANYWHERE, areInProportion, levelOf, pointsOn, type Path, type Spot } from '../figure/plane';
import { floatPath, type Entry, type Scene } from '../figure/scene';
import { gapOf, isTrue, type Values } from '../figure/worth';
import { isAxis, isEquality, lettersOf, settledBy, type Link, type Option } from '../read/claim';
import { drawnBy } from './declared';

// x and y are either free, in the equation of a path, or the coordinates of a point that is sought.

export function isEquationOf(link: Link, values: Values, path: Path, entry?: Entry<Path>): boolean {
  const side = entry?.thing?.kind === 'circle' && entry.thing.side && floatPath(entry.thing.side);
  let count = 0;
  for (const spot of pointsOn(path)) {
    const holds = isTrue(link, { ...values, ...spot });
    if (holds === false && !(side && levelOf(side)(spot.x, spot.y) < 0)) return false;
    if (holds) count++;
  }
  return count > 1;
}

export function isIdentity(link: Link, values: Values): boolean {
  const truths = ANYWHERE.map((spot) => isTrue(link, { ...values, ...spot }));
  return truths.includes(true) && !truths.includes(false);
}

const isSought = ({ meetings }: Scene): boolean => meetings.some((meeting) => meeting.isSought);

/** How an equation in x or y is true with them left free. An aid is no object of the problem's own. */
export function howFree(link: Link, values: Values, scene: Scene): 'own' | 'aid' | undefined {
  if (!isEquality(link)) return undefined;
  const isOwn = scene.paths.some((entry) => entry.all.some((path) => isEquationOf(link, values, path, entry)));
  if (isOwn || isIdentity(link, values)) return 'own';
  const [axis, other] = lettersOf([link]).filter(isAxis) as ('x' | 'y')[];
  if (axis && !other) {
    const gap = (t: number): number => gapOf(link)({ ...values, [axis]: t });
    const places = ANYWHERE.map(({ x }) => x);
    if (substitutionsIn(scene, axis).some((left) => areInProportion(gap, left, places))) return 'own';
    if (isSought(scene)) return undefined;
  }
  return aidsIn(scene).some((path) => isEquationOf(link, values, path)) ? 'aid' : undefined;
}

/** The points that x and y may be the coordinates of. */
export function placesFor(options: readonly Option[], scene: Scene): (readonly Spot[])[] {
  const { common, centers } = constructionsIn(scene);
  const links = options.flat();
  const isLineAsked = scene.paths.some(({ isAsked, value }) => isAsked && value.kind === 'line');
  const isEquation = links.some((link) => lettersOf([link]).filter(isAxis).length > 1);
  const isPair = options.every((option) => settledBy(option).filter(({ name = '' }) => isAxis(name)).length > 1);
  const own = scene.points
    .filter(({ isAsked, word }) => word === 'unknown' || word === 'Midpoint' || word === 'Intersect' || isAsked)
    .filter(({ word }) => !isEquation || word !== 'Center')
    .map(({ all }) => all);
  const met = common.filter((_, index) => !isEquation || scene.believed || scene.meetings[index]?.isSought);
  const isLinear = links.every((link) => drawnBy(link, scene.letters).kind === 'line');
  const others = isPair || (!isEquation && !isLineAsked && met.length === 0) ? pointsIn(scene) : [];
  // The center of a circle that is sought is often found as (x, y).
  const isCenterSought = !isLineAsked && !isSought(scene) && (isLinear || !isEquation) && scene.paths.some(({ isAsked }) => isAsked);
  return [...met, ...own, ...[...others, ...(isCenterSought ? centers : [])].map((spot) => [spot])].filter((spots) => spots.length > 0);
}
