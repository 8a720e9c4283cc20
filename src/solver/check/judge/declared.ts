import { aidsIn, constructionsIn, letteredCircles } from '../figure/constructions';
import { pathOf, pointsOn, type Path } from '../figure/plane';
import type { Scene } from '../figure/scene';
import { fit } from '../figure/solving';
import { gapOf, isNear, remembered, worth, type Values } from '../figure/worth';
import {
  hasAxis,
  isAxis,
  isEquality,
  lettersIn,
  lettersOf,
  linksOf,
  type Claim,
  type Link,
  type Pair,
  type PointClaim,
} from '../read/claim';
import type { Reading } from './meanings';

// “Let the center be (t, 2t)” and y − 2 = k(x − 4) say what their letters are: whatever makes them part of the figure.

export const ownLetters = (letters: readonly string[], scene: Scene): string[] =>
  letters.filter((letter) => !isAxis(letter) && !(letter in scene.letters) && !letter.startsWith('#'));

export const drawnBy = (link: Link, values: Values): Path =>
  pathOf((x, y) => gapOf(link)({ ...values, x, y }));

function fits(letters: readonly string[], errors: (values: Values) => number[]): Values[] {
  const first = fit(letters, errors) ?? fit(letters, errors, 1);
  return first ? [first] : [];
}

const ofPoint = remembered(({ name, forms }: PointClaim) =>
  remembered((scene: Scene): Reading[] => {
    const pair = forms.find((one) => lettersIn(...one).length > 0) as Pair;
    const named = scene.believed ? [] : scene.points.filter((entry) => name && entry.name === name);
    const letters = ownLetters(lettersIn(...pair), scene);
    const { stated, common } = constructionsIn(scene);
    const spots = named.length > 0 ? named.flatMap(({ all }) => all) : [...stated, ...common.flat()];
    return (letters.length > 0 ? spots : []).map((spot) =>
      fits(letters, (values) =>
        [spot.x, spot.y].map(
          (value, at) => worth(pair[at as 0 | 1], { ...scene.letters, ...values }) - value,
        ),
      ),
    );
  }),
);

const ofLink = remembered((link: Link) =>
  remembered((scene: Scene): Reading[] => {
    const letters = ownLetters(lettersOf([link]), scene);
    if (letters.length === 0 || letters.length > 4 || letters.some((letter) => /^[xy]/.test(letter)))
      return [];
    const anyhow = Object.fromEntries(letters.map((letter, at) => [letter, 1.37 + at * 0.59]));
    const { kind } = drawnBy(link, { ...scene.letters, ...anyhow });
    const onto = (path: Path): Values[] =>
      path.kind === kind && kind !== 'curve'
        ? fits(letters, (values) =>
            pointsOn(path)
              .slice(0, 4)
              .map((spot) => gapOf(link)({ ...scene.letters, ...values, ...spot })),
          )
            .map((values) => (values.r === undefined ? values : { ...values, r: Math.abs(values.r) }))
            .filter(({ r }) => r === undefined || path.kind !== 'circle' || isNear(r * r, path.squared))
            // With every letter 0, ax + by + c = 0 is true of anything.
            .filter((values) => !isNear(gapOf(link)({ ...scene.letters, ...values, x: 17.3, y: -23.9 }), 0))
        : [];
    const isStandard = kind === 'circle' && letters.length > 1;
    const own = (
      isStandard ? letteredCircles(scene).map((circle) => [circle]) : scene.paths.map(({ all }) => all)
    ).map((paths) => paths.flatMap(onto));
    return own.some((reading) => reading.length > 0) ? own : aidsIn(scene).map(onto);
  }),
);

/** The readings that these claims give to a letter. */
export function declaredIn(claims: readonly Claim[], letter: string, scene: Scene): Reading[] {
  const points = claims.filter((claim) => claim.kind === 'point');
  const links = claims.flatMap(linksOf).filter((link) => isEquality(link) && hasAxis(link));
  return [
    ...points
      .filter(({ forms }) => lettersIn(...forms.flat()).includes(letter))
      .slice(0, 3)
      .flatMap((point) => ofPoint(point)(scene)),
    ...links
      .filter((link) => lettersOf([link]).includes(letter))
      .slice(0, 3)
      .flatMap((link) => ofLink(link)(scene)),
  ].filter((reading) => reading.length > 0);
}
