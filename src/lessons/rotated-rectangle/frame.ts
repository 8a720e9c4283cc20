import { polar, type FloatPoint, type PointLike, type Vector } from '../../math/vector';
import { coordinates } from '../../notation/arithmetic';
import { tex } from '../../notation/tex';
import type { FigureProps } from '../../player/lesson';
import { useViewport } from '../../stage/context';
import { roundedPoint } from './shown';
import type { Scene, Solution, StepName } from './solve';

// What the two halves of the figure share.

export type Props = FigureProps<Solution, StepName>;

/** A plane narrower than this has room for letters, but not for their values. */
const ROOMY_PX = 300;

export const radiansOf = ({ angle }: Scene): number => (Number(angle) * Math.PI) / 180;

/** Where a point of the crate's frame is drawn, once that frame is turned and set down at `origin`. */
export function placed(point: PointLike, origin: PointLike, radians: number): FloatPoint {
  return polar(polar(origin, Number(point.x), radians), Number(point.y), radians + Math.PI / 2);
}

export const useRoomy = (): boolean => useViewport().area.width >= ROOMY_PX;

/** Q (2, 1), or Q ≈ (4.23, 3.87) where two decimals do not hold it. */
export function pointLabel(name: string, point: Vector, isRounded: boolean): string {
  return isRounded
    ? tex`${name} \approx ${coordinates(roundedPoint(point))}`
    : tex`${name}\,${coordinates(point)}`;
}
