import { constructionsIn } from '../figure/constructions';
import { ANYWHERE, areInProportion, isAt, quadraticOf, slopeOf } from '../figure/plane';
import type { Scene } from '../figure/scene';
import { coefficientsOf } from '../figure/solving';
import { gapOf, isNear, isTrue, worth } from '../figure/worth';
import {
  hasSquaredBracket,
  isAxis,
  isEquality,
  lettersOf,
  linksOf,
  type Link,
  type Option,
} from '../read/claim';
import { isCenterSought, isIdentity } from './coordinates';
import { drawnBy } from './declared';
import type { Context } from './meanings';

// What a student meant a line to be, judged from the figure and from their lines before it.

export const isOnlyIn = (link: Link, letter?: string): boolean => lettersOf([link]).join() === letter;

/** Whether a value solves one of the student's own equations in that letter. An identity is no such equation. */
export function isOwnRoot(letter: string, value: number, { earlier }: Context): boolean {
  return earlier
    .flatMap(linksOf)
    .filter((link) => isOnlyIn(link, letter))
    .map((link): Link => ({ ...link, sign: '=' }))
    .some(
      (link) => isTrue(link, { [letter]: value }) && !isNear(gapOf(link)({ [letter]: value + 0.0137 }), 0),
    );
}

/** Whether an equation in x or y that is true of nothing known was surely meant to be. */
export function isMeantFor(link: Link, scene: Scene, { part, earlier }: Context): boolean {
  if (!isEquality(link)) return false;
  const letters = lettersOf([link]);
  const [axis = 'x', other] = letters.filter(isAxis);
  const { stated, circles, lines } = constructionsIn(scene);
  const path = drawnBy(link, scene.letters);
  const asked = scene.paths.filter(({ isAsked, value }) => isAsked && value.kind === 'line');
  if (!other && letters.some((letter) => /^[xy]./.test(letter))) return true;
  if (!other) {
    // The vertical line through a point is tried apart, and may well fail.
    const mayBeTrial = scene.paths.some(
      ({ word, all }) => word === 'unknown' || (word === 'Tangent' && all.length > 1),
    );
    if (mayBeTrial && axis === 'x' && stated.some((spot) => isTrue(link, { ...spot }))) return false;
    const isSquare = (side: Link['left']): boolean =>
      !isNear(quadraticOf((t) => worth(side, { [axis]: t }))?.[0] ?? 0, 0);
    const isRewriting = isSquare(link.left) && isSquare(link.right);
    return (
      isRewriting ||
      isCenterSought(scene) ||
      asked.length > 0 ||
      (scene.meetings.length > 0 &&
        !(path.kind === 'line' && isNear(path.c, 0) && !scene.meetings.some(({ isSought }) => isSought)))
    );
  }
  // An extreme is often found with a line or a circle of the student's own.
  const movers = scene.points.filter(({ word }) => word === 'unknown').length;
  const isExtreme = !!part.spread && !part.spread.letter && letters.length === 2 && movers > 0;
  const goesOn = linksOf(earlier.at(-1) ?? { kind: 'unread', senses: [] }).some(
    (one) => lettersOf([one]).sort().join() === 'x,y' && drawnBy(one, scene.letters).kind === path.kind,
  );
  if (!isExtreme || goesOn) return true;
  // Two moving points bring circles of their own, such as the path of their midpoint.
  return path.kind === 'circle'
    ? movers === 1 &&
        circles.some(({ center, squared }) => isNear(squared, path.squared) || isAt(center, path.center))
    : path.kind === 'line' && lines.some((line) => isNear(slopeOf(line), -slopeOf(path)));
}

/** One quadratic straight after another in the same letter is the same one, even if only one root matters. */
export function changesQuadratic([option = [], more]: readonly Option[], { earlier }: Context): boolean {
  const [link, before] = [option.at(-1), earlier.slice(-1).flatMap(linksOf).at(-1)];
  const [letter = '', other] = lettersOf(option);
  if (more || other || !link || !before || !isOnlyIn(before, letter) || ![link, before].every(isEquality))
    return false;
  const gaps = [link, before].map((one) => (t: number) => gapOf(one)({ [letter]: t })) as [
    (t: number) => number,
    (t: number) => number,
  ];
  return (
    [link, before].every((one) => coefficientsOf(one, letter, {})) &&
    !areInProportion(
      ...gaps,
      ANYWHERE.map(({ x }) => x),
    )
  );
}

/** x² − 6x + 8 = (x − 3)² has a root, but it was meant to hold for every x. */
export function isMiscompleted(link: Link, scene: Scene): boolean {
  const [axis = '', other] = lettersOf([link]);
  if (
    other ||
    !isAxis(axis) ||
    !isEquality(link) ||
    constructionsIn(scene).circles.length !== 1 ||
    isCenterSought(scene)
  )
    return false;
  const [[a = 0, b = 0] = [], [same = 0] = []] = [link.left, link.right]
    .sort((one, two) => Number(hasSquaredBracket(one)) - Number(hasSquaredBracket(two)))
    .map((side) => quadraticOf((t) => worth(side, { [axis]: t })));
  return (
    hasSquaredBracket(link.left) !== hasSquaredBracket(link.right) &&
    !isNear(a * b, 0) &&
    isNear(a, same) &&
    !isIdentity(link, {})
  );
}
