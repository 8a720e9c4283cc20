import { memo, type ReactElement } from 'react';
import type { Area } from './viewport';

/** What keeps the marks of a plane or a plot inside its area. */
export const Clip = memo(function Clip({
  id,
  area,
}: {
  readonly id: string;
  readonly area: Area;
}): ReactElement {
  return (
    <clipPath id={id}>
      <rect x={area.left} y={area.top} width={area.width} height={area.height} />
    </clipPath>
  );
});
