import { circleOf } from '../../geometry';
import { realPointOnCircle, type PointOnCircle } from '../../geometry/pointOnCircle';
import { exact, isZero, wrap, type Fraction } from '../../math/fraction';
import type { RealPoint } from '../../math/surdPoint';
import type { Motion } from '../../lesson/lesson';
import { choiceField, numberField, pointField, radiusField, type SceneOf } from '../../scene/fields';

export const fields = {
  center: pointField({ en: 'Center', zh: '圆心' }, [6, 5], { term: 'center' }),
  r: radiusField({ en: 'Radius', zh: '半径' }, 4),
  theta: numberField({ en: 'Angle', zh: '角度' }, 30, {
    range: { min: 0, max: 360 },
    unit: '°',
    term: 'angle',
  }),
  speed: numberField({ en: 'Speed', zh: '角速度' }, 30, {
    range: { min: -180, max: 180 },
    unit: '°/s',
    slider: 15,
    term: 'along',
  }),
  unit: choiceField({ en: 'Show', zh: '单位' }, 'degrees', {
    degrees: { en: 'degrees', zh: '角度制' },
    radians: { en: 'radians', zh: '弧度制' },
  }),
};

export type Scene = SceneOf<typeof fields>;

/** The seconds that the single-step button runs. */
export const FRAME = exact(0.1);

export interface Solution {
  readonly scene: Scene;
  readonly isMoving: boolean;
  readonly moon: PointOnCircle<RealPoint>;
  readonly radiusSquared: Fraction;
  /** dx² and dy². */
  readonly squares: RealPoint;
  /** The angle one frame from now, not yet reduced to a single turn. */
  readonly nextDegrees: Fraction;
  /** Seconds for one lap. A moon at rest has none. */
  readonly period: Fraction | undefined;
}

export type StepName = 'angle' | 'unit-circle' | 'coordinates' | 'equation' | 'radians' | 'speed' | 'traces';

export function solve(scene: Scene, isMoving = false): Solution {
  const { center, r, theta, speed } = scene;
  const moon = realPointOnCircle(center, r, theta, isMoving);
  return {
    scene,
    isMoving,
    moon,
    radiusSquared: circleOf(center, r).radiusSquared,
    squares: { x: moon.offset.x.square(), y: moon.offset.y.square() },
    nextDegrees: moon.degrees.add(speed.mul(FRAME)),
    period: isZero(speed) ? undefined : exact(360).div(speed.abs()),
  };
}

export const motion: Motion<Scene> = {
  advance: ({ theta, speed }, seconds) => ({ theta: wrap(theta.add(speed.mul(seconds)), 360) }),
};
