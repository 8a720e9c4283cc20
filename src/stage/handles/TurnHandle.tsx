import type { ReactElement } from 'react';
import { exact, snapTo, wrap, type Fraction } from '../../math/fraction';
import { bearing, toDegrees, type PointLike } from '../../math/vector';
import { useStage } from '../view/context';
import { Handle, type HandleLook } from './Handle';

interface Props extends HandleLook {
  readonly at: PointLike;
  /** The point that it turns about. */
  readonly center: PointLike;
  readonly degrees: Fraction;
  readonly onTurn: (degrees: Fraction) => void;
}

/** 5°, or 1° on a fine grid, so that a turn stops at every special angle. */
export const degreeStep = (snap: Fraction): Fraction => exact(snap.gte(0.5) ? 5 : 1);

/** A point that goes around a center. */
export function TurnHandle({ center, degrees, onTurn, ...look }: Props): ReactElement {
  const snap = useStage().snap ?? exact(1);
  const step = degreeStep(snap);
  const turnTo = (angle: number): void => onTurn(wrap(snapTo(angle, step), 360));
  return (
    <Handle
      {...look}
      onDrag={(point) => turnTo(toDegrees(bearing(center, point)))}
      onNudge={({ x, y }) => turnTo(Number(degrees.add(x.add(y).div(snap).mul(step))))}
    />
  );
}
