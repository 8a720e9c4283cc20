import {
  centerOf,
  inset,
  isWithin,
  keepWithin,
  pixelDistance,
  type Area,
  type Pixel,
} from '../view/viewport';

export interface LabelRequest {
  readonly anchor: Pixel;
  /** Where it would rather sit, in radians clockwise from the right. */
  readonly direction: number;
  /** Pixels between the anchor and the label's edge. */
  readonly gap: number;
  /** How far the anchor may move either way, where it names a segment. */
  readonly slide?: Pixel;
  /** It has receded, so the others choose first, and it is left out if no place is clear. */
  readonly isFaint?: boolean;
  readonly width: number;
  readonly height: number;
  /** Given the label's center, or nothing if it is left out. */
  readonly place: (center: Pixel | undefined) => void;
}

export type Outline =
  | { readonly kind: 'line'; readonly points: readonly Pixel[] }
  | { readonly kind: 'ring'; readonly center: Pixel; readonly radius: number };

export type Obstacle = (Outline | { readonly kind: 'solid'; readonly area: Area }) & {
  /** A guide line, an axis and its numbers, or what has receded. */
  readonly isFaint?: boolean;
  /** As easy to read a label over as what is faint. */
  readonly isDashed?: boolean;
};

/** Covering a label or a handle is far worse than crossing a line, which is worse than a short move. */
const COST = { cover: 1000, cross: 64, faint: 14, hide: 26, turn: 7, slide: 6, pixel: 1.3 };

/** Turns away from the wanted direction, slides along a segment and steps outward, cheapest first. */
const MOVES = [0, 7, 15, 26, 40, 64, 96]
  .flatMap((outward) =>
    [0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5, 6].flatMap((twelfths) =>
      [0, 1, -1].map((slide) => {
        const turn = (twelfths * Math.PI) / 6;
        // Far off, a label no longer says what it names, so the last steps cost the most.
        const away = outward * COST.pixel + (outward / 10) ** 2;
        const cost = away + Math.abs(turn) * COST.turn + Math.abs(slide) * COST.slide;
        return { outward, turn, slide, cost };
      }),
    ),
  )
  .sort((a, b) => a.cost - b.cost);

export function squareAround({ left, top }: Pixel, half: number): Obstacle {
  return { kind: 'solid', area: { left: left - half, top: top - half, width: 2 * half, height: 2 * half } };
}

/** The least area that holds an obstacle. */
export function boundsOf(obstacle: Obstacle): Area {
  if (obstacle.kind === 'solid') return obstacle.area;
  if (obstacle.kind === 'ring') return inset({ ...obstacle.center, width: 0, height: 0 }, -obstacle.radius);
  const [lefts, tops] = [obstacle.points.map(({ left }) => left), obstacle.points.map(({ top }) => top)];
  const [left, top] = [Math.min(...lefts), Math.min(...tops)];
  return { left, top, width: Math.max(...lefts) - left, height: Math.max(...tops) - top };
}

export function overlap(a: Area, b: Area): number {
  const width = Math.min(a.left + a.width, b.left + b.width) - Math.max(a.left, b.left);
  const height = Math.min(a.top + a.height, b.top + b.height) - Math.max(a.top, b.top);
  return width > 0 && height > 0 ? width * height : 0;
}

/** By separating axes: the box's two, and the segment's normal. */
function crosses(area: Area, from: Pixel, to: Pixel): boolean {
  // This runs for every piece of every curve at every place tried, so it makes no object and leaves early.
  const dx = to.left - from.left;
  const x = (from.left + to.left - area.width) / 2 - area.left;
  if (2 * Math.abs(x) > area.width + Math.abs(dx)) return false;
  const dy = to.top - from.top;
  const y = (from.top + to.top - area.height) / 2 - area.top;
  return (
    2 * Math.abs(y) <= area.height + Math.abs(dy) &&
    2 * Math.abs(x * dy - y * dx) <= area.width * Math.abs(dy) + area.height * Math.abs(dx)
  );
}

function costOf(area: Area, obstacle: Obstacle): number {
  if (obstacle.kind === 'solid') {
    const covered = overlap(area, obstacle.area);
    return covered === 0 ? 0 : obstacle.isFaint ? COST.hide : COST.cover + covered;
  }
  const cost = obstacle.isFaint || obstacle.isDashed ? COST.faint : COST.cross;
  if (obstacle.kind === 'line') {
    const { points } = obstacle;
    return points.some((to, index) => index > 0 && crosses(area, points[index - 1] ?? to, to)) ? cost : 0;
  }
  const { center, radius } = obstacle;
  const middle = centerOf(area);
  const farthest = Math.hypot(
    Math.abs(middle.left - center.left) + area.width / 2,
    Math.abs(middle.top - center.top) + area.height / 2,
  );
  return pixelDistance(center, keepWithin(center, area)) < radius && radius < farthest ? cost : 0;
}

function bestArea(
  { anchor, direction, gap, slide, isFaint, width, height }: LabelRequest,
  obstacles: Obstacle[],
  within: Area,
): Area | undefined {
  const corners = { ...within, width: within.width - width, height: within.height - height };
  let best: { cost: number; area?: Area } = { cost: isFaint ? COST.cross : Infinity };
  for (const move of MOVES) {
    if (move.cost >= best.cost) break;
    if (move.slide && !slide) continue;
    const [cos, sin] = [Math.cos(direction + move.turn), Math.sin(direction + move.turn)];
    const reach = gap + move.outward;
    // The label's nearest edge or corner, not its center, keeps the gap.
    const lean = (value: number): number => Math.max(-1, Math.min(1, value * 2.2));
    const wanted = {
      left: anchor.left + move.slide * (slide?.left ?? 0) + cos * reach + ((lean(cos) - 1) * width) / 2,
      top: anchor.top + move.slide * (slide?.top ?? 0) + sin * reach + ((lean(sin) - 1) * height) / 2,
    };
    const area = { ...keepWithin(wanted, corners), width, height };
    let cost = move.cost + pixelDistance(wanted, area) / 4;
    for (const obstacle of obstacles) if ((cost += costOf(area, obstacle)) >= best.cost) break;
    if (cost < best.cost) best = { cost, area };
  }
  return best.area;
}

/** A segment's label has the fewest places that still say what it names. */
const turnOf = ({ isFaint, slide }: LabelRequest): number => (isFaint ? 2 : slide ? 0 : 1);

/** Solid things come before faint ones, and long curves, which are slow to try, last. */
const rankOf = (obstacle: Obstacle): number =>
  (obstacle.kind === 'line' ? obstacle.points.length : 0) + (obstacle.isFaint ? 5 : 0);

/** Gives each label in turn the cheapest free place near its anchor, inside the figure. Returns those places. */
export function placeLabels(
  labels: readonly LabelRequest[],
  obstacles: readonly Obstacle[],
  clear: Area,
): Area[] {
  // A place is dropped as soon as it costs too much, so what is likeliest to rule it out comes first.
  const taken = [...obstacles].sort((a, b) => rankOf(a) - rankOf(b));
  const inTurn = [...labels].sort((a, b) => turnOf(a) - turnOf(b));
  return inTurn.flatMap((label) => {
    const area = isWithin(label.anchor, inset(clear, -60))
      ? bestArea(label, taken, inset(clear, 3))
      : undefined;
    if (area) taken.unshift({ kind: 'solid', area });
    label.place(area && centerOf(area));
    return area ?? [];
  });
}
