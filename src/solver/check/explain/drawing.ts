import { nameTree } from '../../../algebra/read/statementTokens';
import { circleMark, dotMark, straightMark, type Mark } from '../../../derivation/marks';
import { constructionsIn } from '../figure/constructions';
import { solved, type Solved } from '../figure/parts';
import { across, levelOf, pointsOn, type Path } from '../figure/plane';
import type { Scene } from '../figure/scene';
import { realNear } from '../figure/solving';
import { isNear, worth } from '../figure/worth';
import { drawnBy } from '../judge/declared';
import { senseOf } from '../judge/meanings';
import { setOf } from '../judge/sets';
import { hasBothAxes, isAxis, isEquality, lettersOf, linksOf, type Claim, type Link } from '../read/claim';

function marksOf(path: Path): Mark[] {
  if (path.kind === 'circle')
    return path.squared > 0 ? [circleMark(path.center, Math.sqrt(path.squared))] : [];
  if (path.kind === 'curve') return [];
  return [straightMark({ a: realNear(path.a), b: realNear(path.b), c: realNear(path.c) })];
}

/** The problem's named objects, for a page that has no figure of it. */
export function trueFigure(problemText: string): Mark[] {
  const { points = [], paths = [] } = solved(problemText).parts[0]?.scenes[0] ?? {};
  return [
    ...paths.flatMap(({ name, value }) => (name ? marksOf(value) : [])),
    ...points.flatMap(({ name, value }) => (name ? dotMark(value, { label: nameTree(name) }) : [])),
  ];
}

/** What the claim would put in the figure. */
export function drawingOf(claim: Claim, scene: Scene, { parts }: Solved): Mark[] {
  const { circles, stated, centers } = constructionsIn(scene);
  const [x, y] = claim.kind === 'point' ? (claim.forms.at(-1) ?? []) : [];
  if (x && y)
    return [{ x: worth(x), y: worth(y) }]
      .filter((at) => Number.isFinite(at.x + at.y))
      .map((at) => dotMark(at));
  const links = linksOf(claim).filter(isEquality);
  const last = links.at(-1);
  const [letter = '', other] = lettersOf(links);
  if (!last || claim.kind !== 'relation') return [];
  if (hasBothAxes(last)) return lettersOf([last]).length === 2 ? marksOf(drawnBy(last, {})) : [];
  const values = other
    ? []
    : (setOf(
        claim.options.map((option) => [
          { ...(option[0] as Link), right: option.at(-1)?.right ?? last.right },
        ]),
        letter,
      )?.ends ?? []);
  const others = stated.filter((spot) => !centers.includes(spot));
  return values.flatMap((value): Mark[] => {
    if (isAxis(letter))
      return marksOf(letter === 'x' ? across(1, 0, { x: value, y: 0 }) : across(0, 1, { x: 0, y: value }));
    if (letter in scene.letters) {
      const moved = parts[0]?.at({ [letter]: realNear(value) }).paths ?? [];
      const isOwn = (path: Path): boolean =>
        scene.paths.some(({ value: one }) => pointsOn(one).every((p) => isNear(levelOf(path)(p.x, p.y), 0)));
      return moved
        .filter(({ name, value: path }) => name && !isOwn(path))
        .flatMap(({ value: path }) => marksOf(path));
    }
    if (senseOf(letter) === 'slope')
      return others.slice(0, 1).flatMap((spot) => marksOf(across(value, -1, spot)));
    const isReach = value > 0 && ['radius', 'distance'].includes(senseOf(letter) ?? '');
    return isReach ? circles.slice(0, 1).map(({ center }) => circleMark(center, value)) : [];
  });
}
