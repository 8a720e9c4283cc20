import type { ReactElement, ReactNode } from 'react';
import type { PointLike } from '../../math/vector';
import { useViewport } from '../view/context';
import { translate } from '../view/viewport';
import './balls.css';

// This art is the shape itself. It is drawn on a circle of radius 100, and nothing sticks out of that.

export interface RoundProps {
  readonly center: PointLike;
  readonly radius: number;
}

export function Ball({
  center,
  radius,
  children,
}: RoundProps & { readonly children: ReactNode }): ReactElement {
  const { toPixel, scale } = useViewport();
  return (
    <g className="ball" transform={`${translate(toPixel(center))} scale(${(radius * scale) / 100})`}>
      {children}
    </g>
  );
}

export function Basketball(props: RoundProps): ReactElement {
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
