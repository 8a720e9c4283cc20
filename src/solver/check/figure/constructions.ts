import {
  across,
  apart,
  asCut,
  commonChord,
  commonPoints,
  footOn,
  halfway,
  isAt,
  levelOf,
  pairsOf,
  slopeOf,
  through,
  type Path,
  type Round,
  type Spot,
  type Straight,
} from './plane';
import type { Scene } from './scene';
import { distinct, remembered } from './worth';

/** What any route through a problem may construct or measure. */
export interface Constructions {
  readonly circles: readonly Round[];
  /** The problem's lines, and the common chords. */
  readonly lines: readonly Straight[];
  readonly centers: readonly Spot[];
  /** The problem's points, and the centers. */
  readonly stated: readonly Spot[];
  /** The common points of each two paths that the problem brings together. */
  readonly common: readonly (readonly Spot[])[];
  readonly slopes: readonly (readonly number[])[];
  readonly distances: readonly number[];
  readonly lengths: readonly number[];
}

const once = (spots: readonly Spot[]): Spot[] =>
  spots.filter((spot, index) => spots.findIndex((other) => isAt(spot, other)) === index);

/** Through the points where the tangents from a point touch. */
function polar({ center, squared }: Round, p: Spot): Straight {
  const reach = squared / apart(center, p) ** 2;
  const [a, b] = [p.x - center.x, p.y - center.y];
  return across(a, b, { x: center.x + a * reach, y: center.y + b * reach });
}

export const each = <One, Other, Result>(
  ones: readonly One[],
  others: readonly Other[],
  make: (one: One, other: Other) => Result | readonly Result[],
): Result[] => ones.flatMap((one) => others.flatMap((other) => make(one, other)));

export const constructionsIn = remembered((scene: Scene): Constructions => {
  const paths = scene.paths.flatMap(({ all }) => all);
  const circles = paths
    .filter((path) => path.kind === 'circle')
    .filter(
      (c, index, all) => all.findIndex((d) => isAt(c.center, d.center) && c.squared === d.squared) === index,
    );
  // After a slip most circles are guesses at one and the same, and two guesses have no chord.
  const chords = pairsOf(scene.believed ? circles.slice(0, 4) : circles)
    .filter(([c, d]) => commonPoints(c, d).length > 0)
    .map(([c, d]) => commonChord(c, d));
  const lines = [...paths.filter((path) => path.kind === 'line'), ...chords];
  const centers = once(circles.map(({ center }) => center));
  const stated = once([...centers, ...scene.points.flatMap(({ all }) => all)]);
  const pairs = pairsOf(stated);
  const common = scene.believed?.common
    ? [scene.believed.common]
    : scene.meetings.map(({ paths: [one, other] }) => commonPoints(one, other));
  const joins = pairs.map(([p, q]) => through(p, q));
  const toLines = each(lines, stated, (line, p) => apart(p, footOn(line, p)));
  const radii = circles.map(({ squared }) => Math.sqrt(squared));
  const measured = scene.numbers
    .filter(({ word }) => word === 'Distance' || word === 'Chord')
    .map(({ value }) => value);
  const isMet = (spot: Spot): boolean =>
    scene.points.some(({ word, all }) => word === 'Intersect' && all.length > 1 && all.includes(spot));
  const distances = distinct([
    ...toLines,
    // From the center to a common point is the radius, which nobody calls d.
    ...pairs
      .filter((pair) => !(pair.some(isMet) && pair.some((spot) => centers.includes(spot))))
      .map(([p, q]) => apart(p, q)),
    ...scene.numbers.filter(({ word }) => word === 'Distance').map(({ value }) => value),
  ]).filter((distance, _, all) => distance > 1e-9 || all.length < 3 || toLines.length > 0);
  // Half a chord, or a tangent: the third side of a right triangle with a radius.
  const legs = each(radii, distances, (r, d) => Math.sqrt(Math.abs(r * r - d * d)));
  const gaps = each(radii, distances, (r, d) => [d + r, Math.abs(d - r)]);
  return {
    circles,
    lines,
    centers,
    stated,
    common,
    slopes: [
      ...scene.paths.map(({ all }) => all.flatMap((path) => (path.kind === 'line' ? slopeOf(path) : []))),
      ...distinct(
        [
          ...joins,
          ...chords,
          ...scene.paths.flatMap(({ all, value }) =>
            all.length === 1 && value.kind === 'line' ? value : [],
          ),
        ].flatMap((line) => [slopeOf(line), slopeOf({ ...line, a: line.b, b: -line.a })]),
      ).map((slope) => [slope]),
      ...scene.numbers.filter(({ word }) => word === 'Slope').map(({ value }) => [value]),
    ].filter((slopes) => slopes.length > 0),
    distances,
    lengths: distinct([
      ...measured,
      ...distances,
      ...radii,
      ...legs,
      ...gaps,
      ...[...legs, ...radii].map((half) => 2 * half),
    ]).filter((length) => length > 1e-6 || measured.includes(length)),
  };
});

