import type { ReactElement } from 'react';
import { bearing, toDegrees, type PointLike } from '../../math/vector';
import { useViewport } from '../../stage/view/context';
import { pathThrough } from '../../stage/marks/marks';
import { Sprite } from '../../stage/marks/Sprite';
import { Ball } from '../../stage/art/balls';
import './art.css';

interface LaserProps {
  readonly from: PointLike;
  readonly to: PointLike;
}

/** A beam's glow, and its emitter behind `from`. The segment itself is drawn on top, as a mark. */
export function Laser({ from, to }: LaserProps): ReactElement {
  const { toPixel, yDown } = useViewport();
  const degrees = toDegrees(bearing(from, to));
  return (
    <>
      <path className="laser-glow" d={pathThrough([toPixel(from), toPixel(to)])} />
      <Sprite at={from} degrees={yDown ? degrees : -degrees}>
        <path className="steel" d="M-17-6-5-3.5v7L-17 6z" />
        <path className="violet" d="M-33-8l-7-7h-6l3 9zM-33 8l-7 7h-6l3-9z" />
        <rect className="steel" x="-45" y="-9" width="30" height="18" rx="7" />
        <rect className="rose" x="-24" y="-10.5" width="5" height="21" rx="2.5" />
        <path className="shine" d="M-39-4h10" />
      </Sprite>
    </>
  );
}

const LIGHTS = [15, 45, 75, 105, 135, 165, 195, 225, 255, 285, 315, 345];

/** A flying saucer from above. It fills its circle. */
export function Saucer(props: { readonly center: PointLike; readonly radius: number }): ReactElement {
  return (
    <Ball {...props}>
      <g className="saucer">
        <circle r="72" />
        <circle className="cool" r="38" />
        {LIGHTS.map((degrees) => (
          <circle key={degrees} className="light" cx="86" r="5" transform={`rotate(${degrees})`} />
        ))}
      </g>
    </Ball>
  );
}
