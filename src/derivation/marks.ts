import type { RealLine, Rect } from '../geometry';
import { add, type PointLike, type Vector } from '../math/vector';
import type { Piece } from '../notation/math';
import type { Term } from '../notation/terms';

interface Look {
  readonly term?: Term;
  readonly label?: Piece;
  readonly dashed?: boolean;
  /** The label goes on the side away from this point. */
  readonly awayFrom?: PointLike;
  /** Its label, such as a question mark, goes once the ask is answered. */
  readonly isAsked?: boolean;
}

/** One thing in a picture. It is plain data, so the screen and the worksheet draw it alike. */
export type Mark = Look &
  (
    | { readonly kind: 'circle'; readonly center: PointLike; readonly radius: number }
    | { readonly kind: 'dot' | 'label'; readonly at: PointLike }
    | { readonly kind: 'path' | 'outline'; readonly points: readonly PointLike[] }
    // From the first point to the second.
    | { readonly kind: 'arrow'; readonly points: readonly [PointLike, PointLike] }
    // At the first point, between the ways to the other two.
    | { readonly kind: 'rightAngle'; readonly points: readonly [PointLike, PointLike, PointLike] }
    // Endless, through both points.
    | { readonly kind: 'line'; readonly points: readonly [PointLike, PointLike] }
  );

export function circleMark(center: PointLike, radius: { valueOf(): number }, look?: Look): Mark {
  return { kind: 'circle', center, radius: Number(radius), term: 'center', ...look };
}

export const dotMark = (at: PointLike, look?: Look): Mark => ({ kind: 'dot', at, term: 'point', ...look });

/** Math that stands at a place, such as an area inside its square. */
export const labelMark = (at: PointLike, label: Piece, look?: Look): Mark => ({
  kind: 'label',
  at,
  label,
  ...look,
});

export function pathMark(points: readonly PointLike[], look?: Look): Mark {
  return { kind: 'path', points, term: 'shape', ...look };
}

export function outlineMark(points: readonly PointLike[], look?: Look): Mark {
  return { kind: 'outline', points, term: 'shape', ...look };
}

export function lineMark(from: PointLike, to: PointLike, look?: Look): Mark {
  return { kind: 'line', points: [from, to], term: 'shape', ...look };
}

/** A line that is known by its equation: from its point nearest the origin, one unit along it. */
export function straightMark(line: RealLine, look?: Look): Mark {
  const [a, b, c] = [Number(line.a), Number(line.b), Number(line.c)];
  const length = Math.hypot(a, b);
  const nearest = { x: (-a * c) / length ** 2, y: (-b * c) / length ** 2 };
  return lineMark(nearest, { x: nearest.x - b / length, y: nearest.y + a / length }, look);
}

export const arrowMark = (from: PointLike, to: PointLike, look?: Look): Mark => ({
  kind: 'arrow',
  points: [from, to],
  term: 'along',
  ...look,
});

export const rightAngleMark = (at: PointLike, one: PointLike, other: PointLike): Mark => ({
  kind: 'rightAngle',
  points: [at, one, other],
});

/** The points that a view must hold to show the mark. */
export function extremesOf(mark: Mark): readonly PointLike[] {
  if ('at' in mark) return [mark.at];
  if (mark.kind !== 'circle') return mark.points;
  return [-mark.radius, mark.radius].map((reach) => ({
    x: Number(mark.center.x) + reach,
    y: Number(mark.center.y) + reach,
  }));
}

export const centerMark = (at: PointLike, label?: Piece): Mark => dotMark(at, { term: 'center', label });

/** A circle with its center. */
export function discMarks(center: PointLike, radius: { valueOf(): number }): Mark[] {
  return [circleMark(center, Math.abs(Number(radius))), centerMark(center)];
}

/** Pictures a squared distance as all that lies that far from a point. */
export function reachMarks(from: PointLike, distanceSquared: number): Mark[] {
  return distanceSquared >= 0 ? [circleMark(from, Math.sqrt(distanceSquared))] : [];
}

/** The four corners of an upright rectangle, counterclockwise from the least. */
export function cornersOf(min: Vector, max: Vector): Vector[];
export function cornersOf(min: PointLike, max: PointLike): PointLike[];
export function cornersOf(min: PointLike, max: PointLike): PointLike[] {
  return [min, { x: max.x, y: min.y }, max, { x: min.x, y: max.y }];
}

export const rectMark = ({ corner, size }: Rect): Mark => outlineMark(cornersOf(corner, add(corner, size)));
