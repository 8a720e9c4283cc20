import type { EquationReading } from '../../algebra';
import {
  midpointOf,
  circleThrough,
  dropPerpendicular,
  tidyLine,
  type CircleThrough,
  type Line,
  type Perpendicular,
} from '../../geometry';
import { decimalPlaces } from '../../math/fraction';
import type { Real } from '../../math/real';
import { squareRoot } from '../../math/root';
import { offsetTo, squaredLength, type RealPoint, type SurdPoint } from '../../math/surdPoint';
import { bearing, polar, type FloatPoint } from '../../math/vector';
import { DECIMALS, FRACTIONS, type Style } from '../../notation/style';
import { choiceField, surdPointField, type SceneOf } from '../../scene/fields';
import { equationField } from '../../scene/equationField';

export const fields = {
  given: choiceField({ en: 'Given', zh: '已知' }, 'three', {
    three: { en: 'three points', zh: '圆上三点' },
    diameter: { en: 'a diameter’s ends', zh: '直径的端点' },
    point: { en: 'center and a point', zh: '圆心和圆上一点' },
    tangent: { en: 'center and a tangent', zh: '圆心和一条切线' },
  }),
  center: surdPointField({ en: 'Center', zh: '圆心' }, [1, -1], {
    term: 'center',
    shownFor: ['given', 'point', 'tangent'],
  }),
  p: surdPointField({ en: 'P', zh: 'P' }, [-3, 2], {
    term: 'point',
    shownFor: ['given', 'three', 'diameter', 'point'],
  }),
  q: surdPointField({ en: 'Q', zh: 'Q' }, [1, 4], {
    term: 'point',
    shownFor: ['given', 'three', 'diameter'],
  }),
  third: surdPointField({ en: 'R', zh: 'R' }, [6, -1], { term: 'point', shownFor: ['given', 'three'] }),
  line: equationField({ en: 'Tangent', zh: '切线' }, '3x + 4y = 19', {
    accepts: 'line',
    shownFor: ['given', 'tangent'],
  }),
};

export type Scene = SceneOf<typeof fields>;

export interface Found {
  readonly center: RealPoint;
  /** A point of the circle, and the way to it from the center. */
  readonly rim: RealPoint;
  readonly gap: RealPoint;
  /** Zero where what is given shrinks the circle to a point. */
  readonly radiusSquared: Real;
  readonly radius: Real;
}

export interface Tangent extends Perpendicular {
  readonly typed: EquationReading;
  readonly line: Line;
}

interface Known {
  readonly scene: Scene;
  readonly style: Style;
  /** The points that this kind of problem gives. */
  readonly points: readonly SurdPoint[];
}

export type FromThree = Known & {
  readonly given: 'three';
  readonly through: CircleThrough;
  readonly found?: Found;
};
export type FromTwo = Known & { readonly given: 'diameter' | 'point'; readonly found: Found };
export type FromTangent = Known & {
  readonly given: 'tangent';
  readonly tangent: Tangent;
  readonly found: Found;
};
export type Solution = FromThree | FromTwo | FromTangent;

export type StepName =
  | 'bisector'
  | 'second-bisector'
  | 'center'
  | 'gaps'
  | 'perpendicular'
  | 'radius'
  | 'equation'
  | 'system'
  | 'right-angle'
  | 'check'
  | 'touch';

/** Every kind of problem comes down to a center and one point of the circle. */
function circleFrom(center: RealPoint, rim: RealPoint): Found {
  const gap = offsetTo(center, rim);
  const radiusSquared = squaredLength(gap);
  return { center, rim, gap, radiusSquared, radius: squareRoot(radiusSquared) };
}

function knownOf(scene: Scene, ...points: SurdPoint[]): Known {
  const places = points
    .flatMap(({ x, y }) => [x, y])
    .map(({ rational }) => (rational ? decimalPlaces(rational) : 0));
  const hasDecimals = places.some((count) => count > 0) && places.every(Number.isFinite);
  return { scene, points, style: hasDecimals ? DECIMALS : FRACTIONS };
}

export function solve(scene: Scene): Solution {
  const { given, center, p, q, third } = scene;
  switch (given) {
    case 'three': {
      const through = circleThrough<Real>(p, q, third);
      return {
        ...knownOf(scene, p, q, third),
        given,
        through,
        found: through.center && circleFrom(through.center, p),
      };
    }
    case 'diameter':
      return { ...knownOf(scene, p, q), given, found: circleFrom(midpointOf<Real>(p, q), p) };
    case 'point':
      return { ...knownOf(scene, center, p), given, found: circleFrom(center, p) };
    case 'tangent': {
      const typed = scene.line;
      const line = tidyLine(typed);
      const tangent = { ...dropPerpendicular(center, line), typed, line };
      const found = { ...circleFrom(center, tangent.foot), radius: tangent.distance.value };
      return { ...knownOf(scene, center), given, tangent, found };
    }
  }
}

/** The circle, where there is exactly one. */
export const circleIn = ({ found }: Solution): Found | undefined =>
  found?.radiusSquared.sign() === 1 ? found : undefined;

/** A third point of the circle on a diameter, from which both ends are seen. */
export const viewerOf = ({ center, radius, rim }: Found): FloatPoint =>
  polar(center, Number(radius), bearing(rim, center) + 1.1);
