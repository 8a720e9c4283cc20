import { useStage } from './context';
import type { Area } from './viewport';

/**
 * Cuts the stage in two, for a figure with two planes or a plane and a plot. The first part gets
 * `share`. They are side by side where the stage is at least `leastAspect` times as wide as high.
 */
export function useSplit(share: number, leastAspect = 1.15): readonly [Area, Area] {
  const { area, headroom } = useStage();
  if (area.width >= leastAspect * area.height) {
    const width = area.width * share;
    return [
      { ...area, width },
      { ...area, left: width, width: area.width - width },
    ];
  }
  const height = headroom + (area.height - headroom) * share;
  return [
    { ...area, height },
    { ...area, top: height, height: area.height - height },
  ];
}
