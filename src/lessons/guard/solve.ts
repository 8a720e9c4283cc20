import {
  circleOf,
  circlePoint,
  circleSegment,
  conePoint,
  type Collision,
  type ConeCollision,
  type SegmentCollision,
  type Verdict,
} from '../../geometry';
import { universal } from '../../i18n/language';
import { exact, ZERO, type Fraction } from '../../math/fraction';
import { Surd } from '../../math/surd';
import { add, dot, lengthSquared, samePoint, scale, subtract, vector, type Vector } from '../../math/vector';
import { choiceField, numberField, pointField, radiusField, type SceneOf } from '../../scene/fields';

/** Seconds for the walk one way, and for there and back. */
export const [LEG, LAP] = [5, 10];

export const fields = {
  hero: pointField({ en: 'Hero', zh: '勇者' }, [7, 2], { term: 'point' }),
  r: radiusField({ en: 'Range', zh: '警戒半径' }, 2.5),
  from: pointField(universal('A'), [2, 4], { term: 'shape' }),
  to: pointField(universal('B'), [12, 4], { term: 'shape' }),
  t: numberField({ en: 'Time', zh: '时间' }, 1, { range: { min: 0, max: LAP }, unit: 's', slider: 0.1 }),
  cone: choiceField<'30' | '45' | '60'>({ en: 'Cone', zh: '视野' }, '45', {
    30: universal('α = 30°'),
    45: universal('α = 45°'),
    60: universal('α = 60°'),
  }),
  // The narrowest of the guard's senses that has caught the hero. Each one lies inside the one before.
  alarm: {
    ...choiceField({ en: 'Alarm', zh: '警报' }, 'none', {
      none: { en: 'none', zh: '无' },
      circle: { en: 'in the circle', zh: '进过圆' },
      half: { en: 'in front', zh: '到过前方' },
      cone: { en: 'in the cone', zh: '进过视野' },
    }),
    hidden: true,
  },
  // The game starts with the hero's first move. To type his place is to jump there, which wins nothing.
  run: {
    ...choiceField({ en: 'Run', zh: '行动' }, 'waiting', {
      waiting: { en: 'not begun', zh: '尚未出发' },
      walking: { en: 'on foot', zh: '步行' },
      jumped: { en: 'jumped', zh: '瞬移过' },
    }),
    hidden: true,
  },
};

export type Scene = SceneOf<typeof fields>;

export type Sense = Exclude<Scene['alarm'], 'none'>;

export type StepName = 'patrol' | 'frame' | 'plot' | 'lap' | 'ahead' | 'cone';

export const senseAt = (step: StepName | undefined): Sense =>
  step === 'cone' ? 'cone' : step === 'ahead' ? 'half' : 'circle';

const COS_SQUARED = { 30: exact(0.75), 45: exact(0.5), 60: exact(0.25) };

/** What the game works out on every frame. */
export interface Frame {
  /** From A toward B, in units a second. */
  readonly velocity: Vector;
  /** How many seconds' walk the guard is from A. */
  readonly walked: Fraction;
  readonly isReturning: boolean;
  readonly guard: Vector;
  readonly heading: Vector;
  readonly range: Collision;
  readonly cone: ConeCollision;
  readonly verdicts: Readonly<Record<Sense, Verdict>>;
}

export interface Solution extends Frame {
  readonly scene: Scene;
  /** From the guard to the hero. */
  readonly offset: Vector;
  /** The hero against the whole path: the least d² of a lap. */
  readonly lap: SegmentCollision;
  /** The heading at length 1. */
  readonly facing: { readonly x: Surd; readonly y: Surd };
  /** d cos φ, and the d cos α that it must reach. */
  readonly ahead: Surd;
  readonly needed: Surd;
}

export function frameOf({ hero, r, from, to, t, cone: degrees }: Scene): Frame {
  const velocity = scale(subtract(to, from), exact(1).div(LEG));
  const isReturning = t.gt(LEG);
  const walked = isReturning ? exact(LAP).sub(t) : t;
  const guard = add(from, scale(velocity, walked));
  // A guard with nowhere to go looks to the right.
  const heading = samePoint(from, to) ? vector(1, 0) : isReturning ? subtract(from, to) : subtract(to, from);
  const circle = circleOf(guard, r);
  const within = (cosSquared: Fraction): ConeCollision =>
    conePoint({ ...circle, facing: heading, cosSquared }, hero);
  const [range, cone] = [circlePoint(circle, hero), within(COS_SQUARED[degrees])];
  const verdicts = { circle: range.verdict, half: within(ZERO).verdict, cone: cone.verdict };
  return { velocity, walked, isReturning, guard, heading, range, cone, verdicts };
}

export const lapOf = (scene: Scene): SegmentCollision => circleSegment(circleOf(scene.hero, scene.r), scene);

export function solve(scene: Scene): Solution {
  const frame = frameOf(scene);
  const { guard, heading, range } = frame;
  const offset = subtract(scene.hero, guard);
  const toUnit = Surd.sqrt(lengthSquared(heading).inverse());
  return {
    ...frame,
    scene,
    offset,
    lap: lapOf(scene),
    facing: { x: toUnit.mul(heading.x), y: toUnit.mul(heading.y) },
    ahead: toUnit.mul(dot(heading, offset)),
    needed: Surd.sqrt(range.distanceSquared.mul(COS_SQUARED[scene.cone])),
  };
}
