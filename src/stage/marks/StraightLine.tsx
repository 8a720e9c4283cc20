import type { ComponentProps, ReactElement } from 'react';
import type { RealLine } from '../../geometry';
import { polar, type FloatPoint } from '../../math/vector';
import type { Piece } from '../../notation/math';
import { useViewport } from '../view/context';
import { Label } from '../labels/Label';
import { EndlessLine } from './marks';
import { boxAround, centerOf, inset, type Viewport } from '../view/viewport';

const MARGIN_PX = 34;

/** Gives the points of the stretch that is in view, for a share from 0 at its left end to 1 at its right. */
export function stretchInView(
  line: RealLine,
  { clear, scale, toWorld }: Viewport,
): (share: number) => FloatPoint {
  const [a, b, c] = [Number(line.a), Number(line.b), Number(line.c)];
  const middle = toWorld(centerOf(clear));
  const foot = polar(middle, -(a * middle.x + b * middle.y + c) / Math.hypot(a, b), Math.atan2(b, a));
  const direction = b === 0 ? Math.PI / 2 : Math.atan(-a / b);
  const { left, top, width, height } = inset(clear, MARGIN_PX);
  const room = boxAround(toWorld({ left, top }), toWorld({ left: left + width, top: top + height }));
  // How far along it the line crosses each pair of opposite edges.
  const acrossX = [room.minX, room.maxX].map((x) => (x - foot.x) / Math.cos(direction));
  const acrossY = [room.minY, room.maxY].map((y) => (y - foot.y) / Math.sin(direction));
  const start = Math.max(Math.min(...acrossX), Math.min(...acrossY));
  const end = Math.min(Math.max(...acrossX), Math.max(...acrossY));
  const least = (2 * MARGIN_PX) / scale;
  const [from, to] = end - start > least ? [start, end] : [-least, least];
  return (share) => polar(foot, from + (to - from) * share, direction);
}

interface Props extends Omit<ComponentProps<typeof EndlessLine>, 'from' | 'to'> {
  readonly line: RealLine;
  readonly label?: Piece;
  /** How far along the stretch in view the label stands. */
  readonly labelAt?: number;
}

/** A line that is known by its equation. */
export function StraightLine({ line, label, labelAt = 0.92, ...look }: Props): ReactElement {
  const at = stretchInView(line, useViewport());
  return (
    <>
      <EndlessLine from={at(0)} to={at(1)} {...look} />
      {label !== undefined && (
        <Label at={[at(labelAt - 0.01), at(labelAt + 0.01)]} math={label} term={look.term} />
      )}
    </>
  );
}
