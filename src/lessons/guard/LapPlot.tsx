import type { ReactElement } from 'react';
import { exact, snapTo, wrap, type Fraction } from '../../math/fraction';
import { floatDistance, toFloats } from '../../math/vector';
import { math } from '../../notation/math';
import { readable } from '../../notation/rounding';
import { Handle } from '../../stage/handles/Handle';
import { Label } from '../../stage/labels/Label';
import { Dot, Line, Path } from '../../stage/marks/marks';
import { Plot, roundTicks, Trace } from '../../stage/plot/Plot';
import { box, type Area } from '../../stage/view/viewport';
import { LAP, LEG, type Solution } from './solve';

/** What the single-step button runs. */
const FRAME = exact(0.1);
const SECONDS = roundTicks(0, LAP, 5).map(({ at }) => ({ at, text: `${at} s` }));

interface Props {
  readonly area: Area;
  readonly solution: Solution;
  readonly showsLowest: boolean;
  readonly concealed: boolean;
  readonly onTime: (t: Fraction) => void;
}

/** d² over one lap, for a hero who stays put, against the level line r². */
export function LapPlot({ area, solution, showsLowest, concealed, onTime }: Props): ReactElement {
  const { scene, velocity, range, lap } = solution;
  const [start, step, hero] = [toFloats(scene.from), toFloats(velocity), toFloats(scene.hero)];
  const distanceSquaredAt = (time: number): number => {
    const walked = Math.min(time, LAP - time);
    return floatDistance({ x: start.x + walked * step.x, y: start.y + walked * step.y }, hero) ** 2;
  };
  const [now, limit, lowest] = [Number(scene.t), Number(range.radiusSquared), Number(lap.distanceSquared)];
  const highest = Math.max(distanceSquaredAt(0), distanceSquaredAt(LEG));
  // The far peaks may be cut off, so that the crossings stay large enough to read.
  const top = Math.max(2 * limit, Math.min(1.1 * highest, 5 * limit + 2 * lowest));
  const closestPass = Number(lap.t) * LEG;
  const level = [0, LAP].map((x) => ({ x, y: limit }));
  const current = { x: now, y: Math.min(Number(range.distanceSquared), top) };

  return (
    <Plot
      area={area}
      range={box(0, 0, LAP, top)}
      xTicks={SECONDS}
      yTicks={roundTicks(0, top, area.height / 34)}
    >
      {!concealed && (
        <>
          <Path
            points={[...level, { x: LAP, y: 0 }, { x: 0, y: 0 }]}
            filled
            weight="guide"
            className="wash danger"
          />
          <Path points={level} term="radius" />
          <Label
            at={{ x: LEG, y: limit }}
            gap={2}
            math={math`r^2 = ${readable(range.radiusSquared)}`}
            term="radius"
          />
        </>
      )}
      <Trace of={distanceSquaredAt} upTo={now} term="distance" />
      <Line from={{ x: now, y: 0 }} to={{ x: now, y: top }} weight="guide" />
      {showsLowest &&
        [closestPass, LAP - closestPass].map((x, pass) => (
          <Dot key={pass} at={{ x, y: lowest }} term="shape" shape="diamond" />
        ))}
      <Label at={current} side="right" math="d^2" term="distance" />
      <Handle
        name="time"
        label={{ en: 'Time', zh: '时间' }}
        term="distance"
        small
        at={current}
        onDrag={({ x }) => onTime(snapTo(x, FRAME))}
        onNudge={({ x, y }) => onTime(wrap(snapTo(now, FRAME).add(FRAME.mul(x.add(y).compare(0))), LAP))}
      />
    </Plot>
  );
}
