import bounceOffRect from '../../listings/bounceOffRect.ts?listing';
import pushOut from '../../listings/pushOut.ts?listing';
import rectNormal from '../../listings/rectNormal.ts?listing';
import reflect from '../../listings/reflect.ts?listing';
import { defineCode, type Code } from '../../lesson/code/listing';
import { run, toValue } from '../../lesson/code/run';
import type { Solution, StepName } from './solve';

const TERMS: Code['terms'] = {
  center: ['cx', 'cy', 'x', 'y', 'position'],
  radius: ['r', 'depth'],
  shape: ['rx', 'ry', 'w', 'h'],
  along: ['vx', 'vy', 'velocity'],
  normal: ['nx', 'ny'],
  dx: ['dx'],
  dy: ['dy'],
  distance: ['d', 'room'],
};

function wholeBounce({ scene, contact, rebound, turns }: Solution): Omit<Code, 'lit' | 'terms'> {
  const { center, r, velocity, corner, size, e } = scene;
  const args = [center.x, center.y, r, velocity.x, velocity.y, corner.x, corner.y, size.x, size.y, e];
  const call = { listing: bounceOffRect, args };
  // Right on the edge, floats can find a gap and skip the bounce.
  const isSkipped =
    turns && contact.collision.verdict === 'touching' && run(call).valuesOf('depth').length === 0;
  if (!isSkipped) return call;
  const result = toValue([center, rebound.after].map(({ x, y }) => [x, y]));
  return { ...call, exact: { result, values: { d: contact.distance } } };
}

/** Each step shows the one function that it derives, and the last puts them together. */
export default defineCode<Solution, StepName>((solution, step): Code<StepName> => {
  const { center, r, velocity, corner, size } = solution.scene;
  const { collision, isInside, normal, distance } = solution.contact;
  const shared = {
    terms: TERMS,
    lit: {
      contact: isInside ? ['left', 'right', 'low', 'high', 'room'] : ['dx', 'dy', 'd'],
      normal: isInside ? ['return'] : ['nx', 'ny'],
      depth: ['depth'],
      push: ['x', 'y'],
      split: ['dot'],
      reflect: ['change', 'return'],
      bounciness: ['velocity', 'change'],
    },
  };
  if (step === 'contact' || step === 'normal')
    return { ...shared, listing: rectNormal, args: [center.x, center.y, corner.x, corner.y, size.x, size.y] };
  // Without a hit the other two are never called, and only the whole shows why.
  if (!step || step === 'bounciness' || collision.verdict === 'apart')
    return { ...shared, ...wholeBounce(solution) };
  return step === 'depth' || step === 'push'
    ? { ...shared, listing: pushOut, args: [center.x, center.y, r, normal.x, normal.y, distance] }
    : { ...shared, listing: reflect, args: [velocity.x, velocity.y, normal.x, normal.y, 1] };
});
