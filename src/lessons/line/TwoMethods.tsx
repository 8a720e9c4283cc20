import type { ReactElement } from 'react';
import type { Expression } from '../../algebra/expression';
import type { Text } from '../../i18n/language';
import { relation } from '../../notation/arithmetic';
import { math } from '../../notation/math';
import { handyQuadratic } from '../../notation/quadratic';
import { handy } from '../../notation/rounding';
import { Caption } from '../../stage/labels/Caption';
import { pathThrough } from '../../stage/marks/marks';
import { inset, type Area, type Pixel } from '../../stage/view/viewport';
import { useSay } from '../../reader/language';
import type { Meeting } from './solve';

const LINE_PX = 20;
/** The parabola is drawn this many radii to each side of the foot. */
const REACH = 1.3;
const SAMPLES = Array.from({ length: 27 }, (_, index) => (index / 13 - 1) * REACH);

interface CardProps {
  readonly area: Area;
  readonly title: Text;
  readonly result?: Expression;
  /** Draws in the room between the title and the result. */
  readonly children: (room: Area) => ReactElement;
}

function Card({ area, title, result, children }: CardProps): ReactElement {
  const say = useSay();
  const { left, top, width, height } = inset(area, area.width * 0.08);
  const size = Math.max(0, Math.min(height - 2.4 * LINE_PX, width * 0.65));
  const start = top + (height - size) / 2;
  const middle = left + width / 2;
  return (
    <>
      <text className="label words" x={middle} y={start - LINE_PX * 0.6}>
        {say(title)}
      </text>
      {children({ left, top: start, width, height: size })}
      {result && (
        <Caption at={{ left: middle, top: start + size + LINE_PX * 0.8 }} math={result} width={width} />
      )}
    </>
  );
}

interface DrawingProps {
  readonly room: Area;
  /** d / r */
  readonly ratio: number;
}

/** d and r as bars from one starting line. */
function Bars({ room, ratio }: DrawingProps): ReactElement {
  const start = room.left + 18;
  const unit = (room.width - 22) / Math.max(1.5, ratio);
  const bars = [
    { term: 'distance', letter: 'd', length: ratio * unit, top: room.top + room.height * 0.3 },
    { term: 'radius', letter: 'r', length: unit, top: room.top + room.height * 0.7 },
  ] as const;
  return (
    <>
      <path className="mark guide" data-term="radius" d={`M${start + unit} ${room.top}v${room.height}`} />
      {bars.map(({ term, letter, length, top }) => (
        <g key={term} data-term={term}>
          <Caption at={{ left: room.left + 5, top }} math={letter} width={20} />
          <rect className="mark thin filled" x={start} y={top - 6} width={length} height={12} />
        </g>
      ))}
    </>
  );
}

/** The quadratic's graph. Measured in radii along the line from the foot, it is u² + (d/r)² − 1. */
function Parabola({ room, ratio, roots }: DrawingProps & { readonly roots: number }): ReactElement {
  const depth = Math.min(ratio ** 2 - 1, 1);
  // A small depth is drawn larger, so that a near miss does not look like a touch.
  const lowest = Math.sign(depth) * Math.abs(depth) ** 0.6;
  const top = REACH ** 2;
  const place = (u: number, value: number): Pixel => ({
    left: room.left + (room.width * (u / REACH + 1)) / 2,
    top: room.top + (room.height * (top - value)) / (top + 1),
  });
  // Cut short where it would leave by the top.
  const shown = SAMPLES.map((u) => u * Math.sqrt(Math.min(1, (top - lowest) / top)));
  const root = Math.sqrt(Math.max(0, -lowest));
  return (
    <>
      <path className="axes" d={pathThrough([place(-REACH, 0), place(REACH, 0)])} />
      <path className="mark" data-term="along" d={pathThrough(shown.map((u) => place(u, u * u + lowest)))} />
      {[-root, root].slice(0, roots).map((u, index) => (
        <circle
          key={index}
          className="dot"
          data-term="point"
          cx={place(u, 0).left}
          cy={place(u, 0).top}
          r={5}
        />
      ))}
    </>
  );
}

interface Props {
  readonly area: Area;
  readonly solution: Meeting;
  readonly hasDiscriminant: boolean;
}

/** The distance against the radius, and the quadratic against its axis. They change together. */
export function TwoMethods({ area, solution, hasDiscriminant }: Props): ReactElement {
  const { circle, radius, meeting, style } = solution;
  const half = { ...area, height: area.height / 2 };
  const ratio = Number(meeting.distance.value) / Number(radius);
  const { discriminant } = handyQuadratic(meeting.quadratic);
  const value = style.math`\Delta = ${handy(discriminant)}`;
  const signed = discriminant.equals(0) ? value : math`${value} ${relation(discriminant, 0)} 0`;
  return (
    <>
      <Card
        area={half}
        title={{ en: 'Geometry', zh: '几何法' }}
        result={math`d ${relation(meeting.distanceSquared, circle.radiusSquared)} r`}
      >
        {(room) => <Bars room={room} ratio={ratio} />}
      </Card>
      <Card
        area={{ ...half, top: area.top + half.height }}
        title={{ en: 'Algebra', zh: '代数法' }}
        result={hasDiscriminant ? signed : undefined}
      >
        {(room) => <Parabola room={room} ratio={ratio} roots={hasDiscriminant ? meeting.points.length : 0} />}
      </Card>
    </>
  );
}
