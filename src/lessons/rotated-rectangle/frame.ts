import { toRadians } from '../../math/vector';
import type { FigureProps } from '../../lesson/lesson';
import { useViewport } from '../../stage/view/context';
import type { Scene, Solution, StepName } from './solve';

// What the two halves of the figure share.

export type Props = FigureProps<Solution, StepName>;

/** A plane narrower than this has room for letters, but not for their values. */
const ROOMY_PX = 300;

export const radiansOf = ({ angle }: Scene): number => toRadians(angle);

export const useRoomy = (): boolean => useViewport().area.width >= ROOMY_PX;
