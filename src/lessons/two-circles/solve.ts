import {
  circleCircle,
  circleOf,
  commonPoints,
  type CircleCollision,
  type CommonPoints,
} from '../../geometry';
import { Surd } from '../../math/surd';
import { subtract, type Vector } from '../../math/vector';
import { pointField, radiusField, type SceneOf } from '../../scene/fields';

export const fields = {
  center: pointField({ en: 'Center 1', zh: '圆心 1' }, [6, 6], { term: 'center' }),
  r: radiusField({ en: 'Radius 1', zh: '半径 1' }, 5),
  other: pointField({ en: 'Center 2', zh: '圆心 2' }, [12, 10], { term: 'shape' }),
  r2: radiusField({ en: 'Radius 2', zh: '半径 2' }, 3),
};

export type Scene = SceneOf<typeof fields>;

export interface Solution {
  readonly scene: Scene;
  readonly collision: CircleCollision;
  /** From the first center to the second. */
  readonly offset: Vector;
  readonly distance: Surd;
  /** r₁ + r₂, the distance at which the circles touch from outside. */
  readonly reach: Surd;
  readonly reachSquared: Surd;
  /** |r₁ − r₂|, the distance at which they touch from inside. */
  readonly slack: Surd;
  /** Missing where the centers coincide. */
  readonly common: CommonPoints | undefined;
}

export type StepName = 'distance' | 'reach' | 'grow' | 'compare' | 'positions' | 'crossings' | 'discs';

export function collisionOf({ center, r, other, r2 }: Scene): CircleCollision {
  return circleCircle(circleOf(center, r), circleOf(other, r2));
}

export function solve(scene: Scene): Solution {
  const { center, r, other, r2 } = scene;
  const collision = collisionOf(scene);
  const reach = r.add(r2);
  return {
    scene,
    collision,
    offset: subtract(other, center),
    distance: Surd.sqrt(collision.distanceSquared),
    reach,
    reachSquared: reach.square(),
    slack: r.sub(r2).abs(),
    common: commonPoints(circleOf(center, r), circleOf(other, r2)),
  };
}
