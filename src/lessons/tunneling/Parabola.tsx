import type { ReactElement } from 'react';
import { letter, math } from '../../notation/math';
import { Label } from '../../stage/labels/Label';
import { Dot, Line, Path } from '../../stage/marks/marks';
import { Plot, roundTicks } from '../../stage/plot/Plot';
import { box, type Area } from '../../stage/view/viewport';
import { lastFrame } from './motion';
import type { Solution } from './solve';

const PIECES = 48;

interface Props {
  readonly area: Area;
  readonly solution: Solution;
  readonly showsRoots: boolean;
  readonly showsWindow: boolean;
  readonly concealed: boolean;
}

/** d² − R² against t. The frames are its dots at whole numbers. */
export function Parabola({ area, solution, showsRoots, showsWindow, concealed }: Props): ReactElement {
  const { scene, shot } = solution;
  const [a, b, c] = [Number(shot.a), Number(shot.b), Number(shot.c)];
  const heightAt = (t: number): number => (a * t + b) * t + c;
  const [last, now, limit] = [lastFrame(scene), Number(scene.t), Number(shot.path.radiusSquared)];
  const end = 1.15 * last;
  const lowest = concealed ? 0 : heightAt(Math.min(Number(shot.closestTime), end));
  // The arms are cut off, so that the dip, which is never deeper than R², can be seen.
  const top = 5 * limit + 2 * Math.max(0, lowest);
  const [bottom, roof] = [-1.6 * limit, 1.15 * top];
  const within = (t: number): number => Math.max(0, Math.min(t, end));
  const [vertex, spread] = [-b / (2 * a), Math.sqrt(Math.max(0, b * b - 4 * a * (c - top))) / (2 * a)];
  const [from, to] = [within(vertex - spread), within(vertex + spread)];
  const curve = Array.from({ length: PIECES + 1 }, (_, index) => from + ((to - from) * index) / PIECES);
  const frames = Array.from({ length: last + 1 }, (_, index) => index).filter((t) => heightAt(t) <= top);
  const roots = (shot.roots ?? []).map(Number);
  const ticks = roundTicks(0, end, Math.min(1.1 * end, area.width / 40)).filter(({ at }) =>
    Number.isInteger(at),
  );

  return (
    <Plot
      area={area}
      range={box(0, bottom, end, roof)}
      xTicks={ticks}
      yTicks={roundTicks(bottom, top, area.height / 60)}
    >
      {!concealed && (
        <>
          {showsWindow && shot.time && (
            <Path points={roots.map((t) => ({ x: within(t), y: 0 }))} term="radius" weight="band" />
          )}
          <Path points={curve.map((t) => ({ x: t, y: heightAt(t) }))} term="distance" />
          {frames.map((t) => (
            <Dot key={t} at={{ x: t, y: heightAt(t) }} term="center" shape="ghost" />
          ))}
          {showsRoots &&
            [...new Set(roots)].map(
              (t, index) =>
                t === within(t) && (
                  <g key={index}>
                    <Dot at={{ x: t, y: 0 }} term="along" />
                    <Label
                      at={{ x: t, y: 0 }}
                      side={index === 0 ? 'left' : 'right'}
                      gap={8}
                      math={letter('t', index + 1)}
                      term="along"
                    />
                  </g>
                ),
            )}
        </>
      )}
      {now > 0 && now <= end && (
        <Line from={{ x: now, y: bottom }} to={{ x: now, y: top }} term="along" weight="guide" />
      )}
      <Label at={{ x: 0, y: roof }} side="right" gap={4} math={math`d^2 - R^2`} term="distance" />
      <Label at={{ x: end, y: bottom }} gap={4} math="t" term="along" />
    </Plot>
  );
}
