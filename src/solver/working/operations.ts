import { withChildren, type Expression } from '../../algebra/expression';
import { math } from '../../notation/math';
import type { Thing } from '../model/things';

/** The two points of |AB| or |A − B|. */
export function endsOf({ word, tree, from = [] }: Thing): readonly [Thing, Thing] | undefined {
  const inner = word === 'arithmetic' && tree?.kind === 'absolute' ? from[0] : undefined;
  const [one, other] =
    word === 'Distance'
      ? from
      : inner && ['product', 'difference'].includes(inner.tree?.kind ?? '')
        ? (inner.from ?? [])
        : [];
  return one?.kind === 'point' && other?.kind === 'point' ? [one, other] : undefined;
}

export const isOperation = (thing: Thing): boolean => thing.word === 'arithmetic' && !endsOf(thing);

/** What a calculation starts from. */
export const operandsOf = (thing: Thing): Thing[] =>
  (thing.from ?? []).flatMap((part) => (isOperation(part) && !part.name ? operandsOf(part) : part));

/** A calculation, with `show` for each thing that it starts from. */
export function spelled(thing: Thing, show: (operand: Thing) => Expression): Expression {
  const parts = (thing.from ?? []).map((part) =>
    isOperation(part) && !part.name
      ? spelled(part, show)
      : part.tree?.kind === 'number' && !part.name
        ? part.tree
        : show(part),
  );
  const [one, other] = parts;
  if (!thing.tree || !one) return show(thing);
  if (thing.tree.kind !== 'product' || !other)
    return withChildren(thing.tree, (child) => parts.shift() ?? child);
  if (thing.from?.every(({ kind }) => kind === 'point')) return math`${other} - ${one}`;
  return ['number', 'quotient', 'negation'].includes(other.kind) ||
    (other.kind === 'power' && other.left.kind === 'number')
    ? math`${one} \times ${other}`
    : { ...thing.tree, left: one, right: other };
}
