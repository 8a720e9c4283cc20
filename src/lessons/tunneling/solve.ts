import { impact, type Impact } from '../../geometry';
import { square, type Fraction } from '../../math/fraction';
import { along, type SurdPoint } from '../../math/surdPoint';
import { scale, type Vector } from '../../math/vector';
import { numberField, pointField, RADII, type SceneOf } from '../../scene/fields';

/** No more frames than this are drawn or replayed. */
export const MOST_FRAMES = 40;

// The radii are fractions, not roots: the time of impact would otherwise have a root inside its root.
const RADIUS = { range: RADII, term: 'radius' } as const;

export const fields = {
  center: pointField({ en: 'Ball', zh: '球' }, [1, 1], { term: 'center' }),
  r: numberField({ en: 'Radius 1', zh: '半径 1' }, 0.5, RADIUS),
  post: pointField({ en: 'Post', zh: '木桩' }, [6.5, 3], { term: 'shape' }),
  r2: numberField({ en: 'Radius 2', zh: '半径 2' }, 1, RADIUS),
  velocity: pointField({ en: 'Velocity', zh: '速度' }, [240, 120], {
    term: 'along',
    range: { min: -10_000, max: 10_000 },
    nonzero: true,
  }),
  fps: numberField({ en: 'Frames a second', zh: '每秒帧数' }, 30, {
    range: { min: 10, max: 240, whole: true },
    slider: 5,
  }),
  t: numberField({ en: 'Replay time', zh: '回放时间' }, 0, {
    range: { min: 0, max: MOST_FRAMES + 1 },
    hidden: true,
  }),
};

export type Scene = SceneOf<typeof fields>;

export interface Solution {
  readonly scene: Scene;
  /** How far the ball goes from one frame to the next. */
  readonly stride: Vector;
  /** r₁ + r₂, the radius of the grown post. */
  readonly reach: Fraction;
  readonly shot: Impact;
  /** The ball's center at the time of impact. */
  readonly stop: SurdPoint | undefined;
}

export type StepName = 'frames' | 'grow' | 'substitute' | 'quadratic' | 'discriminant' | 'impact' | 'window';

export function solve(scene: Scene): Solution {
  const { center, r, post, r2, velocity, fps } = scene;
  const [stride, reach] = [scale(velocity, fps.inverse()), r.add(r2)];
  const shot = impact(center, stride, { center: post, radiusSquared: square(reach) });
  const stop = shot.time && along(center, stride, shot.time);
  return { scene, stride, reach, shot, stop };
}
