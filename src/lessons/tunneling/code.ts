import moveOneFrame from '../../listings/moveOneFrame.ts?listing';
import timeOfImpact from '../../listings/timeOfImpact.ts?listing';
import { defineCode, type Code } from '../../lesson/code/listing';
import { run, toValue } from '../../lesson/code/run';
import type { Solution, StepName } from './solve';

export default defineCode<Solution, StepName>(({ scene, stride, shot, stop }, step): Code<StepName> => {
  const { center, r, velocity, post, r2, fps } = scene;
  // The steps that derive the quadratic show it alone. The first and the last show how a game calls it.
  const isWhole = !step || step === 'frames' || step === 'window';
  const [listing, args] = isWhole
    ? [moveOneFrame, [center.x, center.y, r, velocity.x, velocity.y, post.x, post.y, r2, fps]]
    : [timeOfImpact, [center.x, center.y, r, stride.x, stride.y, post.x, post.y, r2]];
  // In a graze, floats can make the discriminant a little negative and let the ball fly on.
  const isLost =
    shot.path.verdict === 'touching' &&
    (!isWhole || shot.closestTime.lt(1)) &&
    run({ listing, args }).valuesOf('return').includes(null);
  return {
    listing,
    args,
    terms: {
      center: ['cx', 'cy', 'mx', 'my'],
      radius: ['r1', 'r2', 'reach'],
      shape: ['px', 'py'],
      along: ['vx', 'vy', 'sx', 'sy', 't', 'impact'],
    },
    lit: {
      frames: ['sx', 'sy'],
      grow: ['reach'],
      substitute: ['mx', 'my'],
      quadratic: ['a', 'b', 'c'],
      discriminant: ['discriminant'],
      impact: ['t'],
      window: ['impact', 'share', 'return'],
    },
    exact:
      stop && isLost
        ? {
            result: toValue(isWhole ? [stop.x, stop.y] : shot.closestTime),
            values: { c: shot.c, discriminant: shot.discriminant },
          }
        : undefined,
  };
});
