import type { ReactElement, ReactNode } from 'react';
import type { FloatPoint } from '../../math/vector';
import { useViewport } from '../../stage/view/context';
import { translate } from '../../stage/view/viewport';

/** Art is drawn at this many pixels to a grid unit. */
export const ART_UNIT = 40;

interface Props {
  readonly at: FloatPoint;
  /** Counterclockwise. */
  readonly degrees?: number;
  readonly className?: string;
  /** The id of the object that dragging it moves. */
  readonly grab?: string;
  readonly children: ReactNode;
}

/** Unlike a lesson's sprite, a game piece grows with the plane: its art must fill the shape that is tested. */
export function Piece({ at, degrees = 0, className = '', grab, children }: Props): ReactElement {
  const { toPixel, scale } = useViewport();
  return (
    <g
      className={`art ${className}`}
      transform={`${translate(toPixel(at))} rotate(${-degrees}) scale(${scale / ART_UNIT})`}
      data-grab={grab}
    >
      {children}
    </g>
  );
}

// These are centered on (0, 0), facing right.

export function Gem(): ReactElement {
  return (
    <>
      <path className="violet" d="M-6-9H6l6 7L0 12-12-2z" />
      <path className="pale plain" d="M-5-8h5l-4 6h-6z" />
      <path d="M-12-2h24M-4-2 0 12 4-2 0-9z" opacity="0.45" />
    </>
  );
}

export function Cannon(): ReactElement {
  return (
    <>
      <circle className="brown" r="18" />
      <path className="steel" d="M-4-10 15-7V7L-4 10a10 10 0 0 1 0-20z" />
      <rect className="rose" x="13" y="-8.5" width="5" height="17" rx="2" />
      <path className="shine" d="M-6-5l12 1" />
    </>
  );
}

export function Emitter(): ReactElement {
  return (
    <>
      <rect className="steel" x="-8" y="-9" width="8" height="18" rx="2" />
      <rect className="rose" x="-1" y="-5" width="5" height="10" rx="2" />
    </>
  );
}

const ICONS = {
  heart: <path className="heart" d="M0 11C-19-2-8-17 0-6 8-17 19-2 0 11z" />,
  star: (
    <path className="gold" d="M0-12 3.6-4.4l8.3 1.1-6.1 5.8 1.6 8.3L0 6.8l-7.4 4 1.6-8.3-6.1-5.8 8.3-1.1z" />
  ),
  gem: <Gem />,
};

/** A token on the scoreboard. One that is not held is only an outline. */
export function Token({
  name,
  held,
}: {
  readonly name: keyof typeof ICONS;
  readonly held: boolean;
}): ReactElement {
  return (
    <svg className="art arena-token" viewBox="-14 -14 28 28" data-held={held} aria-hidden="true">
      {ICONS[name]}
    </svg>
  );
}
