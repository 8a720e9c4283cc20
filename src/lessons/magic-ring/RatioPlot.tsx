import type { ReactElement } from 'react';
import { math } from '../../notation/math';
import { Handle } from '../../stage/handles/Handle';
import { Label } from '../../stage/labels/Label';
import { Line } from '../../stage/marks/marks';
import { Plot, roundTicks, Trace } from '../../stage/plot/Plot';
import { box, type Area } from '../../stage/view/viewport';
import { COUNTS, type Solution } from './solve';

// Each doubling of n gets the same width, or the whole climb would be squeezed against the left edge.
const placeOf = Math.log2;
const RANGE = box(placeOf(COUNTS.min), 2.5, placeOf(COUNTS.max), 3.25);
const DOUBLINGS = [3, 6, 12, 24, 48, 96].map((count) => ({ at: placeOf(count), text: String(count) }));
const NARROW_PX = 200;
const RATIOS = roundTicks(RANGE.minY, RANGE.maxY, 4);

const ratioAt = (place: number): number => 2 ** place * Math.sin(Math.PI / 2 ** place);

interface Props {
  readonly area: Area;
  readonly solution: Solution;
  readonly onCount: (count: number) => void;
}

/** The polygon's perimeter over the diameter, against the number of points. */
export function RatioPlot({ area, solution: { count, ratio }, onCount }: Props): ReactElement {
  const current = { x: placeOf(count), y: ratio };
  return (
    <Plot
      area={area}
      range={RANGE}
      xTicks={area.width < NARROW_PX ? DOUBLINGS.filter((_, index) => index % 2 === 1) : DOUBLINGS}
      yTicks={RATIOS}
    >
      <Line
        from={{ x: RANGE.minX, y: Math.PI }}
        to={{ x: RANGE.maxX, y: Math.PI }}
        term="center"
        weight="thin"
        dashed
      />
      <Trace of={ratioAt} upTo={current.x} term="along" />
      <Label at={{ x: placeOf(4), y: Math.PI }} gap={2} math={math`\pi`} term="center" />
      <Label at={current} side="below" math={math`n = ${count}`} term="along" />
      <Label at={{ x: placeOf(48), y: 2.6 }} gap={0} math="L/(2r)" term="along" />
      <Handle
        name="count"
        label={{ en: 'Number of points', zh: '点数' }}
        term="along"
        small
        at={current}
        onDrag={({ x }) => onCount(Math.round(2 ** x))}
        onNudge={({ x, y }) => onCount(count + x.add(y).compare(0))}
      />
    </Plot>
  );
}
