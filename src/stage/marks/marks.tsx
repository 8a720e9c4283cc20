import type { ReactElement, ReactNode } from 'react';
import type { Verdict } from '../../geometry';
import { bearing, floatDistance, polar, type PointLike } from '../../math/vector';
import type { Term } from '../../notation/terms';
import { useGrab, useObstacle, useRecedes, useViewport } from '../view/context';
import { squareAround, type Outline } from '../labels/labelLayout';
import { still } from '../view/still';
import { brief, pixelDistance, translate, type Pixel } from '../view/viewport';

interface Look {
  readonly term?: Term;
  /** `guide` is thin and dashed, and labels cross it sooner than another line. */
  readonly weight?: 'guide' | 'thin' | 'bold' | 'band';
  readonly dashed?: boolean;
  readonly filled?: boolean;
  /** Tints the fill. Leave it out while the verdict is concealed. */
  readonly verdict?: Verdict;
  /** The name of the handle that dragging this mark moves. */
  readonly grab?: string;
  readonly className?: string;
}

/** A mark's attributes. Labels are asked to keep off its `outline`. */
function useMark(
  { term, weight, dashed, filled, verdict, grab, className }: Look,
  outline: Outline,
): Record<string, string | undefined> {
  const recedes = useRecedes(term, weight === 'guide') && !grab;
  useObstacle({ ...outline, isFaint: recedes || weight === 'guide', isDashed: dashed });
  const classes = [
    'mark',
    recedes && 'past',
    weight,
    dashed && 'dashed',
    filled && 'filled',
    verdict && `is-${verdict}`,
    className,
  ];
  return { className: classes.filter(Boolean).join(' '), 'data-term': term, 'data-grab': useGrab(grab) };
}

const listOf = (pixels: readonly Pixel[], between = ' '): string =>
  pixels.map(({ left, top }) => `${brief(left)} ${brief(top)}`).join(between);

export const pathThrough = (pixels: readonly Pixel[]): string => `M${listOf(pixels, 'L')}`;

/** A construction that eases in when its step is reached. */
export function Appear({
  when,
  children,
}: {
  readonly when: boolean;
  readonly children: ReactNode;
}): ReactElement | null {
  return when ? <g className="appear">{children}</g> : null;
}

export const Disc = still(function Disc({
  center,
  radius,
  ...look
}: Look & { readonly center: PointLike; readonly radius: { valueOf(): number } }): ReactElement {
  const view = useViewport();
  const [pixel, size] = [view.toPixel(center), Number(radius) * view.scale];
  const attributes = useMark(look, { kind: 'ring', center: pixel, radius: size });
  return <circle cx={brief(pixel.left)} cy={brief(pixel.top)} r={brief(size)} {...attributes} />;
});

/** Straight pieces through the points. A closed one is filled by the even-odd rule. */
export const Path = still(function Path({
  points,
  closed,
  ...look
}: Look & { readonly points: readonly PointLike[]; readonly closed?: boolean }): ReactElement {
  const pixels = points.map(useViewport().toPixel);
  // A path's `d` is a style, so each change to it would cost a style pass.
  const [Shape, corners] = [closed ? 'polygon' : 'polyline', listOf(pixels)] as const;
  const attributes = useMark(look, {
    kind: 'line',
    points: closed ? [...pixels, ...pixels.slice(0, 1)] : pixels,
  });
  return (
    <>
      {attributes['data-grab'] && !look.filled && (
        <Shape className="grab-area" points={corners} data-grab={look.grab} />
      )}
      <Shape points={corners} {...attributes} />
    </>
  );
});

type LineProps = Look & { readonly from: PointLike; readonly to: PointLike };

export function Line({ from, to, ...look }: LineProps): ReactElement {
  return <Path points={[from, to]} {...look} />;
}

/** The whole line through two points, as far as the view goes. */
export const EndlessLine = still(function EndlessLine({ from, to, ...look }: LineProps): ReactElement {
  const { minX, maxX, minY, maxY } = useViewport().visible;
  const middle = { x: (minX + maxX) / 2, y: (minY + maxY) / 2 };
  const direction = bearing(from, to);
  const level = polar(
    from,
    floatDistance(from, middle) * Math.cos(bearing(from, middle) - direction),
    direction,
  );
  const reach = Math.hypot(maxX - minX, maxY - minY);
  return <Line from={polar(level, -reach, direction)} to={polar(level, reach, direction)} {...look} />;
});

export function Arrow({ from, to, ...look }: LineProps): ReactElement {
  const head = Math.min(11 / useViewport().scale, floatDistance(from, to));
  const back = bearing(to, from);
  return (
    <>
      <Line from={from} to={to} {...look} />
      <Path
        points={[polar(to, head, back - 0.45), to, polar(to, head, back + 0.45)]}
        {...look}
        dashed={false}
      />
    </>
  );
}

interface DotProps {
  readonly at: PointLike;
  readonly term?: Term;
  /** A diamond is the closest point; a ghost is where something would have been. */
  readonly shape?: 'round' | 'diamond' | 'ghost';
}

export const Dot = still(function Dot({ at, term, shape = 'round' }: DotProps): ReactElement {
  const pixel = useViewport().toPixel(at);
  useObstacle(squareAround(pixel, 7));
  const d = shape === 'diamond' ? 'M0-8 8 0 0 8-8 0Z' : 'M-5 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0';
  const className = useRecedes(term, shape === 'ghost') ? `dot ${shape} past` : `dot ${shape}`;
  return <path className={className} d={d} transform={translate(pixel)} data-term={term} />;
});

const RIGHT_ANGLE_PX = 10;

/** The little square at `corner`, left out where either arm is too short to hold it. */
export function RightAngle({
  corner,
  arms,
}: {
  readonly corner: PointLike;
  readonly arms: readonly [PointLike, PointLike];
}): ReactElement | null {
  const { toPixel, scale } = useViewport();
  const [size, first, second] = [RIGHT_ANGLE_PX / scale, bearing(corner, arms[0]), bearing(corner, arms[1])];
  const start = polar(corner, size, first);
  if (arms.some((arm) => pixelDistance(toPixel(arm), toPixel(corner)) < 1.8 * RIGHT_ANGLE_PX)) return null;
  return (
    <Path points={[start, polar(start, size, second), polar(corner, size, second)]} className="hairline" />
  );
}

/** Points along an arc, for a Path. Angles are radians, counterclockwise. */
export function arcPoints(
  center: PointLike,
  radius: number,
  from: number,
  to: number,
  piecesInARadian = 16,
): PointLike[] {
  const pieces = Math.max(1, Math.ceil(Math.abs(to - from) * piecesInARadian));
  return Array.from({ length: pieces + 1 }, (_, index) =>
    polar(center, radius, from + ((to - from) * index) / pieces),
  );
}
