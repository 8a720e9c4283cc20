import {
  inset,
  keepWithin,
  pixelDistance,
  type Area,
  type Pixel,
  type Viewport,
} from '../../stage/view/viewport';
import type { Measure } from '../game/inspect';

const [WIDTH, HEIGHT] = [44, 17];
const MOST = 6;

/**
 * Puts a label just past the end of each line, and leaves out any that would cover an earlier one. A lesson's
 * labels search for room instead, which in a moving picture would make them jump about.
 */
export function labelsKeptApart<Line extends Measure>(
  lines: readonly Line[],
  toPixel: Viewport['toPixel'],
  area: Area,
): (Pixel & { line: Line })[] {
  const placed: (Pixel & { line: Line })[] = [];
  for (const line of lines) {
    const [from, to] = [toPixel(line.from), toPixel(line.to)];
    const length = pixelDistance(from, to) || 1;
    const past = {
      left: to.left + ((to.left - from.left) / length) * (WIDTH / 2 + 8),
      top: to.top + ((to.top - from.top) / length) * (HEIGHT / 2 + 8),
    };
    const { left } = keepWithin(past, inset(area, WIDTH / 2));
    const { top } = keepWithin(past, inset(area, HEIGHT / 2));
    if (placed.every((other) => Math.abs(other.left - left) > WIDTH || Math.abs(other.top - top) > HEIGHT))
      placed.push({ line, left, top });
    if (placed.length === MOST) break;
  }
  return placed;
}
