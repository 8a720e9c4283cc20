import type { Polynomial } from '../../../algebra/polynomial';
import type { Mistake } from '../../../derivation/ask';
import type { RealLine } from '../../../geometry';
import type { Real, RealLike } from '../../../math/real';
import type { RealPoint } from '../../../math/surdPoint';
import {
  centerMistakes,
  equationMistakes,
  leadingTo,
  radiusMistakes,
} from '../../../methods/mistakes/circleMistakes';
import {
  expandingMistakes,
  readCenterMistakes,
  readRadiusMistakes,
  standardFormMistakes,
} from '../../../methods/mistakes/completingMistakes';
import { lengthFrom, squaringMistakes } from '../../../methods/mistakes/distanceMistakes';
import {
  chordMistakes,
  distanceToLineMistakes,
  perpendicularSlopeMistakes,
  tangentAtMistakes,
  tangentFromMistakes,
  tangentLengthMistakes,
} from '../../../methods/mistakes/lineMistakes';
import { letter } from '../../../notation/math';
import { readOff } from '../../model/equations';
import { constructionsIn, each } from '../figure/constructions';
import {
  apart,
  footOn,
  pairsOf,
  pathOf,
  slopeOf,
  through,
  type Path,
  type Round,
  type Spot,
} from '../figure/plane';
import type { Scene } from '../figure/scene';
import { realNear } from '../figure/solving';
import { isTrue, isWrittenFor } from '../figure/worth';
import { isEquationOf } from '../judge/coordinates';
import { senseOf } from '../judge/meanings';
import type { Judged } from '../progress';
import {
  hasAxis,
  hasSquaredBracket,
  isEquality,
  linksOf,
  subjectOf,
  type Claim,
  type Link,
} from '../read/claim';

// Holds a wrong line against the mistakes that the methods and Practice know.

export type Slip = Pick<Mistake, 'name' | 'says'>;

const exactly = ({ x, y }: Spot): RealPoint => ({ x: realNear(x), y: realNear(y) });
const exactCircle = ({ center, squared }: Round): { center: RealPoint; radiusSquared: Real } => ({
  center: exactly(center),
  radiusSquared: realNear(squared),
});

/** Each circle, and where it is given multiplied out, the coefficient of its x². */
function circlesIn({ paths }: Scene): { circle: ReturnType<typeof exactCircle>; leading?: RealLike }[] {
  return paths.flatMap(({ value, thing }) => {
    if (value.kind !== 'circle') return [];
    const isGeneral = thing?.typed && thing.tree && !hasSquaredBracket(thing.tree);
    return {
      circle: exactCircle(value),
      leading: isGeneral && thing.typed ? readOff(thing.typed).of(2, 0).real : undefined,
    };
  });
}

const drawn = (polynomial: Polynomial): Path =>
  pathOf((x, y) =>
    polynomial.reduce((sum, term) => sum + Number(term.coefficient) * x ** term.xPower * y ** term.yPower, 0),
  );

function tangentMistakes({ paths }: Scene): Mistake<Path>[] {
  const mistakes = paths.flatMap(({ word, thing, all }): Mistake<RealLine>[] => {
    const [from, round] = thing?.from ?? [];
    const [point, circle] = [
      from?.kind === 'point' && from,
      paths.find((entry) => entry.thing === round)?.value,
    ];
    if (word !== 'Tangent' || !point || !point.x.real || !point.y.real || circle?.kind !== 'circle')
      return [];
    const [at, name] = [{ x: point.x.real, y: point.y.real }, letter(point.name ?? 'P')];
    return all.length > 1
      ? tangentFromMistakes(exactCircle(circle), at, name)
      : tangentAtMistakes(exactly(circle.center), at, name);
  });
  return leadingTo(mistakes, ({ a, b, c }) => ({ kind: 'line', a: Number(a), b: Number(b), c: Number(c) }));
}

function pathMistakes(link: Link, scene: Scene): Mistake<Path>[] {
  const isStandard = [link.left, link.right].some(hasSquaredBracket);
  const ofCircles = circlesIn(scene).flatMap(({ circle, leading }) => {
    if (leading) return isStandard ? standardFormMistakes(circle, leading) : [];
    return isStandard ? equationMistakes(circle) : expandingMistakes(circle);
  });
  return [...leadingTo(ofCircles, drawn), ...tangentMistakes(scene)];
}

