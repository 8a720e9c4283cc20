import { circlePolynomial, type EquationReading } from '../../algebra';
import type { Polynomial } from '../../algebra/polynomial';
import {
  bisectorOf,
  circleThrough,
  dropPerpendicular,
  tidyLine,
  type CircleThrough,
  type Line,
  type Perpendicular,
} from '../../geometry';
import { decimalPlaces } from '../../math/fraction';
import { rootOf, type Root } from '../../math/root';
import type { Surd } from '../../math/surd';
import { offsetTo, squaredLength, surdPoint, type ExactPoint, type SurdPoint } from '../../math/surdPoint';
import type { Vector } from '../../math/vector';
import { writerOf, type Writer } from '../../notation/old/styled';
import { choiceField, equationField, pointField, type SceneOf } from '../../scene/fields';

export const fields = {
  given: choiceField({ en: 'Given', zh: '已知' }, 'three', {
    three: { en: 'three points', zh: '圆上三点' },
    diameter: { en: 'a diameter’s ends', zh: '直径的端点' },
    point: { en: 'center and a point', zh: '圆心和圆上一点' },
    tangent: { en: 'center and a tangent', zh: '圆心和一条切线' },
  }),
  center: pointField({ en: 'Center', zh: '圆心' }, [1, -1], {
    term: 'center',
    shownFor: ['given', 'point', 'tangent'],
  }),
  p: pointField({ en: 'P', zh: 'P' }, [-3, 2], {
    term: 'point',
    shownFor: ['given', 'three', 'diameter', 'point'],
  }),
  q: pointField({ en: 'Q', zh: 'Q' }, [1, 4], { term: 'point', shownFor: ['given', 'three', 'diameter'] }),
  third: pointField({ en: 'R', zh: 'R' }, [6, -1], { term: 'point', shownFor: ['given', 'three'] }),
  line: equationField({ en: 'Tangent', zh: '切线' }, '3x + 4y = 19', {
    accepts: 'line',
    shownFor: ['given', 'tangent'],
  }),
};

export type Scene = SceneOf<typeof fields>;

export interface Found {
  readonly center: SurdPoint;
  /** A point of the circle, and the way to it from the center. */
  readonly rim: SurdPoint;
  readonly gap: SurdPoint;
  /** Zero where what is given shrinks the circle to a point. */
  readonly radiusSquared: Surd;
  readonly radius: Root;
  /** x² + y² + Dx + Ey + F */
  readonly general: Polynomial;
}

export interface Tangent extends Perpendicular {
  readonly typed: EquationReading;
  readonly line: Line;
}

interface Known {
  readonly scene: Scene;
  readonly write: Writer;
  /** The points that this kind of problem gives. */
  readonly points: readonly Vector[];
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
function circleFrom(center: ExactPoint, rim: ExactPoint): Found {
  const gap = offsetTo(center, rim);
  const radiusSquared = squaredLength(gap);
  return {
    center: surdPoint(center),
    rim: surdPoint(rim),
    gap,
    radiusSquared,
    radius: rootOf(radiusSquared),
    general: circlePolynomial(center, radiusSquared),
  };
}

function knownOf(scene: Scene, ...points: Vector[]): Known {
  const places = points.flatMap(({ x, y }) => [decimalPlaces(x), decimalPlaces(y)]);
  const hasDecimals = places.some((count) => count > 0) && places.every(Number.isFinite);
  return { scene, points, write: writerOf(hasDecimals ? 'decimal' : 'fraction') };
}

export function solve(scene: Scene): Solution {
  const { given, center, p, q, third } = scene;
  switch (given) {
    case 'three': {
      const through = circleThrough(p, q, third);
      return {
        ...knownOf(scene, p, q, third),
        given,
        through,
        found: through.center && circleFrom(through.center, p),
      };
    }
    case 'diameter':
      return { ...knownOf(scene, p, q), given, found: circleFrom(bisectorOf(p, q).midpoint, p) };
    case 'point':
      return { ...knownOf(scene, center, p), given, found: circleFrom(center, p) };
    case 'tangent': {
      const typed = scene.line;
      const line = tidyLine(typed);
      const tangent = { ...dropPerpendicular(center, line), typed, line };
      const found = { ...circleFrom(center, tangent.foot), radius: tangent.distance };
      return { ...knownOf(scene, center), given, tangent, found };
    }
  }
}

/** The circle, where there is exactly one. */
export const circleIn = ({ found }: Solution): Found | undefined =>
  found?.radiusSquared.sign() === 1 ? found : undefined;
