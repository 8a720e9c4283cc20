import { partsOf, type Expression } from '../../../algebra/expression';
import { constructionsIn, pointsIn } from '../figure/constructions';
import { apart, type Spot } from '../figure/plane';
import type { Scene } from '../figure/scene';
import { fit } from '../figure/solving';
import { gapOf, isNear, isWrittenFor, worth } from '../figure/worth';
import { drawnBy } from '../judge/declared';
import { hasAxis, isConstant, lettersIn, lettersOf, termsOf, type Link, type Pair } from '../read/claim';
import { areOneEquation, changed, negated } from './algebraSlips';

// Finds the part of a wrong line that differs from a right one.

export const nearest = <Item>(items: readonly Item[], gap: (item: Item) => number): Item | undefined =>
  [...items].sort((one, other) => gap(one) - gap(other))[0];

/** The terms of both sides. */
const termsIn = ({ left, right }: Link): Expression[] => [left, right].flatMap(termsOf);

/** The one term whose sign parts the wrong line from the line above. */
export const flippedTerm = (wrong: Link, above: Link): Expression | undefined =>
  termsIn(wrong).find((term) => areOneEquation(changed(wrong, term, negated(term)), above));

/** The one number that would make it the line above again. A constant is looked for on the right first. */
export function strayNumber(wrong: Link, above: Link): Expression | undefined {
  const letters = lettersOf([wrong, above]);
  const places = [0.7, -1.9, 2.3, 3.7, -4.1].map((t) =>
    Object.fromEntries(letters.map((name, at) => [name, t + at * t * t])),
  );
  const parts = [wrong.right, wrong.left].flatMap(partsOf);
  const exponents = parts.flatMap((part) => (part.kind === 'power' ? part.right : []));
  return parts.find((part) => {
    if (part.kind !== 'number' || exponents.includes(part) || Number(part.value) === 0) return false;
    const gap = gapOf(changed(wrong, part, { kind: 'variable', name: '#' }));
    const found = fit(['#', '#times'], (values) =>
      places.map((place) => gap({ ...place, ...values }) - Number(values['#times']) * gapOf(above)(place)),
    );
    return found && !isNear(Number(found['#times']), 0);
  });
}

/** In a circle's equation: the terms for a wrong coordinate of the center, or else the constant. */
export function partOfCircle(wrong: Link, scene: Scene): Expression | undefined {
  const path = hasAxis(wrong) ? drawnBy(wrong, scene.letters) : undefined;
  if (path?.kind !== 'circle') return undefined;
  const right = nearest(constructionsIn(scene).circles, ({ center }) => apart(center, path.center));
  const axes = (['x', 'y'] as const).filter(
    (axis) => right && !isNear(right.center[axis], path.center[axis]),
  );
  if (axes.length > 1) return wrong.left;
  const terms = termsIn(wrong).filter((term) =>
    axes[0] ? lettersIn(term).includes(axes[0]) : isConstant(term) && worth(term) !== 0,
  );
  return axes.length === 0 && isConstant(wrong.right) && worth(wrong.right) !== 0
    ? wrong.right
    : terms.at(-1);
}

/** The coordinate that is wrong, if the other is right. */
export function partOfPair([x, y]: Pair, scene: Scene): Expression | undefined {
  const spots: readonly Spot[] = [...constructionsIn(scene).stated, ...pointsIn(scene)];
  const near = spots.find((spot) => isWrittenFor(x, spot.x) || isWrittenFor(y, spot.y));
  return near && (isWrittenFor(x, near.x) ? y : x);
}
