import type { ReactElement, ReactNode } from 'react';
import { useStage } from './context';
import { useSplit } from './useSplit';
import { belowHeadroom, type Area } from './viewport';

/** A plane's area, and a narrow panel on its right that starts below the verdict and the tools. */
export function useSidePanel(): readonly [plane: Area, panel: Area] {
  const { headroom } = useStage();
  const [plane, side] = useSplit(0.68, 0);
  return [plane, belowHeadroom(side, headroom)];
}

export function SidePanel({
  area,
  children,
}: {
  readonly area: Area;
  readonly children: ReactNode;
}): ReactElement {
  return (
    <g aria-hidden="true">
      <path className="grid-lines" d={`M${area.left} 0V${area.top + area.height}`} />
      {children}
    </g>
  );
}
