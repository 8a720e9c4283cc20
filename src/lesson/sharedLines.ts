import type { Collision } from '../geometry';
import { Surd } from '../math/surd';
import type { Vector } from '../math/vector';
import { chain, difference, squared } from '../notation/old/arithmetic';
import { D, DX, DY, R } from '../notation/symbols';
import type { Term } from '../notation/terms';
import { mark } from '../notation/math';
import { tex } from '../notation/tex';
import { comparison } from './verdictText';

// Every test ends the same way: two gaps, d², and the comparison. The words around them are each lesson's own.

export const PYTHAGORAS = tex`${D}^2 = ${DX}^2 + ${DY}^2`;
export const HIT_TEST = tex`${D}^2 \le ${R}^2`;

/** dx and dy, each as `to` minus `from`. */
export function gapLines(
  [to, toTerm]: readonly [Vector, Term],
  [from, fromTerm]: readonly [Vector, Term],
): string[] {
  const line = (axis: 'x' | 'y', term: Term): string =>
    chain(
      mark(term, term),
      difference(mark(toTerm, to[axis]), mark(fromTerm, from[axis])),
      mark(term, to[axis].sub(from[axis])),
    );
  return [line('x', 'dx'), line('y', 'dy')];
}

export function distanceLine({ x, y }: Vector, distanceSquared: Collision['distanceSquared']): string {
  return tex`${D}^2 = ${squared(mark('dx', x))} + ${squared(mark('dy', y))} = ${mark('distance', distanceSquared)}`;
}

export function radiusLine({ radiusSquared }: Pick<Collision, 'radiusSquared'>): string {
  return tex`${R}^2 = ${squared(mark('radius', Surd.sqrt(radiusSquared)))} = ${mark('radius', radiusSquared)}`;
}

export function comparisonLine(collision: Collision): string {
  const sign = { apart: '>', touching: '=', overlapping: '<' }[collision.verdict];
  return tex`${comparison(collision)} \;\Rightarrow\; ${D} ${sign} ${R}`;
}
