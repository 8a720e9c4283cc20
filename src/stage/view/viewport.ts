import type { FloatPoint, PointLike } from '../../math/vector';

/** A part of the world, in grid units. */
export interface Box {
  readonly minX: number;
  readonly maxX: number;
  readonly minY: number;
  readonly maxY: number;
}

/** A place on the stage, in pixels from its top left. It is not a world point, and cannot pass for one. */
export interface Pixel {
  readonly left: number;
  readonly top: number;
}

export interface Area extends Pixel {
  readonly width: number;
  readonly height: number;
}

/** The reader's own zoom and pan, on top of the fitted view. */
export interface Camera {
  readonly zoom: number;
  readonly pan: Pixel;
}

export const FITTED: Camera = { zoom: 1, pan: { left: 0, top: 0 } };
export const SMALL_STAGE_PX = 420;
const ZOOM_RANGE = [1 / 16, 32] as const;

export interface Viewport {
  readonly area: Area;
  /** The part of `area` that no control covers. Handles and labels stay in it. */
  readonly clear: Area;
  readonly visible: Box;
  /** Pixels to a grid unit, on both axes. */
  readonly scale: number;
  readonly yDown: boolean;
  toPixel(point: PointLike): Pixel;
  toWorld(pixel: Pixel): FloatPoint;
}

export const between = (value: number, min: number, max: number): number =>
  Math.max(min, Math.min(value, max));
export const pixelDistance = (a: Pixel, b: Pixel): number => Math.hypot(a.left - b.left, a.top - b.top);
export const midpoint = (a: Pixel, b: Pixel): Pixel => ({
  left: (a.left + b.left) / 2,
  top: (a.top + b.top) / 2,
});
export const centerOf = (area: Area): Pixel => ({
  left: area.left + area.width / 2,
  top: area.top + area.height / 2,
});
/** Seventeen digits are slow to write and to read back, and no eye can tell them from two decimals. */
export const brief = (pixels: number): number => Math.round(pixels * 100) / 100;

export const translate = ({ left, top }: Pixel): string => `translate(${brief(left)} ${brief(top)})`;

export function inset({ left, top, width, height }: Area, by: number): Area {
  return { left: left + by, top: top + by, width: width - 2 * by, height: height - 2 * by };
}

export function keepWithin({ left, top }: Pixel, area: Area): Pixel {
  return {
    left: between(left, area.left, area.left + area.width),
    top: between(top, area.top, area.top + area.height),
  };
}

export const isWithin = (pixel: Pixel, area: Area): boolean =>
  pixelDistance(pixel, keepWithin(pixel, area)) === 0;

export const box = (minX: number, minY: number, maxX: number, maxY: number): Box => ({
  minX,
  minY,
  maxX,
  maxY,
});

export function boxAround(...points: readonly PointLike[]): Box {
  const [xs, ys] = [points.map((point) => Number(point.x)), points.map((point) => Number(point.y))];
  return box(Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys));
}

/** Two corners of the square around a circle, for `boxAround`. */
export function extentOf(center: PointLike, radius: { valueOf(): number }): [FloatPoint, FloatPoint] {
  const [x, y, r] = [Number(center.x), Number(center.y), Number(radius)];
  return [
    { x: x - r, y: y - r },
    { x: x + r, y: y + r },
  ];
}

/** Whether `view` holds all of `content`, and at a size that can be worked with. */
export function showsWell(view: Box, content: Box): boolean {
  const holds =
    view.minX <= content.minX &&
    content.maxX <= view.maxX &&
    view.minY <= content.minY &&
    content.maxY <= view.maxY;
  const share = Math.max(
    (content.maxX - content.minX) / (view.maxX - view.minX),
    (content.maxY - content.minY) / (view.maxY - view.minY),
  );
  return holds && share > 0.25;
}

/** Zooms about a pixel, measured from the stage's center, which stays where it is. */
export function zoomCamera({ zoom, pan }: Camera, factor: number, about: Pixel = FITTED.pan): Camera {
  const next = between(zoom * factor, ...ZOOM_RANGE);
  const follow = (side: keyof Pixel): number => about[side] + ((pan[side] - about[side]) * next) / zoom;
  return { zoom: next, pan: { left: follow('left'), top: follow('top') } };
}

export function panCamera({ zoom, pan }: Camera, left: number, top: number): Camera {
  return { zoom, pan: { left: pan.left + left, top: pan.top + top } };
}

export function createViewport(
  frame: Box,
  area: Area,
  clear: Area,
  camera: Camera,
  yDown: boolean,
): Viewport {
  const room = inset(clear, Math.min(clear.width, clear.height) * 0.06);
  const fit = Math.min(room.width / (frame.maxX - frame.minX), room.height / (frame.maxY - frame.minY));
  // A single point has no size to fit.
  const scale = (Number.isFinite(fit) && fit > 0 ? fit : 40) * camera.zoom;
  const yScale = yDown ? scale : -scale;
  const middle = centerOf(area);
  const originLeft = middle.left + camera.pan.left - ((frame.minX + frame.maxX) / 2) * scale;
  const originTop =
    middle.top +
    (centerOf(room).top - middle.top) * camera.zoom +
    camera.pan.top -
    ((frame.minY + frame.maxY) / 2) * yScale;

  const toWorld = ({ left, top }: Pixel): FloatPoint => ({
    x: (left - originLeft) / scale,
    y: (top - originTop) / yScale,
  });
  return {
    area,
    clear,
    visible: boxAround(toWorld(area), toWorld({ left: area.left + area.width, top: area.top + area.height })),
    scale,
    yDown,
    toPixel: ({ x, y }) => ({ left: originLeft + Number(x) * scale, top: originTop + Number(y) * yScale }),
    toWorld,
  };
}

/** What is left of an area under the verdict and the tools. */
export function belowHeadroom(area: Area, headroom: number): Area {
  const covered = Math.max(0, headroom - area.top);
  return { ...area, top: area.top + covered, height: area.height - covered };
}
