import { ZERO, type Fraction } from '../../math/fraction';
import { bearing, floatDistance, ORIGIN, polar, type FloatPoint } from '../../math/vector';
import type { Motion } from '../../lesson/lesson';
import { TICK } from '../../lesson/lesson';
import { MOST_FRAMES, type Scene, type Solution } from './solve';

/** The replay is this many times slower than the game. */
const SLOWDOWN = 40;

/** The first frame in which the ball is well past the post. It is for drawing, so floats will do. */
export function lastFrame({ center, r, post, r2, velocity, fps }: Scene): number {
  const ahead = floatDistance(center, post) * Math.cos(bearing(center, post) - bearing(ORIGIN, velocity));
  const stride = floatDistance(ORIGIN, velocity) / Number(fps);
  return Math.min(Math.max(1, Math.ceil((ahead + 1.5 * Number(r.add(r2))) / stride)), MOST_FRAMES);
}

/** The ball's center after `t` frames. */
export function centerAt({ scene, stride }: Solution, t: { valueOf(): number }): FloatPoint {
  return polar(scene.center, Number(t) * floatDistance(ORIGIN, stride), bearing(ORIGIN, stride));
}

const framesIn = (seconds: Fraction, { fps }: Scene): Fraction => seconds.mul(fps).div(SLOWDOWN);

export const motion: Motion<Scene> = {
  advance(scene, seconds) {
    const t = scene.t.add(framesIn(seconds, scene));
    return { t: t.gte(lastFrame(scene) + 1) ? ZERO : t };
  },
  // The single step is one of the game's frames.
  ticksInStep: (scene) => Number(scene.t.floor().add(1).sub(scene.t).div(framesIn(TICK, scene)).ceil()),
  rest: { t: ZERO },
};
