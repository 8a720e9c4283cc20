import type { ReactElement, ReactNode } from 'react';
import type { PointLike } from '../../math/vector';
import { useViewport } from '../view/context';
import { translate } from '../view/viewport';
import './balls.css';

// This art is the shape itself. It is drawn on a circle of radius 100, and nothing sticks out of that.

interface Props {
  readonly center: PointLike;
  readonly radius: number;
}

export function Ball({ center, radius, children }: Props & { readonly children: ReactNode }): ReactElement {
  const { toPixel, scale } = useViewport();
  return (
    <g className="ball" transform={`${translate(toPixel(center))} scale(${(radius * scale) / 100})`}>
      {children}
    </g>
  );
}

export function BeachBall(props: Props): ReactElement {
  return (
    <Ball {...props}>
      <path className="warm" d="M-30-58Q20-86 60-80A100 100 0 0 1 100 0Q50-62-30-58Z" />
      <path className="cool" d="M-30-58Q52-22 60 80A100 100 0 0 1-28 96Q-58 10-30-58Z" />
      <path className="warm" d="M-30-58Q-92-22-96 28A100 100 0 0 1-80-60Q-56-70-30-58Z" />
      <path className="cool" d="M-30-58Q-38-76-35-93.7A100 100 0 0 1 0-100Q-22-84-30-58Z" />
      <ellipse className="cap" rx="11" ry="8" transform="translate(-30 -58) rotate(-25)" />
    </Ball>
  );
}

export function Basketball(props: Props): ReactElement {
  return (
    <Ball {...props}>
      <circle className="leather" r="100" />
      <path
        transform="rotate(-20)"
        d="M0-100Q26 0 0 100M-100 0Q0 30 100 0M-60-80C-22-36-26 42-71 70M71-70C48-30 48 36 60 80"
      />
    </Ball>
  );
}

export function TennisBall(props: Props): ReactElement {
  return (
    <Ball {...props}>
      <circle className="felt" r="100" />
      <path className="seam" transform="rotate(25)" d="M-60-80Q-12 0-60 80M60-80Q12 0 60 80" />
    </Ball>
  );
}

/** The top of a wooden post: its rings, and a crack. */
export function WoodenPost(props: Props): ReactElement {
  return (
    <Ball {...props}>
      <circle className="leather" r="100" />
      <circle r="86" />
      <ellipse cx="-3" cy="2" rx="62" ry="65" />
      <ellipse cx="-5" cy="3" rx="41" ry="38" />
      <path d="M30-46 48-62 56-82" />
    </Ball>
  );
}
