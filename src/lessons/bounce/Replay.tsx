import type { ReactElement } from 'react';
import { bounceOffRect } from '../../listings/bounceOffRect';
import { toFloats, type FloatPoint } from '../../math/vector';
import { Basketball } from '../../stage/art/balls';
import { Disc, Path } from '../../stage/marks/marks';
import { LEAD_IN, REPLAY_LENGTH, type Solution } from './solve';
import './bounce.css';

const FRAME = 0.01;
const FADE_SECONDS = 0.25;

/** How much of the lesson the replay has learned: nothing, to push out, or to bounce with this much bounciness. */
export type Response = 'none' | 'push' | number;

/** The center in each frame, run through the very code that the Code tab shows. */
function flight({ scene, rebound }: Solution, response: Response): FloatPoint[] {
  const seconds = Number(scene.time) - LEAD_IN;
  const [r, corner, size] = [Number(scene.r), toFloats(scene.corner), toFloats(scene.size)];
  let { x, y } = toFloats(scene.center);
  let { x: vx, y: vy } = toFloats(scene.velocity);
  // Only a ball that is moving in can have come from clear space.
  const earlier = (by: number): FloatPoint =>
    rebound.isApproaching ? { x: x - vx * by, y: y - vy * by } : { x, y };
  const trail = [earlier(LEAD_IN), earlier(Math.max(0, -seconds))];

  for (let elapsed = 0; elapsed < seconds; elapsed += FRAME) {
    if (response !== 'none') {
      const e = response === 'push' ? 0 : response;
      const [position, velocity] = bounceOffRect(x, y, r, vx, vy, corner.x, corner.y, size.x, size.y, e);
      [x, y] = position;
      if (response !== 'push') [vx, vy] = velocity;
    }
    trail.push({ x, y });
    [x, y] = [x + vx * FRAME, y + vy * FRAME];
  }
  return trail;
}

/** A second ball, which flies into the scene and on from it. */
export function Replay({
  solution,
  response,
}: {
  readonly solution: Solution;
  readonly response: Response;
}): ReactElement {
  const { time, center, r } = solution.scene;
  const trail = flight(solution, response);
  const ball = trail.at(-1) ?? center;
  return (
    <g opacity={Math.min(1, Number(time) / FADE_SECONDS, (REPLAY_LENGTH - Number(time)) / FADE_SECONDS)}>
      <Path points={trail} term="center" weight="guide" />
      <Basketball center={ball} radius={Number(r)} />
      <Disc center={ball} radius={r} weight="guide" className="replayed" />
    </g>
  );
}
