import type { ReactElement } from 'react';
import type { Real } from '../../math/real';
import { plain } from '../../notation/plain';
import { readable } from '../../notation/rounding';
import type { Value } from '../../solver';
import { MathRuns } from '../../stage/labels/MathRuns';
import { mathRuns } from '../../stage/labels/mathText';
import { PanelEdge } from '../../stage/view/PanelEdge';
import type { Area } from '../../stage/view/viewport';

export type Interval = Extract<Value, { kind: 'interval' }>;

export const NUMBER_LINE_PX = 58;
const MARGIN_PX = 18;

interface Props {
  readonly intervals: readonly Interval[];
  /** What the quantity is worth where the unknowns stand. */
  readonly now?: Real;
  readonly area: Area;
}

/** A range: a filled end belongs to it, and a hollow one does not. The ends are evenly spaced, as on a blackboard. */
export function NumberLine({ intervals, now, area }: Props): ReactElement {
  const ends = intervals
    .flatMap(({ from, to, includesFrom, includesTo }) => [
      { value: from, isIn: includesFrom },
      { value: to, isIn: includesTo },
    ])
    .flatMap(({ value, isIn }) => (value ? { value, isIn } : []))
    .filter(({ value }, index, all) => !all[index - 1]?.value.equals(value));
  const [values, gap, y] = [
    ends.map(({ value }) => Number(value)),
    (area.width - 2 * MARGIN_PX) / (ends.length + 1),
    area.top + 20,
  ];

  function place(value: number): number {
    const next = values.findIndex((end) => end >= value);
    const [low, high] = [next < 0 ? values.at(-1) : values[next - 1], values[next]];
    // Past the last end, all the rest of the numbers share one gap.
    const beyond = (distance: number): number => (Number.isFinite(distance) ? distance / (distance + 2) : 1);
    const share =
      low === undefined
        ? 1 - beyond((high ?? 0) - value)
        : high === undefined
          ? beyond(value - low)
          : (value - low) / (high - low);
    return MARGIN_PX + gap * Math.max(0, Math.min(ends.length + 1, (next < 0 ? ends.length : next) + share));
  }

  return (
    <g className="number-line appear">
      <PanelEdge area={area} />
      <path className="axes" d={`M${MARGIN_PX} ${y}H${area.width - MARGIN_PX}`} />
      {intervals.map(({ from, to }, index) => (
        <path
          key={index}
          className="mark band"
          data-term="dy"
          d={`M${from ? place(Number(from)) : MARGIN_PX} ${y}H${to ? place(Number(to)) : area.width - MARGIN_PX}`}
        />
      ))}
      {ends.map(({ value, isIn }, index) => (
        <g key={index} transform={`translate(${place(Number(value))} ${y})`} data-term="dy">
          <circle className={isIn ? 'end in' : 'end'} r={5} />
          <text className="label math" y={26} aria-hidden="true">
            <MathRuns runs={mathRuns(plain(readable(value)))} />
          </text>
        </g>
      ))}
      {now && <path className="dot" d={`M${place(Number(now))} ${y - 4}l-6-11h12z`} />}
    </g>
  );
}
