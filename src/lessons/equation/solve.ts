import type { NumberNode } from '../../algebra/expression';
import { circleOf, circlePoint, wholeOffsets, type Circle, type Collision } from '../../geometry';
import type { Fraction } from '../../math/fraction';
import { Surd } from '../../math/surd';
import { along, offsetTo, type SurdPoint } from '../../math/surdPoint';
import { lengthSquared, ORIGIN, samePoint, toFloats, type FloatPoint, type Vector } from '../../math/vector';
import { about, placesToCompare, readable } from '../../notation/rounding';
import { pointField, pointsField, radiusField, surdPointField, type SceneOf } from '../../scene/fields';

export const fields = {
  center: surdPointField({ en: 'Pole', zh: '旗杆' }, [-2, 1], { term: 'center' }),
  r: radiusField({ en: 'Rope', zh: '绳长' }, 5),
  // A direction, so that the dog is on the circle by construction, wherever the pole and however long the rope.
  dog: pointField({ en: 'Dog’s direction', zh: '小狗的方向' }, [3, 4], { term: 'point', nonzero: true }),
  bone: surdPointField({ en: 'Bone', zh: '骨头' }, [2, -3], { term: 'shape' }),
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
  /** (x − a, y − b) and (x, y). */
  readonly legs: SurdPoint;
  readonly position: SurdPoint;
  /** The same, as they are printed: rounded, unless `isExact`. */
  readonly shown: { readonly legs: Vector<NumberNode>; readonly position: Vector<NumberNode> };
  /** Whether the legs are fractions. */
  readonly isExact: boolean;
}

export interface Solution {
  readonly scene: Scene;
  readonly circle: Circle<Surd>;
  readonly radiusSquared: Fraction;
  readonly dog: Dog;
  /** Whole-number legs that land exactly on the circle, and those of them that the dog has visited. */
  readonly wholeLegs: readonly Vector[];
  readonly found: readonly Vector[];
  readonly bone: Collision<Surd> & { readonly legs: SurdPoint };
}

export type StepName = 'rope' | 'legs' | 'pythagoras' | 'equation' | 'numbers' | 'test';

/** How many times the dog's direction goes into the rope. */
const stretchOf = ({ r, dog }: Scene): Surd =>
  Surd.sqrt(circleOf(ORIGIN, r).radiusSquared.div(lengthSquared(dog)));

function placeDog(scene: Scene): Dog {
  const { center, r, dog } = scene;
  const stretch = stretchOf(scene);
  const [legs, position] = [along(ORIGIN, dog, stretch), along(center, dog, stretch)];
  const isExact = stretch.rational !== undefined;
  // The same places for all four, so that the legs can be worked out from the position by hand.
  const places = Math.max(
    about(r).places ?? 0,
    ...[legs.x, legs.y, position.x, position.y].map((value) => placesToCompare(value, 0)),
  );
  const show = isExact ? readable : about;
  const shown = ({ x, y }: SurdPoint): Vector<NumberNode> => ({ x: show(x, places), y: show(y, places) });
  return {
    at: toFloats(position),
    legs,
    position,
    shown: { legs: shown(legs), position: shown(position) },
    isExact,
  };
}

export function solve(scene: Scene): Solution {
  const { radiusSquared } = circleOf(ORIGIN, scene.r);
  const circle = { center: scene.center, radiusSquared: Surd.of(radiusSquared) };
  const wholeLegs = wholeOffsets(radiusSquared);
  return {
    scene,
    circle,
    radiusSquared,
    dog: placeDog(scene),
    wholeLegs,
    found: wholeLegs.filter((legs) => scene.found.some((visited) => samePoint(visited, legs))),
    bone: { ...circlePoint(circle, scene.bone), legs: offsetTo(scene.center, scene.bone) },
  };
}

/** Notes an exact point when the dog steps on it. Those of other ropes are kept for when the rope comes back. */
export function reconcile(scene: Scene): Scene {
  // Most moves of a drag end between the exact points, and need no solving to tell.
  if (!stretchOf(scene).rational) return scene;
  const { dog, wholeLegs, found } = solve(scene);
  const underDog = wholeLegs.find((legs) => samePoint(dog.legs, legs));
  if (!underDog || found.includes(underDog)) return scene;
  const ofOtherRopes = scene.found.filter((visited) => !found.some((legs) => samePoint(visited, legs)));
  return { ...scene, found: [...ofOtherRopes, ...found, underDog].slice(-fields.found.count.max) };
}
