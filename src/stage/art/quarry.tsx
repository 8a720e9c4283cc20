import type { ReactElement } from 'react';
import type { PointLike } from '../../math/vector';
import { useViewport } from '../context';
import { translate } from '../viewport';
import './quarry.css';

// This art is the shape itself, so it is sized in world units. Nothing sticks out of the shape.

/** Larger than this, art is mostly out of view and only slows the drawing. */
const LARGEST_PX = 4000;

interface CrateProps {
  readonly middle: PointLike;
  readonly size: PointLike;
  /** Counterclockwise. */
  readonly degrees?: number;
}

/** A crate's frame, planks and nails. */
export function Crate({ middle, size, degrees = 0 }: CrateProps): ReactElement | null {
  const { toPixel, scale, yDown } = useViewport();
  const [x, y] = [(Number(size.x) * scale) / 2, (Number(size.y) * scale) / 2];
  if (Math.min(x, y) < 8 || Math.max(x, y) > LARGEST_PX) return null;
  const frame = Math.min(10, Math.min(x, y) / 3.5);
  const [across, up] = [x - frame, y - frame];
  const planks = [-0.6, -0.2, 0.2, 0.6].map((share) => `M${across * share} ${-up}V${up}`);
  const nails = [-1, 1].flatMap((side) =>
    [-1, 1].map((end) => `M${side * (x - frame / 2)} ${end * (y - frame / 2)}h0`),
  );
  return (
    <g className="crate" transform={`${translate(toPixel(middle))} rotate(${yDown ? degrees : -degrees})`}>
      <rect className="wood" x={-x} y={-y} width={2 * x} height={2 * y} />
      <rect x={-across} y={-up} width={2 * across} height={2 * up} />
      <path d={planks.join('')} />
      <path className="nails" d={nails.join('')} />
    </g>
  );
}

interface RoundProps {
  readonly center: PointLike;
  readonly radius: number;
}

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
