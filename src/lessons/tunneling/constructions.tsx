import type { ReactElement } from 'react';
import { add, floatDistance, ORIGIN, type FloatPoint } from '../../math/vector';
import { letter, math } from '../../notation/math';
import { TennisBall } from './art';
import { capsuleOutline } from '../../stage/marks/capsule';
import { useViewport } from '../../stage/view/context';
import { Label } from '../../stage/labels/Label';
import { Disc, Dot, Line, Path } from '../../stage/marks/marks';
import { isWithin } from '../../stage/view/viewport';
import { centerAt, lastFrame } from './motion';
import type { Solution } from './solve';
import { shownTime } from './symbols';

interface Props {
  readonly solution: Solution;
}

const LEAST_LABEL_GAP_PX = 64;

/** The ball in each later frame: whole, or as the point that it has shrunk to. */
export function Frames({
  solution,
  asPoints,
  naming,
}: Props & { readonly asPoints: boolean; readonly naming?: 'frame' | 'time' }): ReactElement {
  const { scene, stride, reach } = solution;
  const { scale, toPixel, clear } = useViewport();
  const every = Math.ceil(LEAST_LABEL_GAP_PX / (floatDistance(ORIGIN, stride) * scale));
  // The post is left clear for the roots.
  const hasRoom = (at: FloatPoint): boolean =>
    isWithin(toPixel(at), clear) && floatDistance(at, scene.post) > 1.05 * Number(reach);
  return (
    <>
      {Array.from({ length: lastFrame(scene) + 1 }, (_, frame) => {
        const at = centerAt(solution, frame);
        const name =
          naming === 'frame'
            ? { text: { en: `frame ${frame}`, zh: `第 ${frame} 帧` } }
            : { math: math`t = ${frame}` };
        return (
          <g key={frame}>
            {frame > 0 && !asPoints && (
              <Disc center={at} radius={scene.r} filled weight="thin" term="center" />
            )}
            {frame > 1 && <Dot at={at} term="center" shape="ghost" />}
            {naming && frame % every === 0 && hasRoom(at) && (
              <Label
                at={at}
                side="below"
                gap={asPoints ? undefined : Math.min(Number(scene.r) * scale + 4, 40)}
                term={naming === 'frame' ? 'center' : 'along'}
                {...name}
              />
            )}
          </g>
        );
      })}
    </>
  );
}

/** All that the ball passes over, and the path of its center. */
export function Flight({ solution, isSwept }: Props & { readonly isSwept: boolean }): ReactElement {
  const { center, r } = solution.scene;
  const end = centerAt(solution, lastFrame(solution.scene));
  return (
    <>
      {isSwept && (
        <Path points={capsuleOutline(center, end, Number(r))} closed filled weight="guide" term="along" />
      )}
      <Line from={add(center, solution.stride)} to={end} term="along" weight="thin" />
    </>
  );
}

/** Where the line of flight meets the grown post, and the chord between. */
export function Crossings({
  solution,
  withChord,
}: Props & { readonly withChord: boolean }): ReactElement | null {
  const { roots, time } = solution.shot;
  if (!roots) return null;
  const [first, second] = [centerAt(solution, roots[0]), centerAt(solution, roots[1])];
  return (
    <>
      <Line from={solution.scene.center} to={first} term="along" weight="guide" />
      {withChord && time && <Line from={first} to={second} term="radius" weight="band" />}
      {(roots[0].equals(roots[1]) ? [first] : [first, second]).map((point, index) => (
        <g key={index}>
          <Dot at={point} term="along" />
          <Label at={point} awayFrom={solution.scene.post} math={letter('t', index + 1)} term="along" />
        </g>
      ))}
    </>
  );
}

export function StoppedBall({ solution: { scene, shot, stop } }: Props): ReactElement | null {
  if (!stop || !shot.time) return null;
  return (
    <>
      <TennisBall center={stop} radius={Number(scene.r)} />
      <Disc center={stop} radius={scene.r} term="center" />
      <Dot at={stop} term="point" shape="diamond" />
      <Label at={stop} gap={28} math={math`H:\, t = ${shownTime(shot.time)}`} term="point" />
    </>
  );
}

/** What stops the replayed ball: nothing, the first frame that shows a hit, or the time of impact. */
export type Detection = 'none' | 'frames' | 'impact';

/** In slow motion: the ball as the screen shows it, frame by frame, and a faint one where it really is. */
export function Replay({ solution, detection }: Props & { readonly detection: Detection }): ReactElement {
  const { scene, shot } = solution;
  const hit = Number(shot.time ?? Infinity);
  const stops = {
    none: Infinity,
    frames: Number(shot.firstFrame ?? Infinity),
    impact: hit,
  };
  const now = Math.min(Number(scene.t), lastFrame(scene));
  const ballAt = (t: number): FloatPoint => centerAt(solution, Math.min(t, stops[detection]));
  return (
    <>
      <g opacity={0.5}>
        <TennisBall center={ballAt(now)} radius={Number(scene.r)} />
      </g>
      <TennisBall center={ballAt(Math.floor(now))} radius={Number(scene.r)} />
      <Disc
        center={ballAt(Math.floor(now))}
        radius={scene.r}
        term="center"
        weight="guide"
        className="on-screen"
      />
    </>
  );
}
