import {
  circleCircle,
  commonPoints,
  spacingOf,
  type Circle,
  type CircleCollision,
  type CommonPoints,
  type Spacing,
} from '../../geometry';
import type { Surd } from '../../math/surd';
import { offsetTo, surdPoint, type ExactPoint, type SurdPoint } from '../../math/surdPoint';
import { radiusField, surdPointField, type SceneOf } from '../../scene/fields';

export const fields = {
  center: surdPointField({ en: 'Center 1', zh: '圆心 1' }, [6, 6], { term: 'center' }),
  r: radiusField({ en: 'Radius 1', zh: '半径 1' }, 5),
  other: surdPointField({ en: 'Center 2', zh: '圆心 2' }, [12, 10], { term: 'shape' }),
  r2: radiusField({ en: 'Radius 2', zh: '半径 2' }, 3),
};

export type Scene = SceneOf<typeof fields>;

export interface Solution extends Spacing {
  readonly scene: Scene;
  readonly circles: readonly [Circle<Surd>, Circle<Surd>];
  readonly collision: CircleCollision<Surd>;
  /** From the first center to the second. */
  readonly offset: SurdPoint;
  readonly reachSquared: Surd;
  /** Missing where the centers coincide. */
  readonly common: CommonPoints<Surd> | undefined;
}

export type StepName = 'distance' | 'reach' | 'grow' | 'compare' | 'positions' | 'crossings' | 'discs';

/** A scene whose centers may be plain fractions. */
export type Pair<Point = ExactPoint> = Omit<Scene, 'center' | 'other'> & {
  readonly center: Point;
  readonly other: Point;
};

export const circlesOf = ({ center, r, other, r2 }: Pair): [Circle<Surd>, Circle<Surd>] => [
  { center: surdPoint(center), radiusSquared: r.square() },
  { center: surdPoint(other), radiusSquared: r2.square() },
];

export const collisionOf = (pair: Pair): CircleCollision<Surd> => circleCircle(...circlesOf(pair));

export function solve(scene: Scene): Solution {
  const circles = circlesOf(scene);
  return {
    scene,
    circles,
    collision: circleCircle(...circles),
    offset: offsetTo(scene.center, scene.other),
    ...spacingOf(...circles),
    reachSquared: scene.r.add(scene.r2).square(),
    common: commonPoints(...circles),
  };
}
