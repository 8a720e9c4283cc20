import { memo, useId, useLayoutEffect, useMemo, useState, type ReactElement, type ReactNode } from 'react';
import type { Term } from '../../notation/terms';
import { PlaneContext, useViewport, type PlaneState } from '../view/context';
import { multiplesBetween, tickText, tidyStep } from '../view/Grid';
import { placeLabels, type LabelRequest, type Obstacle } from '../labels/labelLayout';
import { Path } from '../marks/marks';
import { Clip } from '../view/Clip';
import { PanelEdge } from '../view/PanelEdge';
import { inset, type Area, type Box, type Viewport } from '../view/viewport';
import './plot.css';

export interface Tick {
  readonly at: number;
  readonly text: string;
}

/** About `count` round numbers from `min` to `max`. */
export function roundTicks(min: number, max: number, count: number): Tick[] {
  return multiplesBetween(tidyStep((max - min) / count), min, max).map((at) => ({ at, text: tickText(at) }));
}

const MARGIN_PX = { left: 34, right: 20, top: 8, bottom: 21 };

/** The part of a plot's area that its range fills. The rest holds the numbers. */
export function plotFrame({ left, top, width, height }: Area): Area {
  return {
    left: left + MARGIN_PX.left,
    top: top + MARGIN_PX.top,
    width: Math.max(1, width - MARGIN_PX.left - MARGIN_PX.right),
    height: Math.max(1, height - MARGIN_PX.top - MARGIN_PX.bottom),
  };
}

function stretchedView(area: Area, range: Box): Viewport {
  const { left, top, width, height } = plotFrame(area);
  const [across, up] = [width / (range.maxX - range.minX), height / (range.maxY - range.minY)];
  return {
    area,
    clear: area,
    visible: range,
    scale: across,
    yDown: false,
    toPixel: ({ x, y }) => ({
      left: left + (Number(x) - range.minX) * across,
      top: top + (range.maxY - Number(y)) * up,
    }),
    toWorld: (pixel) => ({
      x: range.minX + (pixel.left - left) / across,
      y: range.maxY - (pixel.top - top) / up,
    }),
  };
}

interface Props {
  readonly area: Area;
  readonly range: Box;
  readonly xTicks: readonly Tick[];
  readonly yTicks: readonly Tick[];
  readonly children: ReactNode;
}

type Ticks = Pick<Props, 'xTicks' | 'yTicks'>;

const PlotGrid = memo(
  function PlotGrid({ xTicks, yTicks }: Ticks): ReactElement {
    const view = useViewport();
    const [frame, { minX, minY }] = [plotFrame(view.area), view.visible];
    const bottom = frame.top + frame.height;
    const leftOf = (x: number): number => view.toPixel({ x, y: 0 }).left;
    const topOf = (y: number): number => view.toPixel({ x: 0, y }).top;
    const level = (y: number): string => `M${frame.left} ${topOf(y)}h${frame.width}`;
    const upright = (x: number): string => `M${leftOf(x)} ${frame.top}V${bottom}`;
    return (
      <g className="grid" aria-hidden="true">
        <path
          className="grid-lines"
          d={[...xTicks.map(({ at }) => upright(at)), ...yTicks.map(({ at }) => level(at))].join('')}
        />
        <path className="axes" d={upright(minX) + level(Math.max(minY, 0))} />
        {xTicks.map(({ at, text }) => (
          <text key={at} x={leftOf(at)} y={bottom + 16} textAnchor="middle">
            {text}
          </text>
        ))}
        {yTicks.map(({ at, text }) => (
          <text key={at} x={frame.left - 5} y={topOf(at) + 4} textAnchor="end">
            {text}
          </text>
        ))}
      </g>
    );
  },
  (before, next) => JSON.stringify(before) === JSON.stringify(next),
);

/**
 * A graph of one quantity against another, such as time. Unlike a Plane, it has its own scale on each
 * axis and ignores the camera. Lines, dots, labels and handles work in it, in the graph's coordinates.
 */
export function Plot({ area, range, xTicks, yTicks, children }: Props): ReactElement {
  const { left, top, width, height } = area;
  const { minX, maxX, minY, maxY } = range;
  const view = useMemo(
    () => stretchedView({ left, top, width, height }, { minX, maxX, minY, maxY }),
    [left, top, width, height, minX, maxX, minY, maxY],
  );
  const [members] = useState(() => ({ labels: new Set<LabelRequest>(), obstacles: new Set<Obstacle>() }));
  const state = useMemo((): PlaneState => ({ view, ...members }), [view, members]);
  const frame = plotFrame(area);
  useLayoutEffect(() => {
    placeLabels([...members.labels], [...members.obstacles], inset(frame, -4));
  });

  const clipId = useId();

  return (
    <PlaneContext value={state}>
      <Clip id={clipId} area={view.area} />
      <PanelEdge area={area} />
      <g clipPath={`url(#${clipId})`} data-scale={view.scale}>
        <PlotGrid xTicks={xTicks} yTicks={yTicks} />
        {children}
      </g>
    </PlaneContext>
  );
}

const CURVE_PIECES = 80;

interface TraceProps {
  readonly of: (x: number) => number;
  /** How far the trace has come. The rest of the curve is faint. */
  readonly upTo: number;
  readonly term: Term;
}

/** A function's curve across the plot. */
export function Trace({ of, upTo, term }: TraceProps): ReactElement {
  const { minX, maxX } = useViewport().visible;
  const curve = useMemo(
    () =>
      Array.from({ length: CURVE_PIECES + 1 }, (_, index) => {
        const x = minX + ((maxX - minX) * index) / CURVE_PIECES;
        return { x, y: of(x) };
      }),
    [of, minX, maxX],
  );
  return (
    <>
      <Path points={curve} term={term} weight="thin" className="to-come" />
      <Path points={[...curve.filter(({ x }) => x < upTo), { x: upTo, y: of(upTo) }]} term={term} />
    </>
  );
}
