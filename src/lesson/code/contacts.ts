import { edgesOf, type Segment } from '../../geometry';
import { exact, isZero } from '../../math/fraction';
import { add, dot, samePoint, scale, subtract, vector, type Vector } from '../../math/vector';

export const AXES = [vector(1, 0), vector(0, 1), vector(-1, 0), vector(0, -1)] as const;

/** Steps of a whole length: along the axes, and along the long sides of 3-4-5 triangles. */
export const DIRECTIONS = [
  ...AXES,
  ...[3, -3].flatMap((three) => [4, -4].flatMap((four) => [vector(three, four), vector(four, three)])),
] as const;

/** Shares of an edge that floats hold exactly. */
const SHARES = [0.25, 0.75, 0.5].map(exact);

/** A place on an outline, and a direction from which a circle can touch it there. */
export interface Contact {
  readonly spot: Vector;
  readonly direction: Vector;
  /** The edges that meet at the spot. */
  readonly edges: readonly Segment[];
  /** Shared by contacts that any test would treat alike. */
  readonly kind: string;
}

export const isSlanted = ({ from, to }: Segment): boolean => !from.x.equals(to.x) && !from.y.equals(to.y);

export function contactsOf(outline: readonly Vector[]): Contact[] {
  const all = edgesOf(outline);
  const isFlat = all.some(({ from, to }) => samePoint(from, to));
  return all.flatMap((edge, index) => {
    const before = all.at(index - 1) ?? edge;
    const [ahead, behind] = [subtract(edge.to, edge.from), subtract(before.from, edge.from)];
    return DIRECTIONS.flatMap((direction, heading): Contact[] => {
      const along = dot(direction, ahead);
      const contacts: Contact[] = [];
      // Neighboring corners can be touched from the same direction.
      if (along.lte(0) && dot(direction, behind).lte(0))
        contacts.push({
          spot: edge.from,
          direction,
          edges: [before, edge],
          kind: `corner ${index % 2} ${heading} ${isFlat}`,
        });
      // An outline of two corners has one edge, not one there and one back.
      if (isZero(along) && !samePoint(edge.from, edge.to) && (all.length > 2 || index === 0))
        for (const share of SHARES) {
          const kind = `edge ${ahead.x.compare(0)} ${ahead.y.compare(0)} ${heading} ${isFlat}`;
          contacts.push({ spot: add(edge.from, scale(ahead, share)), direction, edges: [edge], kind });
        }
      return contacts;
    });
  });
}
