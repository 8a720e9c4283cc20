import { useCallback, type ReactElement } from 'react';
import { exact } from '../../math/fraction';
import { toFloats, toRadians } from '../../math/vector';
import { inDegrees, inRadians } from '../../notation/angle';
import { math } from '../../notation/math';
import { plain } from '../../notation/plain';
import { useViewport } from '../../stage/view/context';
import { Label } from '../../stage/labels/Label';
import { Dot, Line, pathThrough } from '../../stage/marks/marks';
import { Plot, plotFrame, roundTicks, Trace, type Tick } from '../../stage/plot/Plot';
import { box, type Area } from '../../stage/view/viewport';
import type { Solution } from './solve';

const ROOMY_PX = 280;

const quarters = (inUnit: typeof inRadians): Tick[] =>
  [0, 90, 180, 270, 360].map((at) => ({ at, text: plain(inUnit(exact(at))) }));
const QUARTERS = { degrees: quarters(inDegrees), radians: quarters(inRadians) };

interface Props {
  readonly area: Area;
  readonly solution: Solution;
}

/** Both legs against the angle. It takes its heights from the plane beside it, so the sine is level with the moon. */
export function Traces({ area, solution: { scene, moon } }: Props): ReactElement {
  const { toPixel, toWorld } = useViewport();
  const frame = plotFrame(area);
  const heightAt = (top: number): number => toWorld({ left: 0, top }).y - Number(scene.center.y);
  const [low, high] = [heightAt(frame.top + frame.height), heightAt(frame.top)];
  const [r, now, legs] = [Number(scene.r), Number(moon.degrees), toFloats(moon.offset)];
  const across = useCallback((degrees: number) => r * Math.cos(toRadians(degrees)), [r]);
  const up = useCallback((degrees: number) => r * Math.sin(toRadians(degrees)), [r]);
  const angles = QUARTERS[scene.unit].filter(({ at }) => area.width >= ROOMY_PX || at % 180 === 0);
  const fromMoon = toPixel(moon.position);

  return (
    <>
      <Plot
        area={area}
        range={box(0, low, 360, high)}
        xTicks={angles}
        yTicks={roundTicks(low, high, frame.height / 44)}
      >
        <Trace of={across} upTo={now} term="dx" />
        <Trace of={up} upTo={now} term="dy" />
        <Line from={{ x: now, y: 0 }} to={{ x: now, y: legs.x }} term="dx" weight="band" />
        <Line from={{ x: now, y: 0 }} to={{ x: now, y: legs.y }} term="dy" />
        <Dot at={{ x: now, y: legs.x }} term="dx" shape="diamond" />
        <Dot at={{ x: now, y: legs.y }} term="dy" />
        <Label at={{ x: 90, y: r }} gap={8} math={math`r \sin \theta`} term="dy" />
        <Label at={{ x: 180, y: -r }} side="below" gap={8} math={math`r \cos \theta`} term="dx" />
      </Plot>
      <path
        className="mark guide"
        data-term="dy"
        d={pathThrough([fromMoon, { ...fromMoon, left: frame.left + (frame.width * now) / 360 }])}
      />
    </>
  );
}
