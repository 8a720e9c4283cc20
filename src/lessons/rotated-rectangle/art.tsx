import type { ReactElement } from 'react';
import type { RoundProps } from '../../stage/art/balls';
import { LARGEST_PX } from '../../stage/art/quarry';
import { useViewport } from '../../stage/view/context';
import { translate } from '../../stage/view/viewport';
import './art.css';

/** The two seams of a ball, which show how far it is turned. */
export function BallSeams({
  center,
  radius,
  degrees = 0,
}: RoundProps & { readonly degrees?: number }): ReactElement | null {
  const { toPixel, scale, yDown } = useViewport();
  const size = radius * scale;
  if (size > LARGEST_PX) return null;
  const seam = (side: number): string =>
    `M${side * 0.6 * size} ${-0.8 * size}Q${side * 0.15 * size} 0 ${side * 0.6 * size} ${0.8 * size}`;
  return (
    <path
      className="ball-seams"
      transform={`${translate(toPixel(center))} rotate(${yDown ? degrees : -degrees})`}
      d={seam(-1) + seam(1)}
    />
  );
}
