import type { ReactElement } from 'react';
import { cornersOf } from '../../derivation/marks';
import type { RectCollision, Side } from '../../geometry';
import {
  bearing,
  floatDistance,
  ORIGIN,
  placed,
  polar,
  type FloatPoint,
  type PointLike,
  type Vector,
} from '../../math/vector';
import { math } from '../../notation/math';
import { readable } from '../../notation/rounding';
import { useViewport } from '../view/context';
import { axesCrossing } from '../view/Grid';
import { still } from '../view/still';
import { Label } from '../labels/Label';
import { arcPoints, Arrow, Dot, EndlessLine, Line, Path } from './marks';

/** Every point at distance r from an upright rectangle. */
export function roundedOutline(min: PointLike, max: PointLike, radius: number): PointLike[] {
  return cornersOf(min, max).flatMap((corner, index) =>
    arcPoints(corner, radius, ((index + 2) * Math.PI) / 2, ((index + 3) * Math.PI) / 2),
  );
}

interface ZoneProps {
  readonly min: PointLike;
  readonly max: PointLike;
  readonly radius: number;
  /** Where the rectangle's own axes lie, if they are not the plane's. */
  readonly origin?: PointLike;
  readonly radians?: number;
}

/** The circle hits the rectangle if its center is inside this. */
export const HitZone = still(function HitZone({
  min,
  max,
  radius,
  origin = ORIGIN,
  radians = 0,
}: ZoneProps): ReactElement {
  const outline = roundedOutline(min, max, radius).map((point) => placed(point, origin, radians));
  return <Path points={outline} closed dashed weight="thin" term="radius" />;
});

interface AxisProps {
  readonly axis: 'x' | 'y';
  readonly center: Vector;
  readonly collision: RectCollision;
  readonly labeled: boolean;
}

/** One clamp, shown on its axis: the rectangle's stretch, the center's shadow, and where it stops. */
export function AxisClamp({
  axis,
  center,
  collision: { min, max, closest },
  labeled,
}: AxisProps): ReactElement {
  const view = useViewport();
  const crossing = view.toWorld(axesCrossing(view));
  const onAxis = (point: Vector): FloatPoint => ({ ...crossing, [axis]: Number(point[axis]) });
  const term = axis === 'x' ? 'dx' : 'dy';
  const [shadow, stop] = [onAxis(center), onAxis(closest)];
  return (
    <>
      <Line from={onAxis(min)} to={onAxis(max)} term={term} weight="band" />
      <Line from={center} to={shadow} term="center" weight="guide" />
      {floatDistance(shadow, stop) * view.scale > 20 && (
        <Arrow
          from={shadow}
          to={polar(stop, 7 / view.scale, bearing(stop, shadow))}
          term={term}
          weight="thin"
        />
      )}
      <Dot at={shadow} term="center" shape="ghost" />
      <Dot at={stop} term={term} />
      {labeled && (
        <Label
          at={stop}
          side={axis === 'x' ? 'above' : 'right'}
          gap={12}
          math={math`Q_${axis} = ${readable(closest[axis])}`}
          term={term}
        />
      )}
    </>
  );
}

const LinesThrough = still(function LinesThrough({ corner }: { readonly corner: Vector }): ReactElement {
  return (
    <>
      <EndlessLine from={corner} to={{ x: corner.x, y: corner.y.add(1) }} term="shape" weight="guide" />
      <EndlessLine from={corner} to={{ x: corner.x.add(1), y: corner.y }} term="shape" weight="guide" />
    </>
  );
});

/** The lines that cut the plane into nine regions, with the center's region lit. */
export function NineRegions({
  collision: { min, max, region },
  lit,
}: {
  readonly collision: RectCollision;
  readonly lit: boolean;
}): ReactElement {
  const { visible } = useViewport();
  const stretch = (side: Side, edges: readonly number[]): number[] =>
    edges.slice(['below', 'within', 'above'].indexOf(side));
  const [left = 0, right = 0] = stretch(region.x, [
    Math.min(visible.minX, Number(min.x)),
    Number(min.x),
    Number(max.x),
    Math.max(visible.maxX, Number(max.x)),
  ]);
  const [low = 0, high = 0] = stretch(region.y, [
    Math.min(visible.minY, Number(min.y)),
    Number(min.y),
    Number(max.y),
    Math.max(visible.maxY, Number(max.y)),
  ]);
  return (
    <>
      {lit && (
        <Path
          points={cornersOf({ x: left, y: low }, { x: right, y: high })}
          closed
          filled
          weight="guide"
          className="wash region"
        />
      )}
      <LinesThrough corner={min} />
      <LinesThrough corner={max} />
    </>
  );
}
