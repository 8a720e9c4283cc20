import type { ReactElement } from 'react';
import type { Expression } from '../../algebra/expression';
import { polar, toFloats, toRadians, type FloatPoint } from '../../math/vector';
import { standingAlone } from '../../notation/arithmetic';
import { math } from '../../notation/math';
import { useViewport } from '../../stage/view/context';
import { Label } from '../../stage/labels/Label';
import { arcPoints, Arrow, Dot, Line, Path } from '../../stage/marks/marks';
import { FRAME, type Solution } from './solve';
import { legSquare } from './steps';

interface Props {
  readonly solution: Solution;
}

/** The square on each leg, on the side away from the triangle. */
export function LegSquares({ solution }: Props): ReactElement {
  const { scene, moon } = solution;
  const [center, { x: dx, y: dy }] = [toFloats(scene.center), toFloats(moon.offset)];
  const at = (x: number, y: number): FloatPoint => ({ x: center.x + x, y: center.y + y });
  const drop = (dy < 0 ? 1 : -1) * Math.abs(dx);
  const reach = dx + (dx < 0 ? -1 : 1) * Math.abs(dy);
  const look = { closed: true, filled: true, weight: 'guide' } as const;
  const area = (axis: 'x' | 'y'): Expression => standingAlone(legSquare(solution, axis));
  return (
    <>
      <Path points={[at(0, 0), at(dx, 0), at(dx, drop), at(0, drop)]} term="dx" {...look} />
      <Path points={[at(dx, 0), at(reach, 0), at(reach, dy), at(dx, dy)]} term="dy" {...look} />
      <Label at={at(dx / 2, drop / 2)} gap={-11} math={area('x')} term="dx" />
      <Label at={at((dx + reach) / 2, dy / 2)} gap={-11} math={area('y')} term="dy" />
    </>
  );
}

const WHOLE_RADIANS = [1, 2, 3, 4, 5, 6];
const TICK_PX = 7;

/** The rim, marked off in lengths of one radius. */
export function RadianRuler({ solution: { scene, moon } }: Props): ReactElement {
  const [center, r] = [scene.center, Number(scene.r)];
  const tick = TICK_PX / useViewport().scale;
  return (
    <>
      <Path points={arcPoints(center, r, 0, moon.radians)} term="angle" weight="band" />
      {WHOLE_RADIANS.map((radians) => (
        <g key={radians}>
          <Line from={polar(center, r - tick, radians)} to={polar(center, r + tick, radians)} term="radius" />
          <Label
            at={polar(center, r, radians)}
            awayFrom={center}
            math={radians === 1 ? math`1\operatorname{rad}` : radians}
            term="radius"
          />
        </g>
      ))}
    </>
  );
}

const FRAMES_AHEAD = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

/** Where the moon will be on each frame of the next second. */
export function ComingFrames({ solution: { scene, moon, period } }: Props): ReactElement | null {
  if (!period) return null;
  const perFrame = toRadians(scene.speed.mul(FRAME));
  const after = (frames: number, radius = Number(scene.r)): FloatPoint =>
    polar(scene.center, radius, moon.radians + frames * perFrame);
  const outside = Number(scene.r) * 1.14;
  const sweep = arcPoints(scene.center, outside, moon.radians, moon.radians + 10 * perFrame);
  return (
    <>
      <Line from={scene.center} to={after(10)} term="along" weight="guide" />
      {FRAMES_AHEAD.map((frames) => (
        <Dot key={frames} at={after(frames)} term="along" shape="ghost" />
      ))}
      <Path points={sweep} term="along" weight="thin" />
      <Arrow
        from={after(10 - Math.min(10, 0.06 / Math.abs(perFrame)), outside)}
        to={after(10, outside)}
        term="along"
        weight="thin"
      />
      <Label
        at={after(5, outside)}
        awayFrom={scene.center}
        gap={6}
        text={{ en: '1 second', zh: '1 秒' }}
        term="along"
      />
    </>
  );
}
