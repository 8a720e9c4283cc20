import { memo, type ReactElement } from 'react';
import { inset, isWithin, keepWithin, type Area, type Pixel, type Viewport } from './viewport';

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

/** An axis number under a label would read as part of it, so it makes way. */
export function hideCoveredNumbers(plane: Element | null, labels: readonly Area[]): void {
  const covered = labels.map((area) => inset(area, -3));
  for (const text of plane?.querySelectorAll(':scope > .grid text') ?? []) {
    // From its attributes, since measuring it would force a layout.
    const at = { left: Number(text.getAttribute('x')), top: Number(text.getAttribute('y')) - 4 };
    text.classList.toggle(
      'covered',
      covered.some((area) => isWithin(at, area)),
    );
  }
}

interface Props {
  readonly view: Viewport;
  readonly xName?: string;
  readonly yName?: string;
}

export const Grid = memo(function Grid({ view, xName = 'x', yName = 'y' }: Props): ReactElement {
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
  return (
    <g className="grid" aria-hidden="true">
      <path
        className="grid-lines"
        d={[
          ...multiplesBetween(cell, visible.minX, visible.maxX).map(vertical),
          ...multiplesBetween(cell, visible.minY, visible.maxY).map(horizontal),
        ].join('')}
      />
      <path className="axes" d={vertical(0) + horizontal(0)} />
      <g textAnchor="middle">
        {ticks(visible.minX, visible.maxX)
          .filter((x) => leftOf(x) > area.left + 14 && leftOf(x) < right - 30)
          .map((x) => (
            <text key={x} x={leftOf(x)} y={xNumbersTop}>
              {tickText(x)}
            </text>
          ))}
        <text className="variable" x={right - 12} y={xNumbersTop}>
          {xName}
        </text>
      </g>
      <g textAnchor={numbersRight ? 'start' : 'end'}>
        {ticks(visible.minY, visible.maxY)
          .filter((y) => topOf(y) > clear.top + 6 && topOf(y) < bottom - 10)
          .filter((y) => Math.abs(topOf(y) + 4 - yNameTop) > 14 && Math.abs(topOf(y) + 4 - xNumbersTop) > 10)
          .map((y) => (
            <text key={y} x={yNumbersLeft} y={topOf(y) + 4}>
              {tickText(y)}
            </text>
          ))}
        <text className="variable" x={yNumbersLeft} y={yNameTop}>
          {yName}
        </text>
      </g>
    </g>
  );
});
