import { useState, type ReactElement } from 'react';
import type { Text } from '../../i18n/language';
import { snapTo, type Fraction } from '../../math/fraction';
import { Surd } from '../../math/surd';
import { polar, toRadians, type PointLike } from '../../math/vector';
import { math } from '../../notation/math';
import type { Term } from '../../notation/terms';
import { useGrab, useIsLabeled, useStage, useViewport } from '../view/context';
import { Handle, TARGET_RADIUS_PX } from './Handle';
import { Label } from '../labels/Label';
import { Line } from '../marks/marks';
import { snapLength } from './snapping';

interface Props {
  readonly center: PointLike;
  readonly radius: Surd;
  readonly onChange: (radius: Surd) => void;
  /** Which way the spoke points, in degrees counterclockwise from the x-axis. */
  readonly degrees?: number;
  /** The r² at which the shapes just touch. The handle snaps to it, root or not. */
  readonly touchesAt?: Fraction;
  readonly name?: string;
  readonly label?: Text;
  readonly term?: Term;
  /** The letter on the spoke. Without one, there is only the handle. */
  readonly symbol?: string | null;
}

const RADIUS: Text = { en: 'Radius', zh: '半径' };

/** A spoke with the radius written on it and a handle at its end. */
export function RadiusHandle(props: Props): ReactElement | null {
  const {
    center,
    radius,
    onChange,
    degrees = 0,
    touchesAt,
    name = 'radius',
    label = RADIUS,
    term = 'radius',
    symbol = 'r',
  } = props;
  const { scale } = useViewport();
  const { dragging } = useStage();
  const direction = toRadians(degrees);

  // On a small circle the handle stands off on a leader, clear of the center's. A drag keeps that distance.
  const needed = Math.max(0, (2 * TARGET_RADIUS_PX) / scale - Number(radius));
  const [held, setHeld] = useState(needed);
  if (!dragging && held !== needed) setHeld(needed);
  const rim = polar(center, Number(radius), direction);
  const grip = polar(rim, held, direction);
  const [isThere, isLabeled] = [useGrab(name), useIsLabeled(term)];
  if (!isThere && !isLabeled) return null;

  return (
    <>
      {symbol !== null && <Line from={center} to={rim} term={term} />}
      {isThere && held > 0 && <Line from={rim} to={grip} term={term} weight="guide" />}
      {symbol !== null && <Label at={[center, rim]} math={math`${symbol} = ${radius}`} term={term} />}
      <Handle
        name={name}
        label={label}
        term={term}
        small
        at={grip}
        onDrag={({ x, y }, snap) => {
          const along =
            (x - Number(center.x)) * Math.cos(direction) + (y - Number(center.y)) * Math.sin(direction);
          const special = touchesAt?.gt(0) ? Surd.sqrt(touchesAt) : undefined;
          onChange(snapLength(Math.max(along - held, Number(snap)), snap, scale, special));
        }}
        onNudge={({ x, y }) => {
          const step = x.add(y);
          const next = (radius.rational ?? snapTo(Number(radius), step.abs())).add(step);
          if (next.gt(0)) onChange(Surd.of(next));
        }}
      />
    </>
  );
}
