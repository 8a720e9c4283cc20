import { useId, type ReactElement } from 'react';
import type { PointLike } from '../../math/vector';
import { useViewport } from '../view/context';
import { pathThrough } from '../marks/marks';
import { still } from '../view/still';
import { boxAround, translate } from '../view/viewport';
import './quarry.css';

// This art is the shape itself, so it is sized in world units. Nothing sticks out of the shape.

/** Larger than this, art is mostly out of view and only slows the drawing. */
export const LARGEST_PX = 4000;

interface CrateProps {
  readonly middle: PointLike;
  readonly size: PointLike;
  /** Counterclockwise. */
  readonly degrees?: number;
}

/** A crate's frame, planks and nails. */
export const Crate = still(function Crate({ middle, size, degrees = 0 }: CrateProps): ReactElement | null {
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
});

/** Across, down and size, as shares of the box around a rock. */
const PITS = [
  [0.2, 0.48, 0.022],
  [0.26, 0.56, 0.012],
  [0.3, 0.24, 0.015],
  [0.42, 0.8, 0.026],
  [0.52, 0.4, 0.016],
  [0.66, 0.72, 0.014],
  [0.84, 0.36, 0.02],
  [0.8, 0.46, 0.011],
] as const;

/** Across and down, likewise. */
const CRACKS = [
  [
    [0.3, 1],
    [0.33, 0.82],
    [0.28, 0.73],
    [0.31, 0.66],
  ],
  [
    [1, 0.6],
    [0.84, 0.64],
    [0.78, 0.59],
    [0.73, 0.62],
  ],
  [
    [0.44, 0],
    [0.4, 0.3],
    [0.43, 0.42],
    [0.39, 0.5],
  ],
] as const;

/** A rock's shaded rim, pits and cracks, cut to any outline by the even-odd rule. */
export const Rock = still(function Rock({
  outline,
}: {
  readonly outline: readonly PointLike[];
}): ReactElement | null {
  const { toPixel, scale, yDown } = useViewport();
  const clipId = useId();
  const { minX, maxX, minY, maxY } = boxAround(...outline);
  const [width, height] = [(maxX - minX) * scale, (maxY - minY) * scale];
  if (Math.min(width, height) < 16 || Math.max(width, height) > LARGEST_PX) return null;
  const edge = `${pathThrough(outline.map(toPixel))}Z`;
  const spot = (across: number, down: number): string => `${across * width} ${down * height}`;
  const pits = PITS.map(([across, down, share]) => {
    const size = share * Math.sqrt(width * height);
    const half = `a${size} ${0.7 * size} 0 1 0`;
    return `M${spot(across, down)}${half} ${2 * size} 0${half} ${-2 * size} 0`;
  });
  const cracks = CRACKS.map((crack) => `M${crack.map(([across, down]) => spot(across, down)).join('L')}`);
  return (
    <g className="rock" clipPath={`url(#${clipId})`}>
      <clipPath id={clipId}>
        <path d={edge} clipRule="evenodd" />
      </clipPath>
      <path className="rim" d={edge} />
      <g transform={translate(toPixel({ x: minX, y: yDown ? minY : maxY }))}>
        <path className="pits" d={pits.join('')} />
        <path d={cracks.join('')} />
      </g>
    </g>
  );
});
