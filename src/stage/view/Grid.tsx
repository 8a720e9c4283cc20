import { memo, type ReactElement } from 'react';
import { overlap, type Obstacle } from '../labels/labelLayout';
import { pathThrough } from '../marks/marks';
import { centerOf, inset, keepWithin, type Area, type Pixel, type Viewport } from './viewport';

/** The least of 1, 2, 5, 10, … that is at least `least`. */
export function tidyStep(least: number): number {
  const power = 10 ** Math.floor(Math.log10(least));
  return power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
}

export function multiplesBetween(step: number, min: number, max: number): number[] {
  const first = Math.ceil(min / step);
  const count = Math.min(Math.floor(max / step) - first + 1, 400);
  return Array.from({ length: count }, (_, index) => Number(((first + index) * step).toPrecision(14)));
}

export const tickText = (value: number): string => String(value).replace('-', '−');

/** Where the two number lines cross. With the origin out of view, they run along the nearest edges. */
export function axesCrossing(view: Viewport): Pixel {
  const { left, top, width, height } = inset(view.area, 6);
  return keepWithin(view.toPixel({ x: 0, y: 0 }), { left, top, width, height });
}

/** A number or a letter on an axis. */
interface AxisText {
  readonly text: string;
  readonly isName: boolean;
  readonly area: Area;
}

export interface GridPlan {
  readonly lines: string;
  readonly axes: readonly (readonly [Pixel, Pixel])[];
  readonly texts: readonly AxisText[];
}

const DIGIT = { width: 6.5, height: 12 };

/** Where everything on a grid goes. It is worked out, since measuring would force a layout. */
export function planGrid(view: Viewport, xName = 'x', yName = 'y'): GridPlan {
  const { area, clear, visible, scale, toPixel, yDown } = view;
  const [right, bottom] = [area.left + area.width, area.top + area.height];
  const leftOf = (x: number): number => toPixel({ x, y: 0 }).left;
  const topOf = (y: number): number => toPixel({ x: 0, y }).top;
  const vertical = (x: number): string => `M${leftOf(x)} ${area.top}V${bottom}`;
  const horizontal = (y: number): string => `M${area.left} ${topOf(y)}H${right}`;

  // Whole units stay the grid for as long as they are a workable size.
  const lineStep = tidyStep((scale > 160 ? 32 : 16) / scale);
  const cell = scale <= 160 ? Math.max(lineStep, 1) : lineStep;
  const widest = Math.max(
    ...multiplesBetween(cell, visible.minX, visible.maxX).map((x) => tickText(x).length),
    1,
  );
  const tickStep = cell * ([1, 2, 5, 10].find((factor) => factor * cell * scale >= 18 + widest * 7) ?? 10);
  const ticks = (min: number, max: number): number[] =>
    multiplesBetween(tickStep, min, max).filter((value) => value !== 0);

  const crossing = axesCrossing(view);
  const numbersRight = crossing.left < area.left + 28;
  const xNumbersTop = crossing.top + (crossing.top > bottom - 24 ? -7 : 17);
  const yNumbersLeft = crossing.left + (numbersRight ? 7 : -7);
  const yNameTop = yDown ? bottom - 10 : clear.top + 14;

  /** `side` is 0 for a text centered on `left`, 1 for one that starts there, and -1 for one that ends there. */
  function written(content: string | number, left: number, baseline: number, side: number): AxisText {
    const isName = typeof content === 'string';
    const text = isName ? content : tickText(content);
    const width = (text.length + (text.startsWith('−') ? 0.5 : 0)) * DIGIT.width;
    return {
      text,
      isName,
      area: { ...DIGIT, width, left: left + ((side - 1) * width) / 2, top: baseline - 10 },
    };
  }
  const ySide = numbersRight ? 1 : -1;
  return {
    lines: [
      ...multiplesBetween(cell, visible.minX, visible.maxX).map(vertical),
      ...multiplesBetween(cell, visible.minY, visible.maxY).map(horizontal),
    ].join(''),
    axes: [
      [
        { left: leftOf(0), top: area.top },
        { left: leftOf(0), top: bottom },
      ],
      [
        { left: area.left, top: topOf(0) },
        { left: right, top: topOf(0) },
      ],
    ],
    texts: [
      ...ticks(visible.minX, visible.maxX)
        .filter((x) => leftOf(x) > area.left + 14 && leftOf(x) < right - 30)
        .map((x) => written(x, leftOf(x), xNumbersTop, 0)),
      written(xName, right - 12, xNumbersTop, 0),
      ...ticks(visible.minY, visible.maxY)
        .filter((y) => topOf(y) > clear.top + 6 && topOf(y) < bottom - 10)
        .filter((y) => Math.abs(topOf(y) + 4 - yNameTop) > 14 && Math.abs(topOf(y) + 4 - xNumbersTop) > 10)
        .map((y) => written(y, yNumbersLeft, topOf(y) + 4, ySide)),
      written(yName, yNumbersLeft, yNameTop, ySide),
    ],
  };
}

/** Labels keep off the axes and their numbers where they can. */
export const obstaclesOn = ({ axes, texts }: GridPlan): Obstacle[] => [
  ...axes.map((points): Obstacle => ({ kind: 'line', points, isFaint: true })),
  ...texts.map(({ area }): Obstacle => ({ kind: 'solid', area: inset(area, -3), isFaint: true })),
];

/** An axis number under a label or right beside it would read as part of it, so it makes way. */
export function hideCoveredNumbers(
  plane: Element | null,
  { texts }: GridPlan,
  labels: readonly Area[],
): void {
  const elements = plane?.querySelectorAll(':scope > .grid text');
  const wide = labels.map((label) => ({
    ...inset(label, -2),
    left: label.left - 9,
    width: label.width + 18,
  }));
  texts.forEach(({ area }, index) =>
    elements?.[index]?.classList.toggle(
      'covered',
      wide.some((label) => overlap(label, area) > 0),
    ),
  );
}

export const Grid = memo(function Grid({ plan }: { readonly plan: GridPlan }): ReactElement {
  return (
    <g className="grid" textAnchor="middle" aria-hidden="true">
      <path className="grid-lines" d={plan.lines} />
      <path className="axes" d={plan.axes.map(pathThrough).join('')} />
      {plan.texts.map(({ text, isName, area }, index) => (
        <text
          key={index}
          className={isName ? 'variable' : undefined}
          x={centerOf(area).left}
          y={area.top + 10}
        >
          {text}
        </text>
      ))}
    </g>
  );
});
