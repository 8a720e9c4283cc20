import type { ReactElement } from 'react';
import type { Side } from '../../geometry';
import { bearing, floatDistance, placed, polar, type FloatPoint } from '../../math/vector';
import { math } from '../../notation/math';
import { useViewport } from '../../stage/view/context';
import { Label } from '../../stage/labels/Label';
import { Dot, EndlessLine, Line, Path } from '../../stage/marks/marks';
import { isWithin } from '../../stage/view/viewport';
import type { Solution } from './solve';

interface Props {
  readonly solution: Solution;
}

const TICKS = [-1, -0.5, 0, 0.5, 1, 1.5, 2];
const LEAST_TICK_GAP_PX = 56;

/** The values of t along the line, on the side away from the circle. */
export function Ruler({ solution: { scene } }: Props): ReactElement {
  const { from, to, center } = scene;
  const { scale, toPixel, clear } = useViewport();
  const [length, heading] = [floatDistance(from, to), bearing(from, to)];
  const toCircle = heading + (Math.sin(bearing(from, center) - heading) < 0 ? -Math.PI : Math.PI) / 2;
  const isCrowded = length * scale < 2 * LEAST_TICK_GAP_PX;
  return (
    <>
      {(isCrowded ? [0, 1] : TICKS).map((t) => {
        const at = polar(from, t * length, heading);
        const [near, far] = [polar(at, 7 / scale, toCircle), polar(at, -7 / scale, toCircle)];
        return (
          isWithin(toPixel(at), clear) && (
            <g key={t}>
              <Line from={near} to={far} term="along" weight="thin" />
              <Label at={at} awayFrom={near} math={math`t = ${t}`} term="along" />
            </g>
          )
        );
      })}
    </>
  );
}

/** Some other point P of the beam, well away from the foot: the hypotenuse to it is longer. */
export function Rival({ solution: { scene, beam } }: Props): ReactElement {
  const { from, to, center } = scene;
  const t = Number(beam.t) + (Number(beam.t) > 0.5 ? -0.4 : 0.4);
  const point = polar(from, t * floatDistance(from, to), bearing(from, to));
  return (
    <>
      <Line from={center} to={point} term="shape" weight="thin" dashed />
      <Dot at={point} term="shape" />
      <Label at={point} awayFrom={center} math="P" term="shape" />
    </>
  );
}

/** The perpendiculars at both ends cut the plane into three regions. The center's is lit. */
export function ThreeRegions({ solution: { scene, beam } }: Props): ReactElement {
  const { from, to } = scene;
  const { minX, minY, maxX, maxY } = useViewport().visible;
  const [length, heading] = [floatDistance(from, to), bearing(from, to)];
  const far = floatDistance(from, { x: minX, y: minY }) + Math.hypot(maxX - minX, maxY - minY);
  const place = (along: number, across: number): FloatPoint => placed({ x: along, y: across }, from, heading);
  const stretches: Record<Side, readonly [number, number]> = {
    below: [-far, 0],
    within: [0, length],
    above: [length, length + far],
  };
  const [start, end] = stretches[beam.region];
  return (
    <>
      <Path
        points={[place(start, -far), place(end, -far), place(end, far), place(start, far)]}
        closed
        filled
        weight="guide"
        className="wash region"
      />
      <EndlessLine from={from} to={place(0, 1)} term="shape" weight="guide" />
      <EndlessLine from={to} to={place(length, 1)} term="shape" weight="guide" />
    </>
  );
}
