import { toRadians, type Vector } from '../../math/vector';
import { coordinates } from '../../notation/old/arithmetic';
import { tex } from '../../notation/tex';
import type { FigureProps } from '../../lesson/lesson';
import { useViewport } from '../../stage/view/context';
import { roundedPoint } from './shown';
import type { Scene, Solution, StepName } from './solve';

// What the two halves of the figure share.

export type Props = FigureProps<Solution, StepName>;

/** A plane narrower than this has room for letters, but not for their values. */
const ROOMY_PX = 300;

export const radiansOf = ({ angle }: Scene): number => toRadians(angle);

export const useRoomy = (): boolean => useViewport().area.width >= ROOMY_PX;

/** Q (2, 1), or Q ≈ (4.23, 3.87) where two decimals do not hold it. */
export function pointLabel(name: string, point: Vector, isRounded: boolean): string {
  return isRounded
    ? tex`${name} \approx ${coordinates(roundedPoint(point))}`
    : tex`${name}\,${coordinates(point)}`;
}