function numberMistakes(sense: string | undefined, scene: Scene, isWorkedOut: boolean): Mistake<RealLike>[] {
  const { stated, centers, lines, circles } = constructionsIn(scene);
  const between = leadingTo(
    pairsOf(stated).flatMap(([p, q]) => squaringMistakes(exactly(p), exactly(q))),
    lengthFrom,
  );
  if (sense === 'radius') {
    const own = circlesIn(scene).flatMap(({ circle, leading }) =>
      leading ? readRadiusMistakes(circle, leading) : radiusMistakes(circle),
    );
    return isWorkedOut ? [...between, ...own] : [...own, ...between];
  }
  if (sense === 'slope') {
    const slopes = each(centers, stated, (center, spot) => slopeOf(through(center, spot)));
    return slopes
      .filter((slope) => Math.abs(slope) > 1e-9)
      .flatMap((slope) => perpendicularSlopeMistakes(realNear(slope)));
  }
  if (!['distance', 'length', 'chord', 'answer'].includes(sense ?? '')) return [];
  const toLines = each(centers, lines, (center, { a, b, c }) =>
    distanceToLineMistakes(exactly(center), { a: realNear(a), b: realNear(b), c: realNear(c) }),
  );
  const chords = each(circles, lines, ({ center, squared }, line) =>
    chordMistakes(realNear(squared), realNear(apart(center, footOn(line, center)) ** 2)),
  );
  const isTangent = scene.paths.some(({ word, all }) => word === 'Tangent' && all.length > 1);
  const tangents = each(isTangent ? circles : [], stated, ({ center, squared }, spot) =>
    apart(center, spot) ** 2 > squared
      ? tangentLengthMistakes(realNear(squared), realNear(apart(center, spot) ** 2), letter('P'), letter('T'))
      : [],
  );
  return [...chords, ...leadingTo(toLines, lengthFrom), ...between, ...tangents];
}

const NEGATIVE_RADIUS: Slip = {
  name: 'negative-length',
  says: {
    en: 'A length is never negative: take only the positive root.',
    zh: '长度不会是负数，只取正的平方根。',
  },
};

export function knownSlip(claim: Claim, scene: Scene): Slip | undefined {
  const links = linksOf(claim);
  const [first] = links;
  if (claim.kind === 'point') {
    const [x, y] = claim.forms.at(-1) ?? [];
    const isCenter =
      claim.senses.includes('center') ||
      claim.name === 'C' ||
      scene.points.some(({ isAsked, word }) => isAsked && word === 'Center');
    return (isCenter ? circlesIn(scene) : [])
      .flatMap(({ circle, leading }) =>
        leading ? readCenterMistakes(circle, leading) : centerMistakes(circle.center),
      )
      .find(
        ({ gives }) =>
          x && y && gives && isWrittenFor(x, Number(gives.x)) && isWrittenFor(y, Number(gives.y)),
      );
  }
  if (!first || !links.every(isEquality)) return undefined;
  if (hasAxis(first)) {
    const link = links.at(-1) ?? first;
    return pathMistakes(link, scene).find(({ gives }) => gives && isEquationOf(link, scene.letters, gives));
  }
  const subject = subjectOf(links) ?? '';
  const sense = subject in scene.letters ? undefined : senseOf(subject);
  const is = (value: number): boolean => isTrue(first, { [subject]: value }) === true;
  const { circles } = constructionsIn(scene);
  if (
    sense === 'radius' &&
    circles.some(({ squared }) => links.some((link) => isWrittenFor(link.right, -Math.sqrt(squared))))
  )
    return NEGATIVE_RADIUS;
  return numberMistakes(sense, scene, hasSquaredBracket(first.right)).find(
    ({ gives }) => gives !== undefined && is(Number(gives)),
  );
}

/** The radius is a true line of the figure, but given for the tangent it is a slip. */
export function isMisplacedAid({ claim, verdict }: Judged): boolean {
  const scene = verdict.kept?.[0]?.scene;
  const link = linksOf(claim).at(-1);
  if (!scene || !link || claim.senses.some((sense) => sense === 'construction' || sense === 'radius'))
    return false;
  return tangentMistakes(scene).some(({ gives }) => gives && isEquationOf(link, scene.letters, gives));
}
