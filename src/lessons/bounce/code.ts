import listing from '../../listings/bounceOffRect.ts?listing';
import { defineCode, type Code } from '../../player/code/listing';
import { run, toValue } from '../../player/code/run';
import type { Solution, StepName } from './solve';

export default defineCode<Solution, StepName>(({ scene, contact, rebound, turns }): Code<StepName> => {
  const { center, r, velocity, corner, size, e } = scene;
  const args = [center.x, center.y, r, velocity.x, velocity.y, corner.x, corner.y, size.x, size.y, e];
  // Right on the edge, floats can find a gap and skip the bounce.
  const isSkipped =
    turns &&
    contact.collision.verdict === 'touching' &&
    run({ listing, args }).valuesOf('depth').length === 0;
  const exact = {
    result: toValue([
      [center.x, center.y],
      [rebound.after.x, rebound.after.y],
    ]),
    values: { d: contact.distance },
  };
  return {
    listing,
    args,
    terms: {
      center: ['cx', 'cy', 'x', 'y', 'position'],
      radius: ['r', 'depth'],
      shape: ['rx', 'ry', 'w', 'h'],
      along: ['vx', 'vy', 'velocity'],
      normal: ['nx', 'ny'],
      dx: ['dx'],
      dy: ['dy'],
      distance: ['d', 'room'],
    },
    lit: {
      contact: contact.isInside ? ['left', 'right', 'low', 'high', 'room'] : ['dx', 'dy', 'd'],
      normal: contact.isInside ? ['rectNormal'] : ['nx', 'ny'],
      depth: ['depth'],
      push: ['x', 'y'],
      split: ['dot'],
      reflect: ['reflect'],
      bounciness: ['change'],
    },
    exact: isSkipped ? exact : undefined,
  };
});
