import { useMemo, type ReactElement, type ReactNode } from 'react';
import { exact } from '../../math/fraction';
import { StageContext, useStage, useViewport } from './context';
import { Plane } from './Plane';
import { box, type Area, type Box } from './viewport';

/** The pixels to a unit for which the snap steps were chosen. */
const USUAL_SCALE = 40;
/** Floats cannot place a detail that is a smaller share than this of its distance from the origin. */
const RESOLUTION = 1e-9;

function grown({ minX, minY, maxX, maxY }: Box, by: number): Box {
  return box(minX - by, minY - by, maxX + by, maxY + by);
}

const sizeOf = ({ minX, minY, maxX, maxY }: Box): number => Math.max(maxX - minX, maxY - minY);

function drawable(content: Box): Box {
  const least = Math.max(...Object.values(content).map(Math.abs)) * RESOLUTION;
  return grown(content, sizeOf(content) === 0 ? Math.max(3, least) : Math.max(0, least - sizeOf(content)));
}

/** Room to drag in, and each axis that is close by. */
function roomAround(content: Box): Box {
  const size = sizeOf(content);
  const low = (value: number): number => (value > 0 && value < size / 2 ? 0 : value);
  const high = (value: number): number => -low(-value);
  return grown(box(low(content.minX), low(content.minY), high(content.maxX), high(content.maxY)), size / 6);
}

/** A step of 0.5 is no use on a circle of radius 0.001, so the step follows the view by powers of ten. */
function ScaledSnap({ children }: { readonly children: ReactNode }): ReactElement {
  const stage = useStage();
  const decades = Math.trunc(Math.log10(USUAL_SCALE / useViewport().scale));
  const scaled = useMemo(
    () => ({ ...stage, snap: stage.snap?.mul(exact(10).pow(decades)) }),
    [stage, decades],
  );
  return <StageContext value={scaled}>{children}</StageContext>;
}

interface Props {
  readonly content: Box;
  readonly area?: Area;
  readonly children: ReactNode;
}

/** A plane for typed problems, which can be anywhere and of any size. */
export function FreePlane({ content, area, children }: Props): ReactElement {
  const shown = drawable(content);
  return (
    <Plane content={shown} home={roomAround(shown)} area={area}>
      <ScaledSnap>{children}</ScaledSnap>
    </Plane>
  );
}
