import { circleOf, circlePoint, wholeOffsets, type Collision } from '../../geometry';
import type { Fraction } from '../../math/fraction';
import { Surd } from '../../math/surd';
import {
  add,
  lengthSquared,
  samePoint,
  scale,
  subtract,
  type FloatPoint,
  type Vector,
} from '../../math/vector';
import { rounded } from '../../notation/old/rounding';
import { pointField, pointsField, radiusField, type SceneOf } from '../../scene/fields';

export const fields = {
  center: pointField({ en: 'Pole', zh: '旗杆' }, [-2, 1], { term: 'center' }),
  r: radiusField({ en: 'Rope', zh: '绳长' }, 5),
  // A direction, so that the dog is on the circle by construction, wherever the pole and however long the rope.
  dog: pointField({ en: 'Dog’s direction', zh: '小狗的方向' }, [3, 4], { term: 'point', nonzero: true }),
  bone: pointField({ en: 'Bone', zh: '骨头' }, [2, -3], { term: 'shape' }),
  found: pointsField({ en: 'Exact points found', zh: '已找到的整点' }, [[3, 4]], {
    hidden: true,
    // The longest ropes have up to 128 exact points.
    count: { min: 0, max: 160 },
    item: (number) => ({ en: `Point ${number}`, zh: `第 ${number} 个点` }),
  }),
};

export type Scene = SceneOf<typeof fields>;

export interface Dog {
  /** For drawing. */
  readonly at: FloatPoint;
  /** (x − a, y − b) and (x, y), as they are printed: exact where `isExact`, else to two places. */
  readonly legs: Vector;
  readonly position: Vector;
  readonly isExact: boolean;
}

export interface Solution {
  readonly scene: Scene;
  readonly radiusSquared: Fraction;
  readonly dog: Dog;
  /** Whole-number legs that land exactly on the circle, and those of them that the dog has visited. */
  readonly wholeLegs: readonly Vector[];
  readonly found: readonly Vector[];
  readonly bone: Collision & { readonly legs: Vector };
}

export type StepName = 'rope' | 'legs' | 'pythagoras' | 'equation' | 'numbers' | 'test';

function placeDog({ center, dog }: Scene, radiusSquared: Fraction): Dog {
  const stretch = Surd.sqrt(radiusSquared.div(lengthSquared(dog)));
  const [x, y] = [Number(stretch) * Number(dog.x), Number(stretch) * Number(dog.y)];
  const legs = stretch.rational ? scale(dog, stretch.rational) : { x: rounded(x), y: rounded(y) };
  return {
    at: { x: Number(center.x) + x, y: Number(center.y) + y },
    legs,
    position: add(center, legs),
    isExact: stretch.rational !== undefined,
  };
}

export function solve(scene: Scene): Solution {
  const circle = circleOf(scene.center, scene.r);
  const wholeLegs = wholeOffsets(circle.radiusSquared);
  return {
    scene,
    radiusSquared: circle.radiusSquared,
    dog: placeDog(scene, circle.radiusSquared),
    wholeLegs,
    found: wholeLegs.filter((legs) => scene.found.some((visited) => samePoint(visited, legs))),
    bone: { ...circlePoint(circle, scene.bone), legs: subtract(scene.bone, scene.center) },
  };
}

/** Notes an exact point when the dog steps on it. Those of other ropes are kept for when the rope comes back. */
export function reconcile(scene: Scene): Scene {
  const { dog, wholeLegs, found } = solve(scene);
  const underDog = wholeLegs.find((legs) => dog.isExact && samePoint(legs, dog.legs));
  if (!underDog || found.includes(underDog)) return scene;
  const ofOtherRopes = scene.found.filter((visited) => !found.some((legs) => samePoint(visited, legs)));
  return { ...scene, found: [...ofOtherRopes, ...found, underDog].slice(-fields.found.count.max) };
}