/** The circles whose center a student may call (a, b): those that are sought, if any are. */
export function letteredCircles(scene: Scene): readonly Round[] {
  const sought = scene.paths.flatMap(({ value, word, isAsked }) =>
    value.kind === 'circle' && (isAsked || word === 'unknown') ? value : [],
  );
  return sought.length > 0 && !scene.believed ? sought : constructionsIn(scene).circles;
}

/** Every point that working may come by: midpoints, feet, mirror images, points of contact, nearest points. */
export const pointsIn = remembered((scene: Scene): Spot[] => {
  const { stated, common, circles, lines } = constructionsIn(scene);
  const feet = each(lines, stated, (line, p) => {
    const foot = footOn(line, p);
    return [foot, { x: 2 * foot.x - p.x, y: 2 * foot.y - p.y }];
  });
  const plain = [...stated, ...common.flat(), ...pairsOf(stated).map(([p, q]) => halfway(p, q)), ...feet];
  // A figure after a slip holds so many guesses that their crossings would excuse any point.
  if (scene.believed) return plain;
  return [
    ...plain,
    ...pairsOf([...lines, ...circles]).flatMap(([one, other]) => commonPoints(one, other)),
    ...each(circles, stated, (c, p) =>
      [polar(c, p), through(c.center, p)].flatMap((line) => commonPoints(line, c)),
    ),
    ...each(circles, lines, (c, line) => commonPoints(c, across(line.b, -line.a, c.center))),
  ];
});

/** Lines and circles that are not the problem's own, but help to solve it. */
export const aidsIn = remembered((scene: Scene): Path[] => {
  const { stated, circles, lines } = constructionsIn(scene);
  return [
    ...lines,
    ...pairsOf(stated).flatMap(([p, q]): Path[] => [
      through(p, q),
      across(q.x - p.x, q.y - p.y, halfway(p, q)),
      { kind: 'circle', center: halfway(p, q), squared: apart(p, q) ** 2 / 4 },
    ]),
    ...each(lines, stated, (line, p) => across(line.b, -line.a, p)),
    ...each(circles, stated, polar),
  ].filter((path) => Number.isFinite(levelOf(path)(0, 0)));
});

/** What is left of each meeting in one letter, when the line is put into the other equation. */
export function substitutionsIn({ meetings }: Scene, axis: 'x' | 'y'): ((t: number) => number)[] {
  return meetings.flatMap(({ paths }) => {
    const [line, path] = asCut(...paths) ?? [];
    if (!line || !path) return [];
    const [{ a, b, c }, at] = [line, levelOf(path)];
    return axis === 'x' ? (x: number) => at(x, -(a * x + c) / b) : (y: number) => at(-(b * y + c) / a, y);
  });
}
