import type { ReactElement } from 'react';
import type { RoundProps } from '../../stage/art/balls';
import { LARGEST_PX } from '../../stage/art/quarry';
import { useViewport } from '../../stage/view/context';
import { translate } from '../../stage/view/viewport';
import './art.css';

/** The glint on a bubble. */
export function BubbleShine({ center, radius }: RoundProps): ReactElement | null {
  const { toPixel, scale } = useViewport();
  const size = 0.8 * radius * scale;
  if (size < 14 || size > LARGEST_PX) return null;
  const at = (radians: number): string => `${-size * Math.cos(radians)} ${-size * Math.sin(radians)}`;
  return (
    <path
      className="bubble-shine"
      transform={translate(toPixel(center))}
      d={`M${at(0.6)}A${size} ${size} 0 0 1 ${at(1.1)}M${at(1.32)}h0`}
    />
  );
}
